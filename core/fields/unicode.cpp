#include "fields/unicode.h"

namespace ledge {
namespace {

bool isContinuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

void appendUtf8(std::string& text, char32_t point) {
    const int continuations = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    const unsigned lead = continuations == 0 ? 0 : 0xFF80U >> continuations;
    text += static_cast<char>(lead | point >> 6 * continuations);
    for (int i = continuations - 1; i >= 0; --i) text += static_cast<char>(0x80 | (point >> 6 * i & 0x3F));
}

/// Half a surrogate pair, or a last odd byte, becomes the replacement character. `std::codecvt` would bring all of
/// the library's locales into the WebAssembly module.
std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    constexpr char32_t replacement = U'\uFFFD';
    const auto byteAt = [&](std::size_t at) -> char32_t { return static_cast<unsigned char>(bytes[at]); };
    const auto unitAt = [&](std::size_t at) -> char32_t {
        return at + 1 < bytes.size() ? byteAt(at + !bigEndian) << 8 | byteAt(at + bigEndian) : replacement;
    };
    const auto isHigh = [](char32_t unit) { return (unit & 0xFC00) == 0xD800; };
    const auto isLow = [](char32_t unit) { return (unit & 0xFC00) == 0xDC00; };

    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        const char32_t unit = unitAt(at);
        if (isHigh(unit) && isLow(unitAt(at + 2))) {
            at += 2;
            appendUtf8(text, 0x10000 + ((unit & 0x3FF) << 10 | (unitAt(at) & 0x3FF)));
        } else {
            appendUtf8(text, isHigh(unit) || isLow(unit) ? replacement : unit);
        }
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

std::string shortened(std::string_view text, std::size_t mostBytes) {
    if (text.size() <= mostBytes) return std::string(text);
    while (mostBytes > 0 && isContinuation(text[mostBytes])) --mostBytes;
    return std::string(text.substr(0, mostBytes)) + "...";
}

}  // namespace ledge
