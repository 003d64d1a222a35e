#include "analysis/tuning/adjustment_list.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "analysis/tuning/round_values.h"
#include "motion/motion_edits.h"

namespace ledge::tuning {
namespace {

constexpr double mostFactor = 4;         // on a pace, or on the hero's speed or jump
constexpr double mostJumpRanges = 6;     // that an edge or the end of a track moves
constexpr double mostWaitAdded = 8;      // s
constexpr double waitOfSizeOne = 2;      // s
constexpr double finestWait = 0.05;      // s
constexpr double finestPhase = 0.01;     // share of a period
constexpr double finestShare = 0.05;     // of a pace
constexpr double stepsInJumpRange = 32;  // at the finest
constexpr double groupFactor = 1.5;      // on the size of a change to several platforms
constexpr double tiltFactor = 2;         // on that of one which tilts a level or an upright track
constexpr int mostAirJumpsAdded = 3;

/// Platforms that differ only in phase, such as the cars of a wheel. They are tuned together, so that they stay in
/// formation. Most platforms are alone in theirs.
using PlatformGroup = std::vector<const Object*>;

bool shareTrack(const Object& a, const Object& b) {
    if (!phaseOf(a.placement.motion) || a.shape != b.shape || a.role != b.role) return false;
    Placement other = b.placement;
    setPhase(other.motion, phaseOf(a.placement.motion).value_or(0));
    return other == a.placement;
}

/// Turns each field that it is told of into an adjustment for each direction.
class AdjustmentList {
public:
    AdjustmentList(const sim::World& world, PlatformGroup group)
        : group_(std::move(group)), jumpRange_(jumpRangeOf(world)) {}

    double jumpRange() const { return jumpRange_; }

    /// A length that may go from `from` to each of those limits. `scale` is the change in px whose size is 1.
    void addLength(const TunableField& field, double from, std::initializer_list<double> limits, double scale) {
        for (const double limit : limits)
            add(field, roundValues(from, limit, jumpRange_ / stepsInJumpRange, Rounding::binary),
                [&](double value) { return std::abs(value - from) / scale; });
    }

    void addTrackEnd(const TunableField& field, double from, double least = -limits::coordinate, double weight = 1) {
        const double most = mostJumpRanges * jumpRange_ / weight;
        addLength(field, from, {from + most, std::max(least, from - most)}, jumpRange_ / weight);
    }

    void addFactor(const TunableField& field, double finest, Rounding rounding) {
        const double from = field.value.number();
        for (const double limit : {from * mostFactor, from / mostFactor})
            add(field, roundValues(from, limit, finest, rounding),
                [&](double value) { return std::max(value / from, from / value) - 1; });
    }

    void addPace(const std::string& key, double from, std::string name, std::string_view unit) {
        addFactor({ChangeKind::pace, "motion." + key, from, std::move(name), unit}, from * finestShare,
                  Rounding::decimal);
    }

    /// With no `seconds` it waits for ever, and can only wait less.
    void addWait(const std::string& key, std::optional<double> seconds, std::string name) {
        const TunableField field{ChangeKind::wait, "motion." + key, seconds ? *seconds : Value(), std::move(name),
                                 " s"};
        const double from = seconds.value_or(mostWaitAdded);
        for (const double limit : {seconds ? from + mostWaitAdded : from, 0.0})
            add(field, roundValues(from, limit, finestWait, Rounding::decimal),
                [&](double value) { return std::abs(value - from) / waitOfSizeOne; });
    }

    void addPhase(double from, bool repeats) {
        for (const double limit : {repeats ? from + 0.5 : 1 - finestPhase, repeats ? from - 0.5 : 0})
            add({ChangeKind::phase, "motion.phase", from, "the phase"},
                roundValues(from, limit, finestPhase, Rounding::decimal),
                [&](double value) { return std::abs(value - from); });
    }

