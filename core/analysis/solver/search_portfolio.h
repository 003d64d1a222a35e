#pragma once

#include <memory>

#include "analysis/solver/search.h"

namespace ledge::solver {

/// Several searches that take turns. A coarse search that heads for the goal finds most ways at once. While it is
/// stuck, it shares its turns with a fine one, for tight spots, with one that wanders, for detours, and with one that
/// collects what doors ask for. Each takes up where another got further. Only the fine one can tell that there is no
/// way.
class SearchPortfolio {
public:
    /// All must outlive it. `memory` is in bytes. For `ends`, see `SearchStyle`.
    SearchPortfolio(const sim::World& world, const sim::State& origin, const GoalDistance& goalDistance,
                    Coverage& coverage, std::size_t memory, StateTest ends = {});

    /// Lets one search work for about that many ticks. Returns how many it tried.
    std::int64_t advance(std::int64_t ticks);
    /// The way found on the last turn.
    std::optional<Replay> takeWay() { return last_->takeWay(); }

    /// The search that has the last word; null until the coarse one is stuck.
    const Search* fine() const { return fine_.get(); }

    bool isExhausted() const { return fine_ && fine_->isExhausted(); }
    bool isOutOfMemory() const;

private:
    std::unique_ptr<Search> makeSearch(SearchStyle style) const;
    std::size_t bytesOfCoarseSearches() const;
    bool canWork(const std::unique_ptr<Search>& search) const;
    bool isStuck() const;
    Search& next();
    std::int64_t shareProgress();

    const sim::World& world_;
    const sim::State& origin_;
    const GoalDistance& goalDistance_;
    Coverage& coverage_;
    std::size_t memory_;  // bytes
    StateTest ends_;
    PickupGuide pickups_;
    std::unique_ptr<Search> coarse_;
    std::unique_ptr<Search> fine_;
    std::unique_ptr<Search> wanderer_;
    std::unique_ptr<Search> collector_;  // null too if there is nothing to collect
    Search* last_;
    std::int64_t turns_ = 0;
    std::int64_t ticksStuck_ = 0;  // since the coarse search last got nearer
    std::int64_t collectorTicksStuck_ = 0;
    std::int64_t ticksUntilSharing_ = 0;
};

}  // namespace ledge::solver
