#pragma once

#include <limits>
#include <memory>

#include "analysis/routes/planning.h"
#include "analysis/solver/search.h"

namespace ledge::routes {

/// Plans as a player would: as far as the next rest, along ways that it knows. Where no leg that it can think of gets
/// on, the solver's search finds a way, which is known from then on.
class Planner {
public:
    /// The planning must outlive it, and its guide must have been given a way from that state.
    Planner(Planning& planning, const sim::State& origin);
    ~Planner();

    /// Timed legs that lead to a goal, or further along and past `mark`, which is as in a `Bearing`. Each of the
    /// searches for them gets about that many ticks.
    std::optional<std::vector<Leg>> plan(const sim::State& state, std::int64_t ticks,
                                         double mark = std::numeric_limits<double>::infinity());
    /// The legs from the origin to a goal.
    std::optional<std::vector<Leg>> planRoute();

    /// The legs of a way with no death, timed but left as they are.
    std::vector<Leg> legsOf(const sim::State& start, const Replay& way);
    /// Some way from the origin to a goal, all of whose states pass the test.
    std::optional<Replay> searchWay(solver::StateTest admits, std::int64_t ticks);

private:
    struct SearchMaps;

    SearchMaps& maps();
    double markOf(const sim::State& state) const;
    std::optional<Replay> searchPast(const sim::State& state, double mark, std::int64_t ticks);

    Planning& planning_;
    sim::State origin_;
    std::unique_ptr<SearchMaps> maps_;  // null until a search needs them
};

}  // namespace ledge::routes
