#include "sim/collision/ladder_tops.h"

#include "sim/collision/obstacle.h"

namespace ledge::sim {

InlineVector<Rect, 8> partsWithTop(const Move& ladder, std::span<const Move> near) {
    const Rect& box = ladder.body->box;
    InlineVector<Rect, 8> above;  // in this ladder's frame
    for (const Move& other : near) {
        if (!other.body->can.isLadder || other.to.angle != ladder.to.angle) continue;
        const Vec2 corner = ladder.to.undo(other.to.apply(other.body->box.topLeft()));
        const Rect there{corner.x, corner.y, other.body->box.width, other.body->box.height};
        if (there.top < box.top - contactGap && there.bottom() >= box.top - contactGap) above.append(there);
    }
    std::sort(above.begin(), above.end(), [](const Rect& a, const Rect& b) { return a.left < b.left; });

    InlineVector<Rect, 8> parts;
    double left = box.left;
    const auto keepUpTo = [&](double right) {
        if (right - left > contactGap) parts.append({left, box.top, right - left, box.height});
    };
    for (const Rect& cover : above) {
        keepUpTo(std::min(cover.left, box.right()));
        left = std::max(left, cover.right());
    }
    keepUpTo(box.right());
    return parts;
}

}  // namespace ledge::sim
