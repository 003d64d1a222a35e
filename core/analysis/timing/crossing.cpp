#include "analysis/timing/crossing.h"

#include <algorithm>
#include <cmath>

#include "analysis/ranges.h"
#include "analysis/track_samples.h"
#include "sim/by_id.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "sim/triggers.h"

namespace ledge {
namespace {

constexpr double toehold = 0.5;  // px of the hero's box still on the ground at a brink
constexpr double mostTakeOffsOnAnEdge = 48;
constexpr std::int64_t samplesOfLap = 700;
constexpr std::int64_t samplesOfTrips = 50'000;
constexpr double mostPlacesOnTrack = 24;
constexpr std::size_t mostSetups = 2048;  // the places of triggered ancestors multiply

std::vector<Jump> jumpsToTry(const HeroSettings& hero, const sim::Body& from) {
    std::vector<Jump> jumps(standardJumps.begin(), standardJumps.end());
    jumps.push_back({0, false, Jump::Press::full});
    for (const int direction : {1, -1, 0}) {
        if (direction != 0) jumps.push_back({direction, true, Jump::Press::none});
        if (from.oneWay) jumps.push_back({direction, false, Jump::Press::drop});
        if (hero.airJumps > 0 || hero.dashDistance > 0)
            jumps.push_back({direction, direction != 0, Jump::Press::extended});
    }
    return jumps;
}

/// The most that the surface can lend a jump along each axis, px/s.
Vec2 topSpeedOf(const sim::World& world, const sim::Body& body) {
    const double own = surfaceSpeedOf(body);
    const auto samplesOf = [&](const sim::Body& moved) {
        return sampleTrack(world, moved, moved.isTriggered() ? samplesOfTrips : samplesOfLap);
    };
    const Rect moves = withMovesOfAncestors(world, body, tickMovesOn(world, body, samplesOf(body)), samplesOf);
    const Vec2 longest{std::max(-moves.left, moves.right()), std::max(-moves.top, moves.bottom())};
    return longest * world.settings().tickRate + Vec2{own, own};
}

/// Each state as it is, and with a triggered platform at each other place where it rests or, if `underWay`, passes.
std::vector<sim::State> withEachPlaceOf(const sim::World& world, const sim::Body& platform, bool underWay,
                                        const std::vector<sim::State>& states) {
    if (!platform.isTriggered()) return states;
    const std::vector<TrackSample> samples = sampleTrack(world, platform, samplesOfTrips);
    const double spacing =
        std::max(world.hero().size.y, length(boundsOf(platform.mover->track()).size()) / mostPlacesOnTrack);
    std::vector<Vec2> taken{samples.front().offset};
    std::vector<sim::State> all = states;
    const auto add = [&](const TrackSample& sample, double apart) {
        if (all.size() >= mostSetups || std::any_of(taken.begin(), taken.end(), [&](Vec2 offset) {
                return distance(offset, sample.offset) <= apart;
            }))
            return;
        taken.push_back(sample.offset);
        for (const sim::State& state : states)
            sim::triggeredEntry(all.emplace_back(state), platform.id).progress = sample.progress;
    };
    for (const TrackSample& sample : samples)
        if (sample.rests) add(sample, 0);
    for (const TrackSample& sample : samples)
        if (underWay) add(sample, spacing);
    return all;
}

/// Each state as it is and, if its counters keep the body away, with them set so that it is there.
std::vector<sim::State> withConditionsMet(const sim::World& world, const sim::Body& body,
                                          const std::vector<sim::State>& states) {
    const std::span clocks = world.clocks();
    std::vector<sim::State> all = states;
    for (const sim::State& state : states) {
        sim::State met = state;
        for (const sim::Body* member : lineageOf(world, body)) {
            if (!member->when) continue;
            for (const sim::CounterRange& range : *member->when)
                if (sim::findById(clocks, range.counter) == nullptr)
                    met.counters.set(range.counter,
                                     std::clamp(met.counters[range.counter].value, range.least, range.most));
        }
        met.counters.beginTick();
        if (met.counters.entries != state.counters.entries) all.push_back(met);
    }
    return all;
}

/// Feet within this are on or over the body.
Rect grownByHero(const Rect& box, const HeroSettings& hero) {
    return grown(box, hero.size.x / 2 + hero.stepHeight + hero.cornerNudge);
}

}  // namespace

CrossingFinder::CrossingFinder(const sim::World& world, const sim::Body& from, const sim::Body& to,
                               std::int64_t respawnTick)
    : world_(world), from_(from), to_(to), jumps_(jumpsToTry(world.hero(), from)) {
    sim::State start = sim::start(world);
    start.respawnTick = respawnTick;
    setups_ = withConditionsMet(world, to, withConditionsMet(world, from, {start}));
    for (const sim::Body* member : lineageOf(world, to))
        if (!lineageOf(world, from).contains(member)) setups_ = withEachPlaceOf(world, *member, false, setups_);
    for (const sim::Body* member : lineageOf(world, from)) setups_ = withEachPlaceOf(world, *member, true, setups_);

    const HeroSettings& hero = world.hero();
    const Vec2 lent = topSpeedOf(world, from);
    const double jumps = 1 + hero.airJumps;
    const double height = std::max(hero.jumpHeight, from.bounce);
    const double riseSeconds =
        jumps * (std::sqrt(2 * height / hero.gravity) + (hero.jumpEasing ? hero.jumpTime : 0)) + lent.y / hero.gravity;
    rise_ = jumps * height + lent.y * riseSeconds;

    const double drop = std::max(0.0, to.reach.bottom() - from.reach.top + rise_);
    const double fallSeconds = std::sqrt(2 * drop / hero.gravity) + drop / hero.maxFallSpeed;
    const double unhindered = riseSeconds + fallSeconds + hero.dashTime + world.secondsAt(2);
    flightSeconds_ = std::min(unhindered, longestFlight);
    range_ = (hero.runSpeed + lent.x) * flightSeconds_ + hero.dashDistance + hero.size.x;
}

std::optional<Crossing> CrossingFinder::find(std::int64_t tick) {
    for (sim::State& setup : setups_) {
        setup.tick = tick;
        if (const std::optional<Crossing> crossing = findIn(setup)) return crossing;
    }
    return std::nullopt;
}

std::optional<Crossing> CrossingFinder::findIn(const sim::State& state) {
    const Rect target = sweepOfTarget(state);
    for (const TakeOff& takeOff : takeOffs(state, target)) {
        const std::optional<sim::State> standing = standingAt(world_, state, takeOff.feet);
        if (!standing || standing->hero.on != from_.id) continue;
        for (const Jump jump : jumps_) {
            if (jump.press == Jump::Press::none && jump.direction != takeOff.brink) continue;
            if (!lands(*standing, jump, target)) continue;
            lastFeet_ = takeOff.feet;
            return Crossing{takeOff.feet, jump, !state.triggered.empty() || !state.counters.entries.empty()};
        }
    }
    return std::nullopt;
}

Rect CrossingFinder::airspace() const {
    const Rect both = united(from_.reach, to_.reach);
    const double left = std::max(both.left, std::max(from_.reach.left, to_.reach.left) - range_);
    const double right = std::min(both.right(), std::min(from_.reach.right(), to_.reach.right()) + range_);
    return rectBetween({left, from_.reach.top - rise_ - world_.hero().size.y}, {right, both.bottom()});
}

/// Where feet may meet the other surface during a flight that starts in that state.
Rect CrossingFinder::sweepOfTarget(sim::State state) const {
    const std::int64_t tick = state.tick;
    Rect sweep = sim::boundsOf(to_, sim::poseOf(world_, state, to_));
    if (to_.followsTrigger) sweep = united(sweep, to_.reach);
    for (; world_.secondsAt(state.tick - tick) <= flightSeconds_; ++state.tick)
        sweep = united(sweep, sim::boundsOf(to_, sim::poseOf(world_, state, to_)));
    return grownByHero(sweep, world_.hero());
}

std::vector<CrossingFinder::TakeOff> CrossingFinder::takeOffs(const sim::State& state, const Rect& target) const {
    const HeroSettings& hero = world_.hero();
    const double overhang = std::max(0.0, hero.size.x / 2 - toehold);
    std::vector<TakeOff> found;
    for (const FloorEdge& edge : floorEdgesOf(world_, state, from_)) {
        const auto add = [&](double x, int brink) {
            const std::optional<Vec2> feet = feetOn(edge, x, hero);
            if (feet && x >= target.left - range_ && x <= target.right() + range_ && feet->y - rise_ <= target.bottom())
                found.push_back({*feet, brink});
        };
        add(edge.left.x - overhang, -1);
        add(edge.right.x + overhang, 1);

        // From the very ends too, since a flush neighbour holds a hero that overhangs.
        const double left = std::max(edge.left.x + toehold, target.left - range_);
        const double right = std::min(edge.right.x - toehold, target.right() + range_);
        if (left >= right) continue;
        const double spacing = std::max(hero.size.x, std::min(to_.box.width, hero.jumpHeight) / 3);
        const int gaps = static_cast<int>(std::min(std::ceil((right - left) / spacing), mostTakeOffsOnAnEdge));
        for (int gap = 0; gap <= gaps; ++gap)
            add(std::lerp(left, right, static_cast<double>(gap) / gaps), gap == 0 ? -1 : gap == gaps ? 1 : 0);
    }
    std::sort(found.begin(), found.end(), [this](const TakeOff& a, const TakeOff& b) {
        return distance(a.feet, lastFeet_) < distance(b.feet, lastFeet_);
    });
    return found;
}

bool CrossingFinder::lands(const sim::State& standing, Jump jump, const Rect& target) const {
    Flight flight(world_, standing, jump);
    const sim::State& state = flight.state();
    while (flight.step()) {
        const double secondsLeft = flightSeconds_ - world_.secondsAt(state.tick - standing.tick);
        if (isHopeless(state.hero, jump, target, secondsLeft)) return false;
    }
    return state.hero.on == to_.id && !state.hero.isDead();
}

bool CrossingFinder::isHopeless(const sim::Hero& hero, Jump jump, const Rect& target, double secondsLeft) const {
    const HeroSettings& settings = world_.hero();
    const bool extended = jump.press == Jump::Press::extended;
    if (hero.fall > 0 && hero.feet.y > target.bottom() && !(extended && hero.airJumpsUsed < settings.airJumps))
        return true;

    const double gap = std::clamp(hero.feet.x, target.left, target.right()) - hero.feet.x;
    if (gap == 0) return false;
    const double side = gap > 0 ? 1 : -1;
    const double steered = jump.direction * side > 0 ? settings.runSpeed : 0;
    const double closing = std::max(hero.carried.x * side, 0.0) + std::max(steered, hero.run * side);
    return std::abs(gap) > closing * secondsLeft + (extended ? settings.dashDistance : 0);
}

}  // namespace ledge
