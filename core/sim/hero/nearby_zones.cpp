#include "sim/hero/nearby_zones.h"

namespace ledge::sim {

void NearbyZones::begin(int substep, int substeps, std::span<const Body* const> unposed) {
    from_ = static_cast<double>(substep) / substeps;
    to_ = static_cast<double>(substep + 1) / substeps;
    hasStompable_ = false;
    posed_.clear();
    unposed_.clear();
    for (const Body* body : unposed) {
        unposed_.append(body);
        hasStompable_ = hasStompable_ || body->can.isStompable;
    }
}

void NearbyZones::add(const Body& body, const Pose& pose, Vec2 motion) {
    posed_.append({&body, pose, motion});
    hasStompable_ = hasStompable_ || body.can.isStompable;
}

const Obstacles& NearbyZones::metWithin(const Rect& feet) {
    constexpr double margin = 1;  // px; a surface counts as touched from a hair away
    const Rect area = grown(swept(heroBox(tick_.settings, {}), feet), margin);
    unposed_.eraseIf([&](const Body* body) {
        if (!touches(body->reach, area)) return false;
        const Move whole = moveOf(tick_.world, tick_.before, tick_.state, *body);
        const Pose pose = whole.at(to_);
        if (pose.present) add(*body, pose, pose.offset - whole.at(from_).offset);
        return true;
    });
    obstacles_.clear();
    for (const Posed& zone : posed_) obstacles_.add(*zone.body, zone.pose, zone.motion, area);
    return obstacles_;
}

}  // namespace ledge::sim
