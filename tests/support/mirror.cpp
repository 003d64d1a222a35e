#include "support/mirror.h"

#include "motion/motion_edits.h"

namespace ledge::test {
namespace {

void flip(Vec2& point) { point = mirrorImage(point); }
void flip(Rect& rect) { rect.left = -rect.right(); }

void flip(Polygon& polygon) {
    for (Vec2& point : polygon) flip(point);
}

template <typename... Shapes>
void flip(std::variant<Shapes...>& shape) {
    std::visit([](auto& held) { flip(held); }, shape);
}

template <typename Data>
void flipData(Data& data) {
    if constexpr (requires { data.shape; }) flip(data.shape);
    if constexpr (requires { data.rect; }) flip(data.rect);
    if constexpr (requires { data.place; }) flip(data.place);
    if constexpr (requires { data.position; }) flip(data.position);
    if constexpr (requires { data.motion; }) {
        for (double* signedValue : {&data.angle, &data.spin, &data.belt}) *signedValue = 0 - *signedValue;
        mirror(data.motion, Axis::x, 0);
    }
}

}  // namespace

Level mirrorImage(Level level) {
    flip(level.settings.bounds);
    flip(level.settings.spawn);
    for (Object& object : level.objects) std::visit([](auto& data) { flipData(data); }, object.data);
    return level;
}

}  // namespace ledge::test
