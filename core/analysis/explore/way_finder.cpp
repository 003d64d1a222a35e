#include "analysis/explore/way_finder.h"

namespace ledge::explorer {
namespace {

constexpr std::int64_t mappedCellsInTick = 5;  // that are mapped in the time of one

solver::FeetGrid gridRound(const sim::World& world, Vec2 feet) {
    sim::State state;
    state.hero.feet = feet;
    return solver::heroGridOf(world, state);
}

}  // namespace

WayFinder::WayFinder(const sim::World& played, const sim::World& guide, Vec2 start, std::size_t memory, Effort& effort)
    : played_(played),
      grid_(gridRound(guide, start)),
      goalDistance_(guide, grid_, start),
      coverage_(goalDistance_, start),
      memory_(memory),
      effort_(effort) {
    effort.add(static_cast<std::int64_t>(grid_.cellCount()) / mappedCellsInTick);
}

std::optional<Replay> WayFinder::find(const sim::State& start, const solver::StateTest& ends,
                                      solver::Precision precision, std::int64_t ticks) {
    bool hasEnded = false;
    const auto noteEnd = [&](const sim::State& state) {
        const bool passes = ends(state);
        hasEnded = hasEnded || passes;
        return passes;
    };
    solver::Search search(played_, start, goalDistance_, coverage_,
                          {.precision = precision, .ends = noteEnd, .endsWhenOver = noteEnd});
    effort_.add(static_cast<std::int64_t>(played_.bodyCount()));  // to set it up
    for (const std::int64_t end = effort_.ticks() + ticks; !hasEnded;) {
        search.takeWay();  // to a goal that is not wanted
        if (search.isExhausted() || search.bytesUsed() > memory_ || !effort_.goOnUntil(end)) return std::nullopt;
        effort_.add(search.advance(Effort::ticksInTurn));
    }
    return search.takeWay();
}

}  // namespace ledge::explorer
