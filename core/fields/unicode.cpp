#include "fields/unicode.h"

#include <locale>

namespace ledge {
namespace {

bool isContinuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

/// Half a surrogate pair, or a last odd byte, becomes the replacement character.
std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    constexpr char16_t replacement = u'\uFFFD';
    const auto byteAt = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    std::u16string units((bytes.size() + 1) / 2, replacement);
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        units[at / 2] = static_cast<char16_t>(byteAt(at + !bigEndian) << 8 | byteAt(at + bigEndian));

    const auto& converter = std::use_facet<std::codecvt<char16_t, char8_t, std::mbstate_t>>(std::locale::classic());
    std::u8string text(3 * units.size(), 0);
    const char16_t* const end = units.data() + units.size();
    char8_t* written = text.data();
    for (const char16_t* read = units.data(); read != end;) {
        std::mbstate_t state{};
        converter.out(state, read, end, read, written, text.data() + text.size(), written);
        if (read != end) units[read - units.data()] = replacement;
    }
    return {text.data(), written};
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
