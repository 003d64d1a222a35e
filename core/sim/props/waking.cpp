#include "sim/props/waking.h"

#include <unordered_map>

#include "sim/by_id.h"
#include "sim/collision/obstacles.h"
#include "sim/nearby.h"
#include "sim/props/carriers.h"
#include "sim/props/scenery_changes.h"
#include "sim/props/starting_props.h"

namespace ledge::sim {
namespace {

/// px that something must go into a parked prop to wake it. Less lets it slide along a flush wall.
constexpr double wakingDepth = 0.05;
/// px/s sideways at which a prop wakes the buried ones beside it.
constexpr double knockingSpeed = 50;

bool isDisturbed(const Tick& tick, const PropState& prop) {
    const Body& body = *tick.world.find(prop.id);
    if (const Body* carrier = tick.world.find(prop.carrier)) {
        const Move ride = moveOf(tick.world, tick.before, tick.state, *carrier);
        if (ride.leapt || !ride.to.present || ride.turn() != 0) return true;
    }
    if (isScraped(tick, prop)) return true;
    const Move own = moveOf(tick.world, tick.before, tick.state, body);
    const Rect box = boundsOf(body, own.from);
    const Vec2 base{box.centre().x, box.bottom()};
    const Rect area = own.bounds();

    Moves near;
    gatherMoves(tick.world, tick.before, tick.state, area, near);
    Obstacles obstacles(box.size());
    const bool isFirstOfLife = tick.before.tick == tick.before.respawnTick;
    for (const Move& move : near) {
        // A ladder that comes to stand on the one under the prop takes away that one's top.
        const bool appears = (move.body->isConditional || move.body->followsWhile) &&
                             (move.body->blocks() || move.body->can.isLadder) && (move.leapt || isFirstOfLife);
        const bool together = move.turn() == 0 && distance(move.travel(), own.travel()) < touchDepth / 8;
        if (move.body->isSurface() && (appears || !together))
            obstacles.add(*move.body, move.to, move.travelOf(box.centre()), area);
    }
    if (own.travel().x != 0) obstacles.addSides(tick.world.settings().bounds, area);
    return std::any_of(obstacles.begin(), obstacles.end(), [&](const Obstacle& obstacle) {
        return obstacle.entry(obstacle.local(base, 0), own.travel() - obstacle.motion, wakingDepth).has_value();
    });
}

/// Visits the parked props that something may be about to disturb. Some come more than once.
void forEachAtRisk(const Tick& tick, FunctionRef<void(const PropState&)> visit) {
    const std::span entries = entriesOf(tick.state);
    for (const PropState& prop : tick.world.startingProps()->exposed())
        if (findById(entries, prop.id) == nullptr) visit(prop);
    for (const PropState& prop : entries)
        if (prop.mode == PropMode::parked && !prop.sheltered) visit(prop);

    forEachDisplaced(tick.world, tick.state, [&](const Body& body) {
        if (!body.isSurface() && !body.parts) return;
        const Move move = moveOf(tick.world, tick.before, tick.state, body);
        const bool turnsAsEver = body.parent == BodyId::none && !body.isSeesaw();
        if (!move.leapt && move.travel() == Vec2{} && (move.turn() == 0 || turnsAsEver)) return;
        forEachPropStateNear(tick.world, tick.state, move.bounds(), [&](const PropState& prop) {
            if (prop.mode == PropMode::parked) visit(prop);
        });
    });
}

Awake awaken(const Tick& tick, const Shoves& shoves, const PropState& state) {
    const Body& body = *tick.world.find(state.id);
    Awake prop{.body = &body, .state = state, .wasParked = state.mode == PropMode::parked};
    if (prop.wasParked) prop.state = woken(tick.world, tick.before, body, state);
    handOverVelocity(tick, prop);
    for (const Shove& shove : shoves)
        if (shove.prop == body.id && (!prop.shove || shove.speed > prop.shove->speed)) prop.shove = shove;

    const double pushed = prop.shove ? std::abs(prop.shove->speed) : 0;
    const double margin = 2 + (prop.rimSpeed() + pushed + tick.world.hero().gravity * tick.dt) * tick.dt;
    const Rect box = boundsOf(body, prop.pose());
    prop.area = grown(swept(box, rectBetween({}, prop.state.velocity * tick.dt)), margin);
    return prop;
}

/// Which of the buried props that it can touch an awake prop wakes. It never wakes those that it lies on.
enum class Waking : std::uint8_t {
    none,
    above,
    aboveAndBeside,
    wholeRow  // and those wake theirs, as a push must go through them all at once
};

Waking wakingBy(const Tick& tick, const Awake& prop) {
    const bool isRammed = prop.state.forced != Vec2{} && isScraped(tick, prop.state);
    if (prop.shove || isRammed || (prop.wasParked && !prop.runsIntoHero)) return Waking::wholeRow;
    if (prop.state.stay.seconds > 0) return Waking::none;
    return std::abs(prop.state.velocity.x - prop.state.carried.x) < knockingSpeed ? Waking::above
                                                                                  : Waking::aboveAndBeside;
}

bool wakesBuried(const Awake& prop, Waking waking, const Rect& buried) {
    return waking != Waking::none &&
           prop.centre().y > (waking == Waking::above ? buried.centre().y + buried.height / 4 : buried.top);
}

/// All that a parked prop covers on this tick.
Rect placeOf(const Tick& tick, const PropState& prop) {
    if (prop.carrier == BodyId::none) return prop.reach;
    return moveOf(tick.world, tick.before, tick.state, *tick.world.find(prop.id)).bounds();
}

/// Adds the parked props that the awake ones can touch, and those that these can touch in turn. A buried one that is
/// not woken is added as `fixed`, and the search stops there.
void wakeNeighbours(const Tick& tick, std::vector<Awake>& awake) {
    const std::span entries = entriesOf(tick.state);
    std::vector<const PropState*> parked;
    std::vector<Rect> places;
    for (const PropState& prop : entries) {
        if (prop.mode != PropMode::parked) continue;
        parked.push_back(&prop);
        places.push_back(placeOf(tick, prop));
    }
    const RectIndex index(places);

    std::unordered_map<BodyId, std::size_t> positions;  // in `awake`, of those that were parked
    std::vector<std::pair<std::size_t, Waking>> queue;
    for (std::size_t i = 0; i < awake.size(); ++i) {
        if (awake[i].wasParked) positions.emplace(awake[i].body->id, i);
        queue.emplace_back(i, wakingBy(tick, awake[i]));
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
        const std::size_t waker = queue[next].first;
        const Waking waking = queue[next].second;
        // What lay on it a tick ago counts too, as it may have been knocked out from under that.
        const Rect area = awake[waker].state.stay.seconds == 0 ? united(awake[waker].area, awake[waker].state.reach)
                                                               : awake[waker].area;
        const auto meet = [&](const PropState& other, const Rect& place) {
            if (!touches(place, area)) return;
            const auto [entry, isNew] = positions.try_emplace(other.id, awake.size());
            if (isNew) awake.emplace_back(awaken(tick, {}, other)).fixed = true;
            Awake& prop = awake[entry->second];
            if (!prop.fixed || (other.buried && !wakesBuried(awake[waker], waking, place))) return;
            prop.fixed = false;
            queue.emplace_back(entry->second, waking == Waking::wholeRow ? waking : Waking::none);
        };
        index.query(area, [&](std::uint32_t i) { meet(*parked[i], places[i]); });
        tick.world.startingProps()->forEachNear(tick.world, tick.state, area, [&](const PropState& prop) {
            if (findById(entries, prop.id) == nullptr) meet(prop, placeOf(tick, prop));
        });
    }
}

}  // namespace

std::vector<Awake> wakeProps(const Tick& tick, std::span<const BodyId> runIntoHero) {
    InlineVector<BodyId, 32> disturbed;
    forEachAtRisk(tick, [&](const PropState& prop) {
        if (isDisturbed(tick, prop)) disturbed.append(prop.id);
    });
    forEachPropByChangedScenery(tick, [&](const PropState& prop) { disturbed.append(prop.id); });
    const Shoves shoves = shovesOf(tick);
    const auto disturb = [&](BodyId id) {
        if (propStateOf(tick.world, tick.state, *tick.world.find(id)).mode == PropMode::parked) disturbed.append(id);
    };
    for (const Shove& shove : shoves) disturb(shove.prop);
    for (const BodyId id : runIntoHero) disturb(id);
    std::sort(disturbed.begin(), disturbed.end());

    std::vector<Awake> awake;
    for (const BodyId id : std::span(disturbed.begin(), std::unique(disturbed.begin(), disturbed.end())))
        awake.push_back(awaken(tick, shoves, propStateOf(tick.world, tick.state, *tick.world.find(id))));
    for (const PropState& prop : entriesOf(tick.state))
        if (prop.mode == PropMode::awake) awake.push_back(awaken(tick, shoves, prop));
    if (awake.empty()) return awake;

    for (Awake& prop : awake)
        prop.runsIntoHero = std::find(runIntoHero.begin(), runIntoHero.end(), prop.body->id) != runIntoHero.end();
    wakeNeighbours(tick, awake);
    std::sort(awake.begin(), awake.end(), [](const Awake& a, const Awake& b) { return a.state.id < b.state.id; });
    return awake;
}

}  // namespace ledge::sim
