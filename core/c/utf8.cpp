#include "c/utf8.h"

#include <array>
#include <bit>
#include <cstdint>

namespace ledge::c {
namespace {

/// The length of the character that the text starts with; 0 if it is ill-formed.
std::size_t characterBytes(std::string_view text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes == 0) return 1;
    if (bytes == 1 || bytes > 4 || bytes > text.size()) return 0;

    std::uint32_t code = lead & (0x7FU >> bytes);
    for (const char next : text.substr(1, bytes - 1)) {
        if ((next & 0xC0) != 0x80) return 0;
        code = code << 6 | (next & 0x3F);
    }
    constexpr std::array<std::uint32_t, 3> leastOfLength = {0x80, 0x800, 0x10000};
    const bool isSurrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= leastOfLength[bytes - 2] && code <= 0x10FFFF && !isSurrogate ? bytes : 0;
}

}  // namespace

std::size_t validUtf8Bytes(std::string_view text) {
    std::size_t valid = 0;
    while (valid < text.size()) {
        const std::size_t bytes = characterBytes(text.substr(valid));
        if (bytes == 0) break;
        valid += bytes;
    }
    return valid;
}

}  // namespace ledge::c
