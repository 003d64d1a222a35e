#pragma once

#include <memory>

#include "analysis/routes/leg_search.h"
#include "analysis/solver/search.h"

namespace ledge::routes {

/// Plans as a player would: as far as the next rest, along ways that it knows. Where no leg that it can think of gets
/// on, the solver's search finds a way, which is known from then on.
class Planner {
public:
    /// The planning must outlive it, and its guide must have been given a way from that state.
    Planner(Planning& planning, const sim::State& origin);
    ~Planner();

    /// Timed legs that lead further along, to a rest if it can see that far. Empty if it knows no way on.
    std::vector<Leg> plan(const sim::State& state, Foresight foresight);
    /// The same, but they must lead to a rest or as far as the foresight goes, and past a mark: see `Bearing`.
    std::vector<Leg> planPast(const sim::State& state, double mark, Foresight foresight);
    /// The legs from the origin to a goal. Once it has tried that many ticks, the rest is the first way that a search
    /// finds, and is not timed.
    std::optional<std::vector<Leg>> planRoute(std::int64_t ticks);

    /// Some way from the origin to a goal, all of whose states pass the test.
    std::optional<Replay> searchWay(solver::StateTest admits, std::int64_t ticks);

private:
    struct SearchMaps;

    std::vector<Leg> learnWay(const sim::State& state, double mark, Foresight foresight);
    std::vector<Leg> legsOf(const sim::State& start, const Replay& way);
    SearchMaps& maps();

    std::optional<Replay> searchPast(const sim::State& state, double mark, std::int64_t ticks);

    Planning& planning_;
    sim::State origin_;
    std::unique_ptr<SearchMaps> maps_;  // null until a search needs them
};

}  // namespace ledge::routes
