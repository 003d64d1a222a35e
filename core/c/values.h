#pragma once

#include <cstdint>
#include <ledge/geometry.h>
#include <ledge/ledge_c.h>
#include <type_traits>

#include "level/buttons.h"

// Small C++ values as C has them.
namespace ledge::c {

inline ledge_vec2 toC(Vec2 point) { return {point.x, point.y}; }
inline ledge_rect toC(const Rect& rect) { return {rect.left, rect.top, rect.width, rect.height}; }

/// The numbers are the same: layout.cpp holds them so.
template <typename Enum, typename = std::enable_if_t<std::is_enum_v<Enum>>>
constexpr std::int32_t toC(Enum value) {
    return static_cast<std::int32_t>(value);
}

constexpr std::uint32_t bitIf(bool isSet, std::uint32_t bit) { return isSet ? bit : 0; }

inline std::uint32_t toC(Buttons buttons) {
    std::uint32_t bits = 0;
    for (std::size_t bit = 0; bit < allButtons.size(); ++bit) bits |= bitIf(buttons.*allButtons[bit].held, 1U << bit);
    return bits;
}

}  // namespace ledge::c
