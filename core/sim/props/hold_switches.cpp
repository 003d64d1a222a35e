#include "sim/props/hold_switches.h"

#include "sim/by_id.h"
#include "sim/pose.h"
#include "sim/props/starting_props.h"

namespace ledge::sim {
namespace {

/// px. Box2D lets a prop sink a little into the floor, which must not press a switch that is flush with that.
constexpr double pressingDepth = 0.1;

/// Whether the two boxes overlap along both of the second one's axes.
bool overlapsAlongAxesOf(const Body& first, const Pose& firstPose, const Body& second, const Pose& secondPose) {
    const Vec2 centre = first.box.centre();
    const Pose relative{centre, secondPose.undo(firstPose.apply(centre)) - centre, firstPose.angle - secondPose.angle};
    return overlaps(grown(boundsOf(first, relative), -pressingDepth), second.box);
}

bool presses(const Body& prop, const Pose& propPose, const Body& zone, const Pose& zonePose) {
    return propPose.present && zonePose.present && overlapsAlongAxesOf(prop, propPose, zone, zonePose) &&
           overlapsAlongAxesOf(zone, zonePose, prop, propPose);
}

const StartingPresses* pressesAfter(const World& world, const State& state, std::int64_t ticks) {
    // The age comes first, as `StartingProps` itself asks about tick 0 while it is being made.
    if (state.tick - state.respawnTick < ticks || !world.hasHoldSwitches()) return nullptr;
    const StartingProps* starting = world.startingProps();
    return starting != nullptr ? &starting->presses() : nullptr;
}

/// Visits the counters that props hold, other than those that `StartingPresses` does. Some come more than once.
void forEachCounterPressed(const World& world, const State& state, FunctionRef<void(CounterId)> visit) {
    const StartingProps* starting = world.startingProps();
    if (starting == nullptr || !world.hasHoldSwitches()) return;
    const auto findSwitches = [&](BodyId id) {
        const Body& prop = *world.find(id);
        const Pose pose = poseOf(world, state, prop);
        forEachSceneryBodyIn(world, state, boundsOf(prop, pose), [&](const Body& zone) {
            if (zone.heldCounter && presses(prop, pose, zone, poseOf(world, state, zone))) visit(*zone.heldCounter);
        });
    };
    for (const BodyId id : starting->presses().mayPress()) findSwitches(id);
    for (const PropState& prop : entriesOf(state))
        if (prop.mode == PropMode::awake || prop.mayPress || ridesTriggered(world, state, prop)) findSwitches(prop.id);

    // What has been triggered may be outside its reach, and so may its riders.
    forEachDisplaced(world, state, [&](const Body& body) {
        starting->forEachRider(body.id, [&](const PropState& rider) { findSwitches(rider.id); });
        if (!body.heldCounter) return;
        const Pose pose = poseOf(world, state, body);
        forEachPropNear(world, state, boundsOf(body, pose), [&](const Body& prop) {
            if (presses(prop, poseOf(world, state, prop), body, pose)) visit(*body.heldCounter);
        });
    });
}

/// Visits the counters that the prop holds by having no entry.
void forEachStillHeldBy(const StartingPresses* starting, const State& state, BodyId prop,
                        FunctionRef<void(CounterId)> visit) {
    const std::span entries = entriesOf(state);
    if (starting != nullptr && findById(entries, prop) == nullptr) starting->forEachHeldBy(prop, visit);
}

}  // namespace

StartingPresses::StartingPresses(const World& world, std::span<const PropState> parked) {
    if (!world.hasHoldSwitches()) return;
    const State atStart;
    for (const PropState& prop : parked) {
        const Body& body = *world.find(prop.id);
        const bool rides = prop.carrier != BodyId::none && world.find(prop.carrier)->canMove();
        bool mayPress = false;
        world.forEachReaching(prop.reach, [&](const Body& zone) {
            if (!zone.heldCounter) return;
            if (rides || zone.canMove()) {
                mayPress = true;
            } else if (presses(body, {.pivot = body.position}, zone, poseOf(world, atStart, zone))) {
                byCounter_.emplace_back(*zone.heldCounter, prop.id);
                byProp_.emplace_back(prop.id, *zone.heldCounter);
            }
        });
        if (mayPress) mayPress_.push_back(prop.id);
    }
    std::sort(byCounter_.begin(), byCounter_.end());
    std::sort(byProp_.begin(), byProp_.end());
    for (const auto& press : byCounter_)
        if (counters_.empty() || counters_.back() != press.first) counters_.push_back(press.first);
}

bool StartingPresses::holds(const State& state, CounterId counter) const {
    const std::span entries = entriesOf(state);
    auto press = std::lower_bound(byCounter_.begin(), byCounter_.end(), std::pair(counter, BodyId::none));
    for (; press != byCounter_.end() && press->first == counter; ++press)
        if (findById(entries, press->second) == nullptr) return true;
    return false;
}

void StartingPresses::forEachHeldBy(BodyId prop, FunctionRef<void(CounterId)> visit) const {
    auto press = std::lower_bound(byProp_.begin(), byProp_.end(), std::pair(prop, CounterId{}));
    for (; press != byProp_.end() && press->first == prop; ++press) visit(press->second);
}

const StartingPresses* pressesCounted(const World& world, const State& state) { return pressesAfter(world, state, 1); }

const StartingPresses* pressesSeen(const World& world, const State& state) { return pressesAfter(world, state, 2); }

void pressHoldSwitches(const World& world, State& state) {
    InlineVector<CounterId, 16> pressed;
    forEachCounterPressed(world, state, [&](CounterId counter) { pressed.append(counter); });
    for (const CounterId counter : pressed) state.counters.hold(counter);
}

bool isHeldByProp(const World& world, const State& state, CounterId counter) {
    const StartingPresses* starting = pressesCounted(world, state);
    bool isHeld = starting != nullptr && starting->holds(state, counter);
    forEachCounterPressed(world, state, [&](CounterId pressed) { isHeld = isHeld || pressed == counter; });
    return isHeld;
}

bool isNearHoldSwitch(const World& world, const PropState& prop) {
    bool isNear = false;
    if (world.hasHoldSwitches())
        world.forEachReaching(prop.reach, [&](const Body& body) { isNear = isNear || body.heldCounter; });
    return isNear;
}

void keepPressesSeen(const World& world, State& state, BodyId prop) {
    forEachStillHeldBy(pressesSeen(world, state), state, prop,
                       [&](CounterId counter) { state.counters.setSeen(counter, 1); });
}

void keepPresses(const World& world, State& state, BodyId prop) {
    keepPressesSeen(world, state, prop);
    forEachStillHeldBy(pressesCounted(world, state), state, prop,
                       [&](CounterId counter) { state.counters.hold(counter); });
}

}  // namespace ledge::sim
