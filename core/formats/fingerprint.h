#pragma once

#include <cstdint>
#include <string>

#include "fields/json.h"

namespace ledge {

/// FNV-1a of its JSON, in eight hexadecimal digits. Levels keep these, so it must never change.
inline std::string fingerprintOfValue(const Value& value) {
    std::uint32_t hash = 0x811c'9dc5;
    for (const char byte : toJson(value)) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x0100'0193;
    std::string digits;
    for (int shift = 28; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 0xf];
    return digits;
}

/// A path changes when the level moves to another folder, and the name of its file does not.
inline std::string nameOfFile(const std::string& path) { return path.substr(path.rfind('/') + 1); }

}  // namespace ledge
