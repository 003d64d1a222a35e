#include "analysis/solver/goal_distance.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "analysis/ranges.h"
#include "analysis/solver/takeoffs.h"
#include "sim/hero/portals.h"

namespace ledge::solver {
namespace {

constexpr std::int32_t cutOff = 1'000'000'000;  // more than any way costs

// What a step costs where no plain jump gets to.
constexpr std::int32_t glideCost = 5;
constexpr std::int32_t soarCost = 100;

/// Where the feet can be of a hero that makes use of the surface, roughly.
Rect feetOver(const sim::World& world, const HeroSettings& hero, const sim::Body& surface) {
    if (const sim::Body* destination = sim::targetOfPortal(world, surface)) return arrivalsAt(world, *destination);
    // One that crumbles never comes back up with the hero, so the air that it falls through is no way to climb.
    const Rect range = surface.mover && surface.mover->canVanish() ? surface.reach : rangeOf(world, surface);
    const Vec2 size = hero.size;
    if (givesNewFlight(surface)) return feetTouching(range, size);
    const bool isLevel = !surface.isProp() && surface.polygon.empty() && !mayBeTurned(world, surface);
    const bool sidesHelp = !surface.oneWay && (hero.wallJump || range.width > surface.box.width);
    return isLevel && !sidesHelp ? feetOnTop(surface, range, size) : feetTouching(range, size);
}

/// The part of a surface's top that is not buried under a wall.
std::optional<Rect> exposedPart(const FeetGrid& grid, const sim::Body& surface, const Rect& feet) {
    if (surface.canMove() || feet.height > 0) return feet;
    const double inset = std::min(grid.cellSize(), surface.box.width) / 2;
    std::optional<Rect> exposed;
    grid.forEachCellIn({surface.box.left + inset, feet.top, surface.box.width - 2 * inset, 0},
                       [&](FeetGrid::Cell cell) {
                           if (grid.isBlocked(cell)) return;
                           const Rect part{grid.areaOf(cell).left, feet.top, grid.cellSize(), 0};
                           exposed = united(exposed.value_or(part), part);
                       });
    return exposed;
}

}  // namespace

GoalDistance::GoalDistance(const sim::World& world, const FeetGrid& grid, Vec2 spawn)
    : grid_(grid), overGround_(grid.cellCount()) {
    const AbilityMap abilities(world);
    world.forEachBody([&](const sim::Body& body) {
        if (const sim::Body* destination = sim::targetOfPortal(world, body)) {
            entrances_.push_back(feetTouching(rangeOf(world, body), world.hero().size));
            arrivals_.push_back(arrivalsAt(world, *destination));
        }
        if (body.can.finishes) goals_.push_back(feetTouching(rangeOf(world, body), world.hero().size));
        if ((body.isSurface() && !body.harmful) || givesNewFlight(body)) markJumpsFrom(world, abilities, body);
    });
    spreadFromGoals(false);
    const FeetGrid::Cell start = grid.cellAt(spawn);
    if (costs_[start] != cutOff) return;
    sealed_ = !grid.isBlocked(start);
    spreadFromGoals(true);
}

void GoalDistance::markJumpsFrom(const sim::World& world, const AbilityMap& map, const sim::Body& surface) {
    const std::optional<Rect> pad = exposedPart(grid_, surface, feetOver(world, map.anywhere().hero, surface));
    if (!pad) return;
    const Boost boost{.bounce = surface.bounce};
    const Abilities abilities = abilitiesFrom(world, map, *pad, boost);
    const FlightEnvelope envelope(abilities, boost);
    const double aside = envelope.rangeAt(0) * 0.6;  // two such reaches span any gap that can be jumped
    grid_.forEachCellIn(swept(*pad, {-aside, -envelope.height(), 2 * aside, envelope.height()}),
                        [this](FeetGrid::Cell cell) { overGround_[cell] = true; });
}

std::int32_t GoalDistance::costOfStep(FeetGrid::Cell from, FeetGrid::Cell to, int down) const {
    if (down > 0 || (overGround_[from] && overGround_[to])) return 1;
    return down < 0 ? soarCost : glideCost;
}

void GoalDistance::spreadFromGoals(bool throughWalls) {
    // With no goal, every place is as good as another.
    costs_.assign(grid_.cellCount(), throughWalls && goals_.empty() ? 0 : cutOff);
    // No step costs more than there are buckets, so they can be used in a ring.
    std::array<std::vector<FeetGrid::Cell>, soarCost + 1> buckets;
    std::size_t queued = 0;
    const auto offer = [&](FeetGrid::Cell cell, std::int32_t cost) {
        if (cost >= costs_[cell] || (grid_.isBlocked(cell) && !throughWalls)) return;
        costs_[cell] = cost;
        buckets[cost % buckets.size()].push_back(cell);
        ++queued;
    };
    for (const Rect& goal : goals_) grid_.forEachCellIn(goal, [&](FeetGrid::Cell cell) { offer(cell, 0); });

    std::unordered_multimap<FeetGrid::Cell, std::size_t> portalsInto;
    for (std::size_t portal = 0; portal < arrivals_.size(); ++portal)
        grid_.forEachCellIn(arrivals_[portal], [&](FeetGrid::Cell cell) { portalsInto.emplace(cell, portal); });
    std::vector<bool> isTaken(arrivals_.size());

    for (std::int32_t cost = 0; queued > 0; --queued) {
        while (buckets[cost % buckets.size()].empty()) ++cost;
        std::vector<FeetGrid::Cell>& bucket = buckets[cost % buckets.size()];
        const FeetGrid::Cell next = bucket.back();
        bucket.pop_back();
        if (cost > costs_[next]) continue;
        grid_.forEachNeighbour(
            next, [&](FeetGrid::Cell from, int below) { offer(from, cost + costOfStep(from, next, -below)); });
        for (auto [into, end] = portalsInto.equal_range(next); into != end; ++into) {
            if (isTaken[into->second]) continue;
            isTaken[into->second] = true;
            grid_.forEachCellIn(entrances_[into->second], [&](FeetGrid::Cell from) { offer(from, cost + 1); });
        }
    }
}

}  // namespace ledge::solver
