#include "formats/map/image_size.h"

#include <cmath>
#include <cstdint>
#include <fstream>
#include <string>

#include "level/picture_file.h"

namespace ledge {
namespace {

constexpr std::size_t headerBytes = 256 * 1024;  // a JPEG's size comes after its thumbnail and colour profile

std::uint32_t byteAt(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

std::uint32_t bigEndian(std::string_view bytes, std::size_t at, std::size_t count) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < count; ++i) value = value << 8 | byteAt(bytes, at + i);
    return value;
}

std::uint32_t littleEndian(std::string_view bytes, std::size_t at, std::size_t count) {
    std::uint32_t value = 0;
    for (std::size_t i = count; i-- > 0;) value = value << 8 | byteAt(bytes, at + i);
    return value;
}

/// A BMP stored from the top down has a negative height.
Vec2 pixels(std::uint32_t width, std::uint32_t height) {
    const auto magnitude = [](std::uint32_t n) { return std::abs(static_cast<double>(static_cast<std::int32_t>(n))); };
    return {magnitude(width), magnitude(height)};
}

Vec2 jpegSize(std::string_view bytes) {
    for (std::size_t at = 2; byteAt(bytes, at) == 0xff; at += 2 + bigEndian(bytes, at + 2, 2)) {
        const std::uint32_t marker = byteAt(bytes, at + 1);
        const bool startsFrame = (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (startsFrame) return pixels(bigEndian(bytes, at + 7, 2), bigEndian(bytes, at + 5, 2));
    }
    return {};
}

}  // namespace

Vec2 imageSizeIn(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return pixels(bigEndian(bytes, 16, 4), bigEndian(bytes, 20, 4));
    if (bytes.starts_with("GIF8")) return pixels(littleEndian(bytes, 6, 2), littleEndian(bytes, 8, 2));
    if (bytes.starts_with("BM")) return pixels(littleEndian(bytes, 18, 4), littleEndian(bytes, 22, 4));
    if (bytes.starts_with("\xff\xd8")) return jpegSize(bytes);
    return {};
}

std::optional<Vec2> imageSizeOf(const std::filesystem::path& file) {
    if (!isPictureFile(file)) return std::nullopt;
    std::ifstream stream(file, std::ios::binary);
    std::string bytes(headerBytes, '\0');
    stream.read(bytes.data(), headerBytes);
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return imageSizeIn(bytes);
}

}  // namespace ledge
