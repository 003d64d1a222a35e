#include "editor/tools/drag.h"

#include "editor/canvas/gizmos.h"
#include "editor/canvas/membership.h"
#include "view/palette.h"

namespace ledge {

void Drag::paint(QPainter& painter) const {
    if (context_.pointer() && !readout_.isEmpty())
        gizmo::label(painter, context_.pointer()->at, {14, 16}, readout_, palette::text);
}

Vec2 Drag::snappedMove(SnapSubject subject, Vec2 move, const Pointer& pointer) const {
    for (std::vector<Vec2>* points : {&subject.gridPoints, &subject.edgePoints})
        for (Vec2& point : *points) point += move;
    subject.ignores = [this](const sim::Body& body) {
        const Document& document = context_.document();
        for (const sim::Body* next = &body; next; next = document.world().parentOf(*next))
            for (const Object* each = document.find(next->name); each; each = holderOf(document, *each))
                if (context_.selection().contains(each->id)) return true;
        return false;
    };
    const Vec2 to = move + context_.snapOffset(subject, pointer);
    const double slack = context_.snapsWith(pointer) ? context_.pixels(3) : 0.5;
    return tidied({std::abs(move.x) < slack ? 0 : to.x, std::abs(move.y) < slack ? 0 : to.y});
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