    void add(const TunableField& field, const std::vector<double>& values, FunctionRef<double(double)> sizeOf) {
        if (values.empty()) return;
        Adjustment& adjustment = all_.emplace_back(Adjustment{group_, field, {}});
        adjustment.steps.reserve(values.size());
        for (const double value : values)
            adjustment.steps.push_back({value, sizeOf(value) * (group_.size() > 1 ? groupFactor : 1)});
    }

    std::vector<Adjustment> take() { return std::move(all_); }

private:
    PlatformGroup group_;
    double jumpRange_;  // px
    std::vector<Adjustment> all_;
};

/// Lists the fields of each kind of motion.
struct MotionFields {
    AdjustmentList& list;
    Mount mount;
    Rect track;  // holds its offsets
    Rect near;   // the offsets at which the platform touches the area

    void operator()(Still /*still*/) const {}

    void operator()(const Path& path) const {
        const bool isTriggered = path.start == Start::onBoard || path.start == Start::onSwitch;
        const std::size_t count = path.nodes.size();
        const std::size_t legs = path.repeat == Repeat::cycle ? count : count - 1;
        bool usesSpeed = false;
        for (std::size_t index = 0; index < count; ++index) {
            const PathNode& node = path.nodes[index];
            const std::string key = "nodes." + std::to_string(index);
            const std::string name = "node " + std::to_string(index);
            if (index < legs && touches(near, rectBetween(node.at, path.nodes[(index + 1) % count].at))) {
                if (node.time) list.addPace(key + ".time", *node.time, "the time from " + name, " s");
                if (node.speed) list.addPace(key + ".speed", *node.speed, "the speed from " + name, " px/s");
            }
            usesSpeed = usesSpeed || (index < legs && !node.time && !node.speed);
            if (!contains(near, node.at)) continue;

            // A gate that is moved out of its doorway needs no switch, and is no gate any more.
            const bool waitsForSwitch = path.start == Start::onSwitch || path.start == Start::whileTrue;
            if (index > 0 || !waitsForSwitch) addPoint(key, node.at, name);
            const bool isEnd = index == 0 || index == legs;
            if (!path.turnsBack() && !(isEnd && (isTriggered || path.repeat == Repeat::once)))
                list.addWait(key + ".wait", node.wait, "the wait at " + name);
        }
        if (path.period || usesSpeed) addPeriodOrSpeed(path.period, path.speed);
        if (path.hasPhase()) list.addPhase(path.phase, path.repeat != Repeat::once);
        if (isTriggered) list.addWait("delay", path.delay, "the delay");
        if (isTriggered && path.repeat == Repeat::pingPong) addReturn(path.returnAfter);
    }

    void operator()(const Ellipse& ellipse) const {
        const Value radii = Items{ellipse.radii.x, ellipse.radii.y};
        list.addTrackEnd({ChangeKind::trackEnd, "motion.radii", radii, "the radius across", " px", 0}, ellipse.radii.x,
                         ellipse.radii.x / mostFactor);
        list.addTrackEnd({ChangeKind::trackEnd, "motion.radii", radii, "the radius upwards", " px", 1}, ellipse.radii.y,
                         ellipse.radii.y / mostFactor);
        addPeriodOrSpeed(ellipse.speed ? std::nullopt : std::optional(ellipse.period), ellipse.speed.value_or(0));
        list.addPhase(ellipse.phase, true);
    }

    void operator()(const Looping& looping) const {
        const auto [low, high] = spanOf(looping, mount);
        const Value span = Items{low, high};
        const bool isSideways = wayOf(looping.direction).x != 0;
        const auto addEnd = [&](int element, double end, const char* name) {
            const Vec2 offset = isSideways ? Vec2{end - mount.position.x, 0} : Vec2{0, end - mount.position.y};
            if (contains(near, offset))
                list.addTrackEnd({ChangeKind::trackEnd, "motion.span", span, name, " px", element}, end);
        };
        addEnd(0, low, isSideways ? "the left end" : "the top end");
        addEnd(1, high, isSideways ? "the right end" : "the bottom end");
        addPeriodOrSpeed(looping.period, looping.speed);
        list.addPhase(looping.phase, true);
    }

