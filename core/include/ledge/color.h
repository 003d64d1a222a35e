#pragma once

#include <cstdint>

namespace ledge {

/// In sRGB, and not premultiplied.
struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    friend bool operator==(const Color&, const Color&) = default;
};

}  // namespace ledge
