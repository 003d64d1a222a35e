#include "level/picture_file.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <string>
#include <string_view>

namespace ledge {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t pictureHeadBytes = 64 * 1024;  // an SVG's root may come after long comments

struct PictureSignature {
    std::string_view start;           // a ? stands for any byte
    std::string_view extension = {};  // needed too, where other files could start the same way
};

constexpr auto pictureSignatures = std::to_array<PictureSignature>({
    {"\x89PNG"},
    {"\xff\xd8\xff"},  // JPEG
    {"GIF8?a"},
    {"BM?????????????\0\0\0"sv},
    {"RIFF????WEBP"},
    {"II*\0"sv},  // TIFF, in either byte order
    {"MM\0*"sv},
    {"/* XPM */"},
    {"#define", ".xbm"},
    {"\x1f\x8b", ".svgz"},
    {"\0\0\1\0"sv, ".ico"},
    {"?\0"sv, ".tga"},
    {"?\1", ".tga"},
    {"P", ".pbm"},
    {"P", ".pgm"},
    {"P", ".ppm"},
});

std::string headOf(const std::filesystem::path& file) {
    std::string bytes(pictureHeadBytes, '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(bytes.data(), pictureHeadBytes);
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

bool hasExtension(const std::filesystem::path& file, std::string_view lowerCase) {
    return std::ranges::equal(file.extension().string(), lowerCase,
                              [](char given, char wanted) { return (given | ('a' - 'A')) == wanted; });
}

}  // namespace

bool isPictureFile(const std::filesystem::path& file) {
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) return false;
    const std::string head = headOf(file);
    if (hasExtension(file, ".svg") && head.find("<svg") != std::string::npos) return true;
    return std::ranges::any_of(pictureSignatures, [&](const PictureSignature& kind) {
        const auto fits = [](char wanted, char byte) { return wanted == '?' || wanted == byte; };
        return std::ranges::equal(kind.start, std::string_view(head).substr(0, kind.start.size()), fits) &&
               (kind.extension.empty() || hasExtension(file, kind.extension));
    });
}

}  // namespace ledge
