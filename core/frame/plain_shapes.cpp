#include "frame/plain_shapes.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "frame/colors.h"

namespace ledge {

Rect partWithin(const Rect& box, const Rect& area) {
    const Vec2 from{std::max(box.left, area.left), std::max(box.top, area.top)};
    const Vec2 to{std::min(box.right(), area.right()), std::min(box.bottom(), area.bottom())};
    return to.x > from.x && to.y > from.y ? rectBetween(from, to) : rectBetween(from, from);
}

void forEachPart(const Rect& strip, double width, const Rect& visible, double pixel,
                 FunctionRef<void(const Rect&)> visit) {
    const double count = std::max(1.0, std::round(strip.width / width));
    const double step = strip.width / count;
    if (step < 3 * pixel || !overlaps(strip, visible)) return;
    const auto partAt = [&](double x) {
        return static_cast<std::int64_t>(std::clamp((x - strip.left) / step, 0.0, count - 1));
    };
    for (auto part = partAt(visible.left); part <= partAt(visible.right()); ++part)
        visit({strip.left + static_cast<double>(part) * step, strip.top, step, strip.height});
}

void forEachEdgeLine(const ShapeItem& shape, EdgeStyle style, const Rect& visible, double pixel,
                     FunctionRef<void(const LineItem&)> visit) {
    constexpr double diamondReach = 6;  // px
    const double width = pixel * std::clamp(std::round(1.5 / pixel), 1.0, 3.0);
    std::array<Vec2, 4> corners;
    if (shape.box.size() == Vec2{}) {
        const Vec2 at = shape.box.centre();
        corners = {at - Vec2{0, diamondReach}, at + Vec2{diamondReach, 0}, at + Vec2{0, diamondReach},
                   at - Vec2{diamondReach, 0}};
    } else if (shape.polygon.empty()) {
        const Rect inner = grown(shape.box, -width / 2);
        const Rect box =
            partWithin(rectBetween(inner.topLeft(), inner.topLeft() + inner.size()), grown(visible, 3 * width));
        if (box.width == 0) return;
        corners = {box.topLeft(), Vec2{box.right(), box.top}, box.topLeft() + box.size(), Vec2{box.left, box.bottom()}};
    }
    const std::span<const Vec2> points = shape.polygon.empty() ? corners : shape.polygon;
    const double dash = style == EdgeStyle::dashed ? 4 : style == EdgeStyle::dotted ? 1 : 0;  // widths
    visit({points, colors::faded(colors::ink, 0.75 * shape.color.alpha / 255), width + 2 * pixel, LineForm::closed});
    visit({points, shape.color, width, LineForm::closed, dash * width});
}

void listEdge(const ShownBody& shown, Color color, EdgeStyle style) {
    forEachEdgeLine({shown.body.box, color, shown.body.polygon}, style, shown.visible, shown.pixel,
                    [&](const LineItem& line) { shown.add(line); });
}

void listFill(const ShownBody& shown, Color color) {
    const Rect box = partWithin(shown.body.box, shown.visible);
    if (box.width > 0) shown.add(ShapeItem{box, color, shown.body.polygon});
}

}  // namespace ledge
