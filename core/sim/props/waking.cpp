#include "sim/props/waking.h"

#include <unordered_set>

#include "sim/by_id.h"
#include "sim/collision/obstacles.h"
#include "sim/nearby.h"
#include "sim/props/roster.h"

namespace ledge::sim {
namespace {

/// px that something must go into a parked prop to wake it. Less lets it slide along a flush wall.
constexpr double wakingDepth = 0.05;

const std::vector<PropState>& entriesOf(const State& state) {
    static const std::vector<PropState> none;
    return state.props ? state.props->props : none;
}

bool isDisturbed(const Tick& tick, const PropState& prop) {
    const Body& body = *tick.world.find(prop.id);
    if (const Body* carrier = tick.world.find(prop.carrier)) {
        const Move ride = moveOf(tick.world, tick.before, tick.state, *carrier);
        if (ride.leapt || !ride.to.present) return true;
    }
    const Move own = moveOf(tick.world, tick.before, tick.state, body);
    const Rect box = boundsOf(body, own.from);
    const Vec2 base{box.centre().x, box.bottom()};
    const Rect area = own.bounds();

    Moves near;
    gatherMoves(tick.world, tick.before, tick.state, area, near);
    Obstacles obstacles(box.size());
    for (const Move& move : near) {
        const bool together = move.turn() == 0 && distance(move.travel(), own.travel()) < touchDepth / 8;
        if (move.body->isSurface() && !together) obstacles.add(*move.body, move.to, move.travelOf(box.centre()), area);
    }
    return std::any_of(obstacles.begin(), obstacles.end(), [&](const Obstacle& obstacle) {
        return obstacle.entry(obstacle.local(base, 0), own.travel() - obstacle.motion, wakingDepth).has_value();
    });
}

/// Visits the parked props that something may be about to disturb. Some come more than once.
void forEachAtRisk(const Tick& tick, FunctionRef<void(const PropState&)> visit) {
    const std::vector<PropState>& entries = entriesOf(tick.state);
    for (const PropState& prop : tick.world.roster()->exposed())
        if (findById(entries, prop.id) == nullptr) visit(prop);
    for (const PropState& prop : entries)
        if (prop.mode == PropMode::parked && !prop.sheltered) visit(prop);

    for (const Triggered& triggered : tick.state.triggered) {
        const Move move = moveOf(tick.world, tick.before, tick.state, *tick.world.find(triggered.id));
        if (!move.leapt && move.travel() == Vec2{}) continue;
        forEachPropStateNear(tick.world, tick.state, move.bounds(), [&](const PropState& prop) {
            if (prop.mode == PropMode::parked) visit(prop);
        });
    }
}

Vec2 velocityOf(const Tick& tick, BodyId carrier) {
    const Body* body = tick.world.find(carrier);
    return body != nullptr ? moveOf(tick.world, tick.before, tick.state, *body).travel() * tick.rate : Vec2{};
}

/// Friction cannot keep a prop on a platform that starts, stops or turns round at once, so it is given that change.
void handOverVelocity(const Tick& tick, PropState& prop) {
    if (!prop.supported) return;
    if (const Body* carrier = tick.world.find(prop.carrier);
        carrier != nullptr && moveOf(tick.world, tick.before, tick.state, *carrier).leapt)
        return;
    const Vec2 carried = velocityOf(tick, prop.carrier);
    if (!prop.scraped) prop.velocity += carried - prop.carried;
    prop.carried = carried;
}

Awake awaken(const Tick& tick, const Shoves& shoves, const Body& body) {
    Awake prop{&body, propStateOf(tick.world, tick.state, body)};
    if (prop.state.mode == PropMode::parked)
        prop.state = {.id = body.id,
                      .mode = PropMode::awake,
                      .carrier = prop.state.carrier,
                      .offset = poseOf(tick.world, tick.before, body).offset,
                      .angle = prop.state.angle,
                      .supported = true};
    handOverVelocity(tick, prop.state);
    for (const Shove& shove : shoves)
        if (shove.prop == body.id && (!prop.shove || shove.speed > prop.shove->speed)) prop.shove = shove;

    const double rim = toRadians(std::abs(prop.state.spin)) * length(body.box.size()) / 2;
    const double pushed = prop.shove ? std::abs(prop.shove->speed) : 0;
    const double margin = 2 + (rim + pushed + tick.settings.gravity * tick.dt) * tick.dt;
    prop.area = grown(swept(boundsOf(body, prop.pose()), rectBetween({}, prop.state.velocity * tick.dt)), margin);
    return prop;
}

/// Adds the parked props that the awake ones can touch, and those that these can touch in turn.
void wakeNeighbours(const Tick& tick, std::vector<Awake>& awake) {
    const std::vector<PropState>& entries = entriesOf(tick.state);
    std::vector<const Body*> parked;
    std::vector<Rect> places;
    for (const PropState& prop : entries) {
        if (prop.mode != PropMode::parked) continue;
        parked.push_back(tick.world.find(prop.id));
        places.push_back(moveOf(tick.world, tick.before, tick.state, *parked.back()).bounds());
    }
    const RectIndex index(places);

    std::unordered_set<BodyId> woken;
    for (const Awake& prop : awake)
        if (propStateOf(tick.world, tick.state, *prop.body).mode == PropMode::parked) woken.insert(prop.body->id);
    for (std::size_t next = 0; next < awake.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
        const Rect area = awake[next].area;
        const auto wake = [&](const Body& body) {
            if (touches(moveOf(tick.world, tick.before, tick.state, body).bounds(), area) &&
                woken.insert(body.id).second)
                awake.push_back(awaken(tick, {}, body));
        };
        index.query(area, [&](std::uint32_t i) { wake(*parked[i]); });
        tick.world.roster()->forEachNear(tick.state, area, [&](const PropState& prop) {
            if (findById(entries, prop.id) == nullptr) wake(*tick.world.find(prop.id));
        });
    }
}

}  // namespace

std::vector<Awake> wakeProps(const Tick& tick) {
    InlineVector<BodyId, 32> disturbed;
    forEachAtRisk(tick, [&](const PropState& prop) {
        if (isDisturbed(tick, prop)) disturbed.append(prop.id);
    });
    const Shoves shoves = shovesOf(tick);
    for (const Shove& shove : shoves)
        if (propStateOf(tick.world, tick.state, *tick.world.find(shove.prop)).mode == PropMode::parked)
            disturbed.append(shove.prop);
    std::sort(disturbed.begin(), disturbed.end());

    std::vector<Awake> awake;
    for (const BodyId id : std::span(disturbed.begin(), std::unique(disturbed.begin(), disturbed.end())))
        awake.push_back(awaken(tick, shoves, *tick.world.find(id)));
    for (const PropState& prop : entriesOf(tick.state))
        if (prop.mode == PropMode::awake) awake.push_back(awaken(tick, shoves, *tick.world.find(prop.id)));
    if (awake.empty()) return awake;

    wakeNeighbours(tick, awake);
    std::sort(awake.begin(), awake.end(), [](const Awake& a, const Awake& b) { return a.body->id < b.body->id; });
    return awake;
}

}  // namespace ledge::sim
