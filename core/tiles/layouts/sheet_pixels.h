#pragma once

#include <cstdint>
#include <span>

namespace ledge {

/// A decoded sheet, which it does not own.
struct SheetPixels {
    int width = 0;
    int height = 0;
    std::span<const std::uint32_t> pixels = {};  // row by row, each 0xAARRGGBB with the colour multiplied by the alpha

    std::uint32_t at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

}  // namespace ledge
