#include "sim/props/settling.h"

#include <utility>

#include "sim/props/carriers.h"
#include "sim/props/hold_switches.h"
#include "sim/props/piles.h"
#include "sim/props/starting_props.h"

namespace ledge::sim {
namespace {

constexpr double restingSpeed = 3;  // px/s against its carrier
constexpr double restingSpin = 3;   // degrees/s
constexpr double secondsToPark = 0.25;
constexpr double lostBelowBounds = 2000;  // px

/// Marks the props that a moving platform pushes from the side or from above, and those that they push in turn.
void findForced(const Tick& tick, std::span<Awake> props, std::span<const Pressure> pressures) {
    for (Awake& prop : props) prop.state.forced = {};
    bool spreads = false;
    for (const Pressure& pressure : pressures) {
        if (pressure.other == nullptr || !pressure.other->canMove() || pressure.normal.y < -0.7) continue;
        const Move move = moveOf(tick.world, tick.before, tick.state, *pressure.other);
        const double speed = dot(move.travelOf(props[pressure.prop].centre()), pressure.normal) * tick.rate;
        if (speed <= 0) continue;
        props[pressure.prop].state.forced = pressure.normal * speed;
        spreads = true;
    }
    while (std::exchange(spreads, false))
        for (const Pressure& pressure : pressures) {
            Vec2& forced = props[pressure.prop].state.forced;
            if (!pressure.otherProp || forced != Vec2{}) continue;
            const Vec2 push = props[*pressure.otherProp].state.forced;
            if (dot(push, pressure.normal) <= 0.7 * length(push)) continue;
            forced = push;
            spreads = true;
        }
}

/// Throws each prop that lies on a bouncy surface, and with it the stack that it holds up.
void bounce(const Tick& tick, std::span<Awake> props, std::span<const Pressure> pressures) {
    for (const Pressure& pressure : pressures) {
        if (pressure.other == nullptr || pressure.force == 0 || !pressure.holdsUp()) continue;
        const double height = bounceForProps(tick.world, *pressure.other);
        if (height <= 0) continue;
        const Awake& landed = props[pressure.prop];
        const Move surface = moveOf(tick.world, tick.before, tick.state, *pressure.other);
        const double lift = std::max(0.0, -surface.travelOf(landed.centre()).y * tick.rate);
        const double speed = lift + std::sqrt(2 * tick.world.hero().gravity * (height + std::max(0.0, pressure.depth)));
        for (Awake& prop : props) {
            if (prop.fixed || (&prop != &landed && prop.state.base != landed.body->id)) continue;
            prop.state.velocity.y = std::min(prop.state.velocity.y, -speed);
            prop.state.supported = false;
        }
    }
}

bool isTurning(const Tick& tick, const Body& body) {
    return body.spins || (body.turns && moveOf(tick.world, tick.before, tick.state, body).turn() != 0);
}

void findDriven(const Tick& tick, std::span<Awake> props, std::span<const Pressure> pressures) {
    for (Awake& prop : props) prop.driven = prop.shove.has_value();
    for (const Pressure& pressure : pressures) {
        const Body* other = pressure.other;
        if (pressure.force > 0 && (other == nullptr || other->belt != 0 || isTurning(tick, *other)))
            props[pressure.prop].driven = true;
    }
}

bool isStill(const Tick& tick, const PropState& prop, const PropState& was) {
    const Vec2 shift = (prop.offset - was.offset) * tick.rate;  // also counts being eased out of an overlap
    return prop.supported && !isScraped(tick, prop) && distance(prop.velocity, prop.carried) < restingSpeed &&
           distance(shift, prop.carried) < restingSpeed && std::abs(prop.spin) < restingSpin;
}

void park(const Tick& tick, Awake& prop) {
    const Body* carrier = tick.world.find(prop.state.carrier);
    const Vec2 ride = carrier != nullptr ? poseOf(tick.world, tick.state, *carrier).offset : Vec2{};
    prop.state = {.id = prop.body->id,
                  .carrier = prop.state.carrier,
                  .otherCarriers = prop.state.otherCarriers,
                  .base = prop.state.base,
                  .offset = prop.state.offset - ride,
                  .angle = prop.state.angle};
    findShelter(tick.world, *prop.body, prop.state);
    // Other props may come to rest in a carrier's way, and only those that start parked are listed by counter.
    if (carrier != nullptr) prop.state.sheltered = false;
    forEachConditionalAt(tick.world, prop.state,
                         [&](const Body& other) { prop.state.sheltered &= !other.isSurface(); });
    prop.state.mayPress = isNearHoldSwitch(tick.world, prop.state);
}

}  // namespace

void settleIsland(const Tick& tick, std::span<Awake> props, std::span<const Awake> earlier,
                  std::span<const Pressure> pressures) {
    findCarriers(tick, props, earlier, pressures);
    findForced(tick, props, pressures);
    findDriven(tick, props, pressures);
    bounce(tick, props, pressures);

    bool settled = true;
    for (std::size_t i = 0; i < props.size(); ++i) {
        if (props[i].fixed) continue;
        PropState& prop = props[i].state;
        const PropState& was = earlier[i].state;
        prop.restSeconds =
            !props[i].driven && isStill(tick, prop, was) ? std::min(secondsToPark, prop.restSeconds + tick.dt) : 0;
        updateStay(tick, prop, was);
        prop.reach = Move{props[i].body, earlier[i].pose(), props[i].pose()}.bounds();
        settled = settled && prop.restSeconds == secondsToPark;
        if (prop.reach.top > tick.world.settings().bounds.bottom() + lostBelowBounds && !prop.supported)
            prop = {.id = prop.id, .mode = PropMode::lost, .offset = prop.offset, .angle = prop.angle};
    }
    if (settled) {
        for (Awake& prop : props)
            if (!prop.fixed) park(tick, prop);
    } else if (isPile(props)) {
        for (const std::size_t i : propsToBury(tick, props, pressures)) {
            park(tick, props[i]);
            props[i].state.buried = true;
        }
    }
}

}  // namespace ledge::sim
