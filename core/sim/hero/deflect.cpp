#include "sim/hero/deflect.h"

#include <utility>

namespace ledge::sim {
namespace {

/// Keeps the cheapest motion offered that goes into no contact.
class Cheapest {
public:
    explicit Cheapest(const Contacts& contacts) : contacts_(contacts) {}

    void offer(Vec2 motion, double cost) {
        if (!(cost < cost_)) return;
        for (const Contact& contact : contacts_)
            if (contact.clearance(motion) < -touchDepth / 8) return;
        motion_ = motion;
        cost_ = cost;
    }

    const std::optional<Vec2>& motion() const { return motion_; }

private:
    const Contacts& contacts_;
    std::optional<Vec2> motion_;
    double cost_ = never;
};

Vec2 keepingX(const Contact& contact, double x) {
    const Vec2 normal = contact.face->normal;
    const Vec2 own = contact.obstacle->motion;
    return {x, own.y - normal.x * (x - own.x) / normal.y};
}

Vec2 alongWall(const Contact& contact, Vec2 wanted) {
    const Vec2 normal = contact.face->normal;
    const Vec2 own = contact.obstacle->motion;
    const double descent = wanted.y - own.y;
    // Keeping all of a fall on a gentle slide would shoot the hero off it.
    if (descent > 0 && -normal.y > std::abs(normal.x)) {
        const double downhill = std::copysign(1.0, normal.x);
        return keepingX(contact, own.x + downhill * std::max(descent, downhill * (wanted.x - own.x)));
    }
    return {own.x - normal.y * descent / normal.x, wanted.y};
}

/// The motion that stays against both.
std::optional<Vec2> alongBoth(const Contact& a, const Contact& b) {
    const Vec2 apart = b.obstacle->motion - a.obstacle->motion;
    const double closing = dot(b.face->normal, apart);
    if (closing == 0) return a.obstacle->motion;
    const double slide = closing / dot(b.face->normal, a.face->tangent());
    if (!(std::abs(slide) <= mostLeverage * length(apart))) return std::nullopt;
    return a.obstacle->motion + a.face->tangent() * slide;
}

}  // namespace

std::optional<Vec2> deflectAlongGround(double wantedX, const Contacts& contacts, const Slopes& slopes) {
    Cheapest cheapest(contacts);
    for (const Contact& ground : contacts) {
        if (!slopes.isWalkable(*ground.face)) continue;
        cheapest.offer(keepingX(ground, wantedX), 0);
        for (const Contact& other : contacts) {
            const std::optional<Vec2> motion = &other == &ground ? std::nullopt : alongBoth(ground, other);
            if (motion) cheapest.offer(*motion, std::abs(motion->x - wantedX));
        }
    }
    return cheapest.motion();
}

std::optional<Vec2> deflectInAir(Vec2 wanted, const Contacts& contacts, const Slopes& slopes) {
    Cheapest cheapest(contacts);
    const auto offer = [&](Vec2 motion) { cheapest.offer(motion, distance(motion, wanted)); };
    offer(wanted);
    for (const Contact& contact : contacts)
        offer(slopes.isWall(*contact.face) ? alongWall(contact, wanted) : keepingX(contact, wanted.x));
    if (cheapest.motion()) return cheapest.motion();

    for (const Contact& a : contacts)
        for (const Contact& b : contacts)
            if (const std::optional<Vec2> motion = &a == &b ? std::nullopt : alongBoth(a, b)) offer(*motion);
    return cheapest.motion();
}

Contact wedgeIn(const Contacts& contacts, Vec2 motion, BodyId ridden) {
    const auto claim = [ridden](const Contact& contact) {
        return std::pair(contact.body().id == ridden, contact.body().id);
    };
    Contact best;
    for (const Contact& steep : contacts) {
        const Vec2 a = steep.face->normal;
        if (a.y >= 0 || !leansOn(steep, motion)) continue;
        for (const Contact& other : contacts) {
            const Vec2 b = other.face->normal;
            const bool holdsUp = a.x * b.x < 0 && a.y * std::abs(b.x) + b.y * std::abs(a.x) < -1e-9;
            if (holdsUp && leansOn(other, motion) && (!best || claim(steep) > claim(best))) best = steep;
        }
    }
    return best;
}

}  // namespace ledge::sim
