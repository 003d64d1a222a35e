#include "sim/props/carriers.h"

#include "sim/collision/obstacle.h"

namespace ledge::sim {
namespace {

constexpr double fastestThrow = 300;  // px/s

/// No move at all for `BodyId::none`.
Move moveOfCarrier(const Tick& tick, BodyId carrier) {
    const Body* body = carrier != BodyId::none ? tick.world.find(carrier) : nullptr;
    return body != nullptr ? moveOf(tick.world, tick.before, tick.state, *body) : Move{};
}

/// Degrees by which a see-saw turns the carrier. A platform that spins starts no faster than it goes on, so friction
/// does for that.
double tiltOf(const Move& ride) { return ride.body != nullptr && !ride.body->spins ? ride.turn() : 0; }

/// Px/s that a carrier hands to a prop whose centre is there.
Vec2 velocityAt(const Tick& tick, const Move& ride, Vec2 centre) {
    return (tiltOf(ride) != 0 ? ride.travelOf(centre) : ride.travel()) * tick.rate;
}

/// Each prop takes the carrier of whatever bears most of its weight.
void chooseCarriers(std::span<Awake> props, std::span<const Pressure> fromTheFootUp) {
    for (const Pressure& pressure : fromTheFootUp) {
        PropState& prop = props[pressure.prop].state;
        const PropState* below = pressure.otherProp ? &props[*pressure.otherProp].state : nullptr;
        if (prop.supported || !pressure.holdsUp() || (below != nullptr && !below->supported)) continue;
        prop.supported = true;
        prop.carrier = below != nullptr ? below->carrier : carrierIdOf(*pressure.other);
        prop.base = below != nullptr ? below->footOfStack() : BodyId::none;
        prop.belt = below != nullptr ? below->belt : pressure.other->belt;
        prop.layer = static_cast<std::uint8_t>(below != nullptr ? std::min(below->layer + 1, UINT8_MAX) : 0);
    }
}

void noteOtherCarriers(std::span<Awake> props, std::span<const Pressure> fromTheFootUp) {
    for (const Pressure& pressure : fromTheFootUp) {
        PropState& prop = props[pressure.prop].state;
        const auto note = [&](BodyId carrier) {
            if (carrier != prop.carrier) prop.otherCarriers.add(carrier);
        };
        if (!pressure.otherProp) {
            note(carrierIdOf(*pressure.other));
        } else if (const PropState& other = props[*pressure.otherProp].state; other.supported) {
            note(other.carrier);
            if (pressure.holdsUp()) std::for_each(other.otherCarriers.begin(), other.otherCarriers.end(), note);
        }
    }
}

/// A prop that lands on a moving platform goes along with it at once, as the hero does.
void board(const Tick& tick, PropState& prop, const Awake& earlier) {
    const PropState& was = earlier.state;
    const Move ride = moveOfCarrier(tick, prop.carrier);
    prop.carried = velocityAt(tick, ride, earlier.centre());
    prop.carriedSpin = tiltOf(ride) * tick.rate;
    if (prop.carrier != BodyId::none && !was.supported)
        prop.velocity.x = prop.carried.x + was.velocity.x - was.carried.x;
}

}  // namespace

bool isScraped(const Tick& tick, const PropState& prop) {
    if (prop.otherCarriers.empty()) return false;
    const Move ride = moveOfCarrier(tick, prop.carrier);
    if (tiltOf(ride) != 0) return true;
    const Vec2 own = ride.travel();
    return std::any_of(prop.otherCarriers.begin(), prop.otherCarriers.end(), [&](BodyId carrier) {
        const Move other = moveOfCarrier(tick, carrier);
        return other.leapt || other.turn() != 0 || distance(other.travel(), own) >= touchDepth / 8;
    });
}

void handOverVelocity(const Tick& tick, Awake& awake) {
    PropState& prop = awake.state;
    const Move ride = moveOfCarrier(tick, prop.carrier);
    if (!prop.supported || ride.leapt) return;
    const Vec2 carried = velocityAt(tick, ride, awake.centre());
    const double carriedSpin = tiltOf(ride) * tick.rate;
    if (!isScraped(tick, prop)) {
        prop.velocity += carried - prop.carried;
        prop.spin += carriedSpin - prop.carriedSpin;
    }
    prop.carried = carried;
    prop.carriedSpin = carriedSpin;
}

Vec2 excessOf(const PropState& prop, Vec2 velocity) {
    if (prop.mode != PropMode::awake) return {};
    // Something may hold it back, so any speed up to the one that it is given is plain riding.
    const auto [left, right] = std::minmax({0.0, prop.carried.x, prop.carried.x + prop.belt, prop.forced.x});
    const double up = std::min(0.0, prop.carried.y);
    return velocity - Vec2{std::clamp(velocity.x, left - fastestThrow, right + fastestThrow),
                           std::max(velocity.y, up - fastestThrow)};
}

void findCarriers(const Tick& tick, std::span<Awake> props, std::span<const Awake> earlier,
                  std::span<const Pressure> pressures) {
    std::vector<Pressure> fromTheFootUp;
    std::copy_if(pressures.begin(), pressures.end(), std::back_inserter(fromTheFootUp),
                 [](const Pressure& pressure) { return pressure.force > 0 && pressure.other != nullptr; });
    std::stable_sort(fromTheFootUp.begin(), fromTheFootUp.end(), [&](const Pressure& a, const Pressure& b) {
        return std::pair(props[a.prop].centre().y, a.force) > std::pair(props[b.prop].centre().y, b.force);
    });
    for (Awake& prop : props) {
        if (prop.fixed) continue;
        prop.state.carrier = BodyId::none;
        prop.state.otherCarriers = {};
        prop.state.base = BodyId::none;
        prop.state.supported = false;
        prop.state.layer = 0;
    }
    chooseCarriers(props, fromTheFootUp);
    noteOtherCarriers(props, fromTheFootUp);

    for (std::size_t i = 0; i < props.size(); ++i) {
        PropState& prop = props[i].state;
        const PropState& was = earlier[i].state;
        if (prop.supported && (!was.supported || prop.carrier != was.carrier)) board(tick, prop, earlier[i]);
    }
}

}  // namespace ledge::sim
