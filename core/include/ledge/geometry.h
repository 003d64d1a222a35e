#pragma once

namespace ledge {

/// A point or a displacement in pixels. y points down.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
    friend constexpr Vec2 operator/(Vec2 a, double scale) { return {a.x / scale, a.y / scale}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

/// An upright rectangle in pixels.
struct Rect {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    constexpr double right() const { return left + width; }
    constexpr double bottom() const { return top + height; }
    constexpr Vec2 topLeft() const { return {left, top}; }
    constexpr Vec2 size() const { return {width, height}; }
    constexpr Vec2 centre() const { return {left + width / 2, top + height / 2}; }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace ledge
