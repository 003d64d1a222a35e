#include "fields/unicode.h"

#include <array>
#include <cstdint>

namespace ledge {
namespace {

constexpr std::uint32_t replacementCharacter = 0xFFFD;

bool isContinuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }
bool isSurrogate(std::uint32_t code) { return code >= 0xD800 && code < 0xE000; }

void appendUtf8(std::string& text, std::uint32_t code) {
    constexpr std::array<std::uint32_t, 4> leads = {0x00, 0xC0, 0xE0, 0xF0};
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += static_cast<char>(leads[following] | code >> 6 * following);
    while (following-- > 0) text += static_cast<char>(0x80 | (code >> 6 * following & 0x3F));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) -> std::uint32_t {
        if (at + 1 >= bytes.size()) return replacementCharacter;
        return static_cast<unsigned char>(bytes[at + !bigEndian]) << 8 |
               static_cast<unsigned char>(bytes[at + bigEndian]);
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        std::uint32_t code = unitAt(at);
        if ((code & 0xFC00) == 0xD800 && (unitAt(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unitAt(at) & 0x3FF));
        }
        appendUtf8(text, isSurrogate(code) ? replacementCharacter : code);
    }
    return text;
}

}  // namespace

std::string toUtf8(std::string bytes) {
    // JSON and XML start with an ASCII character, so UTF-16 without a mark shows in a zero byte.
    if (bytes.size() >= 2) {
        if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0))
            bytes = fromUtf16(bytes, true);
        else if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0))
            bytes = fromUtf16(bytes, false);
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return bytes;
}

std::size_t characterLength(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return 1;
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || text.size() < length) return 0;

    std::uint32_t code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if (!isContinuation(byte)) return 0;
        code = code << 6 | (byte & 0x3F);
    }
    constexpr std::array<std::uint32_t, 5> leastCode = {0, 0, 0x80, 0x800, 0x10000};
    return code >= leastCode[length] && code <= 0x10FFFF && !isSurrogate(code) ? length : 0;
}

std::string shortened(std::string_view text, std::size_t mostBytes) {
    if (text.size() <= mostBytes) return std::string(text);
    while (mostBytes > 0 && isContinuation(text[mostBytes])) --mostBytes;
    return std::string(text.substr(0, mostBytes)) + "...";
}

}  // namespace ledge
