#include "editor/tools/drag.h"

#include "editor/canvas/ink.h"
#include "view/palette.h"

namespace ledge {

void Drag::paint(QPainter& painter) const {
    if (stage_.pointer() && !readout_.isEmpty())
        ink::label(painter, stage_.pointer()->at, {14, 16}, readout_, palette::text);
}

Vec2 Drag::pulled(Vec2 move, Vec2 pull) const {
    const double slack = stage_.pixels(3);
    const auto along = [slack](double moved, double by) {
        return std::abs(moved) < slack && std::abs(by) > 0.5 ? 0 : moved + by;
    };
    return tidied({along(move.x, pull.x), along(move.y, pull.y)});
}

BodyTest Drag::inSelection() const {
    return [&selection = stage_.selection()](const sim::Body& body) {
        return selection.contains(body.id) || selection.contains(body.parent);
    };
}

QString sizeText(Vec2 size) { return QString("%1 × %2").arg(size.x).arg(size.y); }
QString offsetText(Vec2 offset) { return QString("%1, %2").arg(offset.x).arg(offset.y); }

Vec2 straightened(Vec2 offset) {
    const double wide = std::abs(offset.x);
    const double tall = std::abs(offset.y);
    if (wide > 2 * tall) return {offset.x, 0};
    if (tall > 2 * wide) return {0, offset.y};
    return {std::copysign(std::max(wide, tall), offset.x), std::copysign(std::max(wide, tall), offset.y)};
}

}  // namespace ledge