    void operator()(const Vanishing& vanishing) const {
        list.addWait("delay", vanishing.delay, "the delay");
        addReturn(vanishing.returnAfter);
        if (vanishing.speed > 0) addPeriodOrSpeed(std::nullopt, vanishing.speed);
    }

    void operator()(const Falling& falling) const {
        addPeriodOrSpeed(std::nullopt, falling.speed);
        list.addPace("riseSpeed", falling.riseSpeed.value_or(falling.speed), "the rising speed", " px/s");
        const TunableField depth{ChangeKind::trackEnd, "motion.depth", falling.depth ? *falling.depth : Value(),
                                 "the depth", " px"};
        if (falling.depth)
            list.addTrackEnd(depth, *falling.depth, 0);
        else
            list.addLength(depth, std::min(mount.dropOutOfSight(), 2 * list.jumpRange()), {0}, list.jumpRange());
    }

    void operator()(const Elevator& elevator) const {
        for (std::size_t index = 0; index < elevator.floors.size(); ++index)
            if (const Vec2 at = elevator.floors[index].at; contains(near, at))
                addPoint("floors." + std::to_string(index), at, "floor " + std::to_string(index));
        addPeriodOrSpeed(std::nullopt, elevator.speed);
        list.addWait("delay", elevator.delay, "the delay");
    }

    void operator()(const Pendulum& pendulum) const {
        addPeriodOrSpeed(pendulum.period, 0);
        list.addPhase(pendulum.phase, true);
    }

    void operator()(const Seesaw& seesaw) const { list.addPace("speed", seesaw.speed, "the speed", " deg/s"); }

    void addPoint(const std::string& key, Vec2 at, const std::string& name) const {
        for (const int axis : {0, 1}) {
            const bool tiltsTrack = (axis == 0 ? track.width : track.height) == 0;
            list.addTrackEnd({ChangeKind::trackEnd, "motion." + key + ".at", Items{at.x, at.y}, name, " px", axis},
                             axis == 0 ? at.x : at.y, -limits::coordinate, tiltsTrack ? tiltFactor : 1);
        }
    }

    void addPeriodOrSpeed(std::optional<double> period, double speed) const {
        period ? list.addPace("period", *period, "the period", " s")
               : list.addPace("speed", speed, "the speed", " px/s");
    }

