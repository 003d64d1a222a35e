#pragma once

// With MinGW, every file of Ledge is compiled with this at its top.
//
// All of Ledge's texts are UTF-8, and so is what `path::string()` gives there. But a path that is made from a string
// takes it in the C locale, which garbles every letter beyond ASCII. This replaces the one function of libstdc++ that
// makes that conversion, so that no `folder / name` can get it wrong.
#include <filesystem>
#include <string>

template <>
inline auto std::filesystem::path::_S_convert<char>(const char* first, const char* last) {
    return path(std::u8string(first, last)).wstring();
}
