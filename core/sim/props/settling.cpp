#include "sim/props/settling.h"

#include "sim/props/roster.h"

namespace ledge::sim {
namespace {

constexpr double restingSpeed = 3;  // px/s against its carrier
constexpr double restingSpin = 3;   // degrees/s
constexpr double secondsToPark = 0.25;
constexpr double lostBelowBounds = 2000;  // px

BodyId carrierIdOf(const Body& scenery) { return scenery.canMove() ? scenery.id : BodyId::none; }

/// A prop keeps its carrier while that holds it at all. Otherwise it takes the one that bears most of its weight.
void findCarriers(std::span<Awake> props, std::span<const Awake> earlier, std::vector<Pressure>& pressures) {
    std::stable_sort(
        pressures.begin(), pressures.end(), [&](const Pressure& a, const Pressure& b) {  // from the foot up
            return std::pair(props[a.prop].centre().y, a.force) > std::pair(props[b.prop].centre().y, b.force);
        });
    for (Awake& prop : props) {
        prop.state.carrier = BodyId::none;
        prop.state.supported = prop.state.scraped = false;
    }
    for (const Pressure& pressure : pressures) {
        if (pressure.normal.y > -0.3 || pressure.other == nullptr) continue;
        if (pressure.otherProp && !props[*pressure.otherProp].state.supported) continue;
        const BodyId carrier =
            pressure.otherProp ? props[*pressure.otherProp].state.carrier : carrierIdOf(*pressure.other);
        PropState& prop = props[pressure.prop].state;
        const PropState& was = earlier[pressure.prop].state;
        if (!prop.supported || (was.supported && carrier == was.carrier)) prop.carrier = carrier;
        prop.supported = true;
    }
}

/// A prop that lands on a moving platform goes along with it at once, as the hero does.
void board(const Tick& tick, PropState& prop, const PropState& was) {
    const Body* carrier = tick.world.find(prop.carrier);
    prop.carried =
        carrier != nullptr ? moveOf(tick.world, tick.before, tick.state, *carrier).travel() * tick.rate : Vec2{};
    if (carrier != nullptr && !was.supported) prop.velocity.x = prop.carried.x + was.velocity.x - was.carried.x;
}

bool isStill(const Tick& tick, const PropState& prop, const PropState& was) {
    const Vec2 shift = (prop.offset - was.offset) * tick.rate;  // also counts being eased out of an overlap
    return prop.supported && !prop.scraped && distance(prop.velocity, prop.carried) < restingSpeed &&
           distance(shift, prop.carried) < restingSpeed && std::abs(prop.spin) < restingSpin;
}

void park(const Tick& tick, Awake& prop) {
    const Body* carrier = tick.world.find(prop.state.carrier);
    const Vec2 ride = carrier != nullptr ? poseOf(tick.world, tick.state, *carrier).offset : Vec2{};
    prop.state = {.id = prop.body->id,
                  .carrier = prop.state.carrier,
                  .offset = prop.state.offset - ride,
                  .angle = prop.state.angle};
    survey(tick.world, *prop.body, prop.state);
    if (carrier != nullptr) prop.state.sheltered = false;  // other props may come to rest in its way
}

}  // namespace

void settleIsland(const Tick& tick, std::span<Awake> props, std::span<const Awake> earlier,
                  std::vector<Pressure> pressures) {
    findCarriers(props, earlier, pressures);
    bool driven = std::any_of(props.begin(), props.end(), [](const Awake& prop) { return prop.shove.has_value(); });
    for (const Pressure& pressure : pressures) {
        PropState& prop = props[pressure.prop].state;
        const Body* other = pressure.other;
        driven = driven || other == nullptr || other->belt != 0 || other->spin != 0;
        if (other != nullptr && !pressure.otherProp && carrierIdOf(*other) != prop.carrier) prop.scraped = true;
    }

    bool settled = !driven;
    for (std::size_t i = 0; i < props.size(); ++i) {
        PropState& prop = props[i].state;
        const PropState& was = earlier[i].state;
        if (prop.supported && (!was.supported || prop.carrier != was.carrier)) board(tick, prop, was);
        prop.restSeconds =
            !driven && isStill(tick, prop, was) ? std::min(secondsToPark, prop.restSeconds + tick.dt) : 0;
        prop.reach = Move{props[i].body, earlier[i].pose(), props[i].pose()}.bounds();
        settled = settled && prop.restSeconds == secondsToPark;
        if (prop.reach.top > tick.world.settings().bounds.bottom() + lostBelowBounds && !prop.supported)
            prop = {.id = prop.id, .mode = PropMode::lost, .offset = prop.offset, .angle = prop.angle};
    }
    if (settled)
        for (Awake& prop : props) park(tick, prop);
}

}  // namespace ledge::sim