    void addReturn(std::optional<double> seconds) const { list.addWait("returnAfter", seconds, "the time to return"); }
};

/// The offsets of its own motion at which a platform touches the area, wherever its ancestors may take it.
Rect offsetsTouching(const sim::World& world, const Object& platform, const Rect& area) {
    if (platform.hasParent()) return grown({}, limits::coordinate);
    const Rect box = world.find(platform.id)->box;
    return swept(area, {-box.right(), -box.bottom(), box.width, box.height});
}

/// The platforms among those bodies, each with all that share its track.
std::vector<PlatformGroup> platformGroupsOf(const Level& level, const std::vector<sim::BodyId>& bodies) {
    std::vector<PlatformGroup> groups;
    std::vector<const Object*> others;
    const auto joinsGroup = [&](const Object& platform) {
        const auto group = std::ranges::find_if(
            groups, [&](const PlatformGroup& each) { return shareTrack(*each.front(), platform); });
        if (group != groups.end()) group->push_back(&platform);
        return group != groups.end();
    };
    for (const Object& object : level.objects) {
        if (!std::holds_alternative<Platform>(object.role)) continue;
        if (std::ranges::count(bodies, sim::bodyIdOf(object.id)) == 0)
            others.push_back(&object);
        else if (!joinsGroup(object))
            groups.push_back({&object});
    }
    for (const Object* other : others) joinsGroup(*other);
    return groups;
}

std::vector<Adjustment> adjustmentsOf(const sim::World& world, const PlatformGroup& group, const Rect& area) {
    const Object& platform = *group.front();
    const sim::Body& body = *world.find(platform.id);
    AdjustmentList list(world, group);

    // More of what only kills never helps, and nor does less of what only carries.
    const Vec2 size = std::get<TopBox>(platform.shape).size;
    const double widest = body.harmful ? size.x : size.x + 2 * mostJumpRanges * list.jumpRange();
    const double narrowest = body.harmful || body.blocks() ? size.x / mostFactor : size.x;
    list.addLength({ChangeKind::width, "size", Items{size.x, size.y}, "", " px", 0}, size.x, {widest, narrowest},
                   1.5 * list.jumpRange());

    std::visit(MotionFields{list, mountOf(platform, world.settings().bounds), body.mover ? body.mover->reach() : Rect(),
                            offsetsTouching(world, platform, area)},
               platform.placement.motion);
    return list.take();
}

/// Ground reaches out or gets lower, and a hazard draws back.
std::vector<Adjustment> edgeAdjustmentsOf(const sim::World& world, const Object& object, const Rect& rect,
                                          const Rect& area) {
    AdjustmentList list(world, {&object});
    const Value whole = Items{rect.left, rect.top, rect.width, rect.height};
    const auto addEdge = [&](int element, const char* name, double by) {
        const double from = whole.items()[element].number();
        list.addLength({ChangeKind::edge, "rect", whole, name, " px", element}, from, {from + by}, list.jumpRange());
    };
    const double mostLost = 1 - 1 / mostFactor;
    const double outwards = object.can().kills ? -mostLost * rect.width : mostJumpRanges * list.jumpRange();
    const bool isLeftNear = contains(area, rect.topLeft());
    const bool isRightNear = contains(area, {rect.right(), rect.top});
    if (isLeftNear) addEdge(0, "the left edge", -outwards);
    if (isRightNear) addEdge(2, "the right edge", outwards);
    if (isLeftNear || isRightNear) addEdge(1, "the top", mostLost * rect.height);
    return list.take();
}

}  // namespace

std::vector<Adjustment> platformAdjustments(const Level& level, const Spot& spot) {
    std::vector<Adjustment> all;
    for (const PlatformGroup& group : platformGroupsOf(level, spot.suspects))
        std::ranges::move(adjustmentsOf(spot.world, group, spot.focus), std::back_inserter(all));
    return all;
}

std::vector<Adjustment> edgeAdjustments(const Level& level, const Spot& spot) {
    std::vector<Adjustment> all;
    for (const Object& object : level.objects) {
        const Rect* rect = std::get_if<Rect>(&object.shape);
        if (rect != nullptr && !object.hasMotion() && !object.hasParent() && !object.can().isLadder &&
            std::ranges::count(spot.suspects, sim::bodyIdOf(object.id)) > 0)
            std::ranges::move(edgeAdjustmentsOf(spot.world, object, *rect, spot.focus), std::back_inserter(all));
    }
    return all;
}

std::vector<Adjustment> heroAdjustments(const Level& level, const Spot& spot) {
    const HeroSettings& hero = level.settings.hero;
    AdjustmentList list(spot.world, {});
    if (hero.jumpHeight > 0)
        list.addFactor({ChangeKind::jumpHeight, "hero.jumpHeight", hero.jumpHeight, "the jump height", " px"},
                       std::max(hero.jumpHeight * finestShare / 2, hero.size.y / stepsInJumpRange), Rounding::binary);
    else
        list.addLength({ChangeKind::jumpHeight, "hero.jumpHeight", 0, "the jump height", " px"}, 0,
                       {mostFactor * HeroSettings().jumpHeight}, HeroSettings().jumpHeight);
    list.addFactor({ChangeKind::runSpeed, "hero.runSpeed", hero.runSpeed, "the run speed", " px/s"},
                   hero.runSpeed * finestShare / 2, Rounding::decimal);
    list.add({ChangeKind::airJumps, "hero.airJumps", hero.airJumps, "the air jumps"},
             roundValues(hero.airJumps, hero.airJumps + mostAirJumpsAdded, 1, Rounding::binary),
             [&](double count) { return count - hero.airJumps; });
    return list.take();
}

}  // namespace ledge::tuning
