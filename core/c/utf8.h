#pragma once

#include <cstddef>
#include <string_view>

namespace ledge::c {

/// How many bytes from the start are whole, well-formed UTF-8 characters.
std::size_t validUtf8Bytes(std::string_view text);

}  // namespace ledge::c
