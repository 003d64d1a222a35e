#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "geometry/rect.h"

namespace ledge {

/// A 64-bit hash of values, not of their bytes in memory, so padding and compilers do not matter.
class Hasher {
public:
    template <typename... Values>
    Hasher& add(const Values&... values) {
        (mix(values), ...);
        return *this;
    }

    std::uint64_t result() const { return hash_; }

private:
    template <typename Whole, std::enable_if_t<std::is_integral_v<Whole> || std::is_enum_v<Whole>, int> = 0>
    void mix(Whole value) {
        hash_ = (hash_ ^ static_cast<std::uint64_t>(value)) * 0x9e37'79b9'7f4a'7c15;
        hash_ = (hash_ ^ (hash_ >> 32)) * 0xd6e8'feb8'6659'fd93;
        hash_ ^= hash_ >> 29;
    }
    void mix(double number) { mix(std::bit_cast<std::uint64_t>(number + 0.0)); }  // the sum turns -0 into 0
    void mix(Vec2 point) { add(point.x, point.y); }
    void mix(const Rect& rect) { add(rect.topLeft(), rect.size()); }
    void mix(std::string_view text) {
        std::uint64_t word = 0;
        for (std::size_t i = 0; i < text.size(); ++i) {
            word = word << 8 | static_cast<unsigned char>(text[i]);
            if (i % 8 == 7) mix(word);
        }
        add(word, text.size());
    }

    std::uint64_t hash_ = 0x243f'6a88'85a3'08d3;
};

}  // namespace ledge
