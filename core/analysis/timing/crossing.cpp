#include "analysis/timing/crossing.h"

#include <algorithm>
#include <cmath>

#include "analysis/flight_envelope.h"
#include "analysis/ranges.h"
#include "analysis/timing/cycle.h"
#include "analysis/timing/setups.h"
#include "analysis/track_samples.h"
#include "sim/hero/portals.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge {
namespace {

constexpr double toehold = 0.5;  // px of the hero's box still on the ground at a brink
constexpr double mostTakeOffsOnAnEdge = 48;
constexpr std::int64_t samplesOfLap = 700;
constexpr std::int64_t samplesOfTrips = 50'000;
constexpr int ticksBetweenChecks = 4;  // of whether a flight can still arrive
constexpr double deepestWallJump = 3;  // jump heights below both surfaces

/// The jumps that only make a difference at a brink, since elsewhere the hero could as well take off from further on.
void addSkilledJumps(const HeroSettings& hero, int direction, std::vector<Jump>& jumps) {
    using Press = Jump::Press;
    if (hero.coyoteTime > 0)
        for (const double delay : {longestFlight, hero.coyoteTime / 2})
            jumps.push_back({direction, true, Press::late, delay});

    const double rise = hero.jumpEasing ? hero.jumpTime : std::sqrt(2 * hero.jumpHeight / hero.gravity);  // s
    const auto addAimed = [&](bool running, Press press, std::initializer_list<double> sharesOfRise) {
        for (const double share : sharesOfRise) jumps.push_back({direction, running, press, 0, share * rise});
    };
    addAimed(true, Press::full, {0.25, 0.5, 0.75, 1.25});
    addAimed(false, Press::full, {0.25, 0.5});
    addAimed(true, Press::none, {0.1, 0.5});
    if (hero.airJumps > 0 || hero.dashDistance > 0) addAimed(true, Press::extended, {0.5, 1.5});

    if (!hero.wallJump) return;
    for (const Jump::Walls walls : {Jump::Walls::zigzagged, Jump::Walls::climbed})
        jumps.push_back({.direction = direction, .running = true, .walls = walls});
}

/// The plain ones come first.
std::vector<Jump> jumpsToTry(const HeroSettings& hero, const sim::Body& from, bool maySwim, bool mayMeetDoor) {
    using Press = Jump::Press;
    std::vector<Jump> jumps(standardJumps.begin(), standardJumps.end());
    jumps.push_back({0, false, Press::full});
    for (const int direction : {1, -1, 0}) {
        if (direction != 0) jumps.push_back({direction, true, Press::none});
        if (from.oneWay) jumps.push_back({direction, false, Press::drop});
        if (hero.airJumps > 0 || hero.dashDistance > 0 || maySwim)
            jumps.push_back({direction, direction != 0, Press::extended});
        if (mayMeetDoor) jumps.push_back({.direction = direction, .running = direction != 0, .entersDoors = true});
    }
    if (mayMeetDoor) jumps.push_back({.direction = 0, .press = Press::none, .entersDoors = true});
    if (maySwim) jumps.push_back({0, false, Press::extended, 0, 0.0});
    for (const int direction : {1, -1}) addSkilledJumps(hero, direction, jumps);
    return jumps;
}

bool isOnlyForBrinks(const Jump& jump) {
    const bool walksOff = jump.press == Jump::Press::none || jump.press == Jump::Press::late;
    return jump.direction != 0 && (walksOff || jump.aimsAfter || jump.walls != Jump::Walls::ignored);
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

}  // namespace

CrossingFinder::CrossingFinder(const sim::World& world, const sim::Body& from, const sim::Body& to,
                               std::int64_t respawnTick)
    : world_(world), from_(from), to_(to), abilities_(world.settings()), plainAbilities_(abilities_) {
    const Vec2 size = world.hero().size;
    const Vec2 lent = topSpeedOf(world, from);
    const Boost boost{lent.x, lent.y, from.bounce};
    const Rect footing = feetTouching(united(from.reach, rangeOf(world, from)), size);
    plainAbilities_ = abilities_ = abilitiesFrom(world, AbilityMap(world), footing, boost);
    plainAbilities_.hero.airJumps = 0;
    plainAbilities_.hero.dashDistance = 0;

    const FlightEnvelope envelope(abilities_, boost);
    const double drop = std::max(0.0, to.reach.bottom() + size.y - from.reach.top);
    rise_ = envelope.height();
    flightSeconds_ = std::min(envelope.secondsAbove(drop), longestFlight);
    range_ = envelope.rangeAt(drop) + size.x;

    std::vector<const sim::Body*> helpers;
    bool maySwim = false;
    bool mayMeetDoor = false;
    const Rect airspace = envelope.airspaceFrom(footing, world.settings().bounds.bottom());
    world.forEachReaching(swept(airspace, sim::heroBox(world.hero(), {})), [&](const sim::Body& body) {
        const Rect feet = feetTouching(body.reach, size);
        const bool isAid = body.can.teleports || body.can.isStompable || liftsHero(body);
        if (!(isAid || body.can.changesHero) || !envelope.reaches(footing, feet)) return;
        helpers.push_back(&body);
        if (!isAid) return;
        aids_.push_back({&body, feet});
        maySwim = maySwim || liftsHero(body);
        mayMeetDoor = mayMeetDoor || sim::isDoor(body);
    });
    jumps_ = jumpsToTry(abilities_.hero, from, maySwim, mayMeetDoor);

    sim::State start = sim::start(world);
    start.respawnTick = respawnTick;
    // So that the setups do not depend on the order of the objects.
    std::sort(helpers.begin(), helpers.end(), [](const sim::Body* a, const sim::Body* b) { return a->id < b->id; });
    setups_ = setupsFor(world, start, from, to, helpers);
    if (periodsOf(world, bodiesTakingPart()).isIrregular) {
        start.tick = respawnTick;
        clockedPaths_.emplace(world, start);
    }
}

std::optional<Crossing> CrossingFinder::find(std::int64_t tick) {
    for (std::size_t index = 0; index < setups_.size(); ++index) {
        sim::State setup = setups_[index];
        setup.tick = tick;
        if (clockedPaths_ && setup.whileRuns.empty()) setup.whileRuns = clockedPaths_->goTo(tick).whileRuns;
        std::optional<Crossing> crossing = findIn(setup);
        if (!crossing) continue;
        crossing->needsTrigger = index > 0;
        return crossing;
    }
    return std::nullopt;
}

std::optional<Crossing> CrossingFinder::findIn(const sim::State& state) {
    const Target target(world_, state, to_);
    for (const TakeOff& takeOff : takeOffs(state, target.feetWithin(flightSeconds_))) {
        if (!canOutrunSeesaws(world_, state, from_, takeOff.feet)) continue;
        const std::optional<sim::State> standing =
            takeOff.isOnLadder ? climbingAt(world_, state, takeOff.feet) : standingAt(world_, state, takeOff.feet);
        if (!standing || standing->hero.on != from_.id) continue;
        for (Jump jump : jumps_) {
            if (isOnlyForBrinks(jump) && jump.direction != takeOff.brink) continue;
            if (jump.press == Jump::Press::late && !takeOff.isLastFooting) continue;
            if (takeOff.isOnLadder) jump.running = false;
            if (!lands(*standing, jump, target)) continue;
            lastFeet_ = takeOff.feet;
            return Crossing{*standing, jump};
        }
    }
    return std::nullopt;
}

std::vector<const sim::Body*> CrossingFinder::bodiesTakingPart() const {
    std::vector<const sim::Body*> bodies{&from_, &to_};
    const Rect both = united(from_.reach, to_.reach);
    const bool goesFurther = !aids_.empty() || abilities_.hero.wallJump;
    const double range = goesFurther ? both.width : range_;
    const double left = std::max(both.left, std::max(from_.reach.left, to_.reach.left) - range);
    const double right = std::min(both.right(), std::min(from_.reach.right(), to_.reach.right()) + range);
    const double top = (goesFurther ? both.top : from_.reach.top) - rise_ - world_.hero().size.y;
    world_.forEachPartReaching(rectBetween({left, top}, {right, both.bottom()}), [&](const sim::Body& body) {
        if (body.kills() || isBarrier(body) || body.can.changesHero) bodies.push_back(&body);
    });
    for (const Aid& aid : aids_) {
        bodies.push_back(aid.body);
        if (const sim::Body* destination = sim::targetOfPortal(world_, *aid.body)) bodies.push_back(destination);
    }
    return bodies;
}

std::vector<CrossingFinder::TakeOff> CrossingFinder::takeOffs(const sim::State& state, const Rect& target) const {
    std::vector<Rect> aims{target};
    for (const Aid& aid : aids_) aims.push_back(aid.feet);
    const std::vector<FloorEdge> edges = floorEdgesOf(world_, state, from_, abilities_.hero.maxSlope);

    std::vector<TakeOff> found;
    for (const Rect& aim : aims) {
        for (const FloorEdge& edge : edges) addTakeOffs(edge, aim, found);
        if (from_.can.isLadder) addTakeOffsOnLadder(state, aim, found);
    }
    if (abilities_.hero.wallJump)
        for (const FloorEdge& edge : edges) addTakeOffsByWalls(state, edge, target, found);

    const auto order = [this](const TakeOff& takeOff) {
        return std::tuple(distance(takeOff.feet, lastFeet_), takeOff.feet.x, takeOff.feet.y, takeOff.brink);
    };
    std::sort(found.begin(), found.end(), [&](const TakeOff& a, const TakeOff& b) { return order(a) < order(b); });
    const auto isSame = [](const TakeOff& a, const TakeOff& b) { return a.feet == b.feet && a.brink == b.brink; };
    found.erase(std::unique(found.begin(), found.end(), isSame), found.end());
    return found;
}

void CrossingFinder::addTakeOffs(const FloorEdge& edge, const Rect& aim, std::vector<TakeOff>& found) const {
    const HeroSettings& hero = abilities_.hero;
    const auto add = [&](double x, int brink, bool isLastFooting) {
        const std::optional<Vec2> feet = feetOn(edge, x, hero);
        if (!feet) return;
        const bool isInRange = x >= aim.left - range_ && x <= aim.right() + range_ && feet->y - rise_ <= aim.bottom();
        if (isInRange || (brink != 0 && hero.wallJump)) found.push_back({*feet, brink, false, isLastFooting});
    };
    const double overhang = std::max(0.0, hero.size.x / 2 - toehold);
    add(edge.left.x - overhang, -1, true);
    add(edge.right.x + overhang, 1, true);

    // From the very ends too, since a flush neighbour holds a hero that overhangs.
    const double leftEnd = edge.left.x + toehold;
    const double rightEnd = edge.right.x - toehold;
    const double left = std::max(leftEnd, aim.left - range_);
    const double right = std::min(rightEnd, aim.right() + range_);
    if (left >= right) return;
    const double spacing = std::max(hero.size.x, std::min(to_.box.width, hero.jumpHeight) / 3);
    const int gaps = static_cast<int>(std::min(std::ceil((right - left) / spacing), mostTakeOffsOnAnEdge));
    for (int gap = 0; gap <= gaps; ++gap) {
        const double x = std::lerp(left, right, static_cast<double>(gap) / gaps);
        add(x, x == leftEnd ? -1 : x == rightEnd ? 1 : 0, false);
    }
}

/// At the foot of each wall that a jump from the edge can touch, and that is in range of the aim.
void CrossingFinder::addTakeOffsByWalls(const sim::State& state, const FloorEdge& edge, const Rect& aim,
                                        std::vector<TakeOff>& found) const {
    const HeroSettings& hero = abilities_.hero;
    const auto addBy = [&](double wall, int side) {
        const std::optional<Vec2> feet = feetOn(edge, wall - side * (hero.size.x / 2 + toehold), hero);
        if (feet && gapBetween(rectAround(*feet, {}), aim) <= range_) found.push_back({*feet, side});
    };
    addBy(world_.settings().bounds.left, -1);
    addBy(world_.settings().bounds.right(), 1);
    const double height = rise_ + hero.size.y;
    const Rect above = swept(rectBetween(edge.left, edge.right), {-toehold, -height - toehold, 2 * toehold, height});
    sim::forEachPartIn(world_, state, above, [&](const sim::Body& body) {
        if (!isBarrier(body)) return;
        const Rect box = sim::boundsOf(body, sim::poseOf(world_, state, body));
        addBy(box.left, 1);
        addBy(box.right(), -1);
    });
}

/// Up both of its sides, from where the hero hangs by its head.
void CrossingFinder::addTakeOffsOnLadder(const sim::State& state, const Rect& aim, std::vector<TakeOff>& found) const {
    const Rect box = sim::boundsOf(from_, sim::poseOf(world_, state, from_));
    const double top = box.top + toehold;
    const double bottom = std::min(box.bottom() + world_.hero().size.y - toehold, aim.bottom() + rise_);
    if (top >= bottom || gapBetween(box, aim) > range_) return;
    const int gaps = static_cast<int>(std::min(std::ceil((bottom - top) / world_.hero().size.y), mostTakeOffsOnAnEdge));
    const double inset = std::min(toehold, box.width / 2);
    for (int gap = 0; gap <= gaps; ++gap) {
        const double y = std::lerp(top, bottom, static_cast<double>(gap) / gaps);
        found.push_back({{box.left + inset, y}, -1, true, true});
        found.push_back({{box.right() - inset, y}, 1, true, true});
    }
}

bool CrossingFinder::lands(const sim::State& standing, Jump jump, const Target& target) const {
    Flight flight(world_, standing, jump, &target);
    const sim::State& state = flight.state();
    bool wasAided = false;  // from then on, there is no telling how far it gets
    for (int ticksInAir = 0; flight.step();) {
        wasAided = wasAided || isAided(state);
        if (wasAided || !state.hero.isInAir() || ticksInAir++ % ticksBetweenChecks != 0) continue;
        if (isHopeless(state, jump, target)) return false;
    }
    return state.hero.on == to_.id && !state.hero.isDead();
}

bool CrossingFinder::isAided(const sim::State& state) const {
    if (aids_.empty()) return false;
    return state.happened(EventType::teleported) || state.happened(EventType::stomped) ||
           std::any_of(aids_.begin(), aids_.end(), [&](const Aid& aid) {
               return aid.body->can.changesHero && contains(aid.feet, state.hero.feet);
           });
}

bool CrossingFinder::isHopeless(const sim::State& state, Jump jump, const Target& target) const {
    const sim::Hero& hero = state.hero;
    const Abilities& abilities = jump.press == Jump::Press::extended ? abilities_ : plainAbilities_;
    if (jump.walls != Jump::Walls::ignored) {
        const double lower = std::max(from_.reach.top, target.boxAt(state.tick).top);
        return hero.feet.y > lower + deepestWallJump * abilities.hero.jumpHeight;
    }

    const auto speedTo = [&](int side) {
        const double steered = jump.aimsAfter || jump.direction == side ? abilities.hero.runSpeed : 0;
        return std::max(hero.carried.x * side, 0.0) + std::max(steered, hero.run * side) + abilities.wind;
    };
    const FlightEnvelope envelope(abilities, hero);
    const auto mayMeet = [&](const Aid& aid) { return envelope.reaches(rectAround(hero.feet, {}), aid.feet); };
    return !target.mayBeMet(state, envelope, {speedTo(-1), speedTo(1)}) &&
           std::none_of(aids_.begin(), aids_.end(), mayMeet);
}

}  // namespace ledge
