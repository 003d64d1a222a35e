#include "analysis/solver/search_portfolio.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ledge::solver {
namespace {

constexpr std::int64_t ticksUntilStuck = 80'000;
constexpr std::int64_t ticksUntilCollectorIsStuck = 20'000;
constexpr std::int64_t ticksBetweenSharing = 20'000;
/// The coarse search has passed pickups by, and going back for them is often harder than taking them in order.
constexpr std::int64_t turnsToCollectAlone = 2000;

}  // namespace

SearchPortfolio::SearchPortfolio(const sim::World& world, const sim::State& origin, const GoalDistance& goalDistance,
                                 Coverage& coverage, std::size_t memory, StateTest ends)
    : world_(world),
      origin_(origin),
      goalDistance_(goalDistance),
      coverage_(coverage),
      memory_(memory),
      ends_(std::move(ends)),
      pickups_(world),
      coarse_(makeSearch({})),
      last_(coarse_.get()) {}

std::unique_ptr<Search> SearchPortfolio::makeSearch(SearchStyle style) const {
    style.ends = ends_;
    return std::make_unique<Search>(world_, origin_, goalDistance_, coverage_, std::move(style));
}

std::int64_t SearchPortfolio::advance(std::int64_t ticks) {
    const double before = coarse_->nearest();
    const std::int64_t shared = ticksUntilSharing_ < 0 ? shareProgress() : 0;
    // Catching up plays a way from its start, which in a long level could take all of the time.
    if (ticksUntilSharing_ < 0) ticksUntilSharing_ = std::max(ticksBetweenSharing, shared);
    last_ = &next();
    const double leftBefore = last_->leastLeft();
    const std::int64_t tried = last_->advance(ticks);
    if (last_ == collector_.get())
        collectorTicksStuck_ = last_->leastLeft() < leftBefore ? 0 : collectorTicksStuck_ + tried;
    ticksStuck_ = coarse_->nearest() < before ? 0 : ticksStuck_ + tried;
    ticksUntilSharing_ -= tried;
    return shared + tried;
}

bool SearchPortfolio::isOutOfMemory() const { return fine_ && !isExhausted() && !canWork(fine_) && !canWork(coarse_); }

std::size_t SearchPortfolio::bytesOfCoarseSearches() const {
    return coarse_->bytesUsed() + wanderer_->bytesUsed() + (collector_ ? collector_->bytesUsed() : 0);
}

bool SearchPortfolio::canWork(const std::unique_ptr<Search>& search) const {
    // The fine search may have all the room that the others leave.
    const std::size_t room = search == fine_ ? memory_ - std::min(memory_, bytesOfCoarseSearches()) : memory_ / 4;
    return !search->isExhausted() && search->bytesUsed() < room;
}

bool SearchPortfolio::isStuck() const { return !canWork(coarse_) || ticksStuck_ >= ticksUntilStuck; }

Search& SearchPortfolio::next() {
    if (!isStuck()) return *coarse_;
    if (!fine_) {
        fine_ = makeSearch({.precision = Precision::fine});
        wanderer_ = makeSearch({.wanders = true});
        if (!pickups_.empty()) collector_ = makeSearch({.collects = &pickups_});
        ticksUntilSharing_ = 0;
    }
    // Where the coarse search has been everywhere, so would the others be.
    if (!canWork(coarse_)) return *fine_;
    if (collector_ && canWork(collector_) && collectorTicksStuck_ < ticksUntilCollectorIsStuck) return *collector_;
    const std::array searches{&fine_, &wanderer_, &coarse_, &collector_};
    const std::unique_ptr<Search>& due = *searches[turns_++ % (collector_ ? 4 : 3)];
    return canWork(due) ? *due : *coarse_;
}

std::int64_t SearchPortfolio::shareProgress() {
    if (!fine_) return 0;
    std::int64_t tried = coarse_->catchUpWith(*wanderer_);
    tried += coarse_->catchUpWith(*fine_);
    if (collector_) tried += coarse_->catchUpWith(*collector_);
    if (!isStuck()) return tried;  // the others get no turn until it is
    if (collector_ && turns_ > turnsToCollectAlone) tried += collector_->catchUpWith(*coarse_);
    tried += wanderer_->catchUpWith(*coarse_);
    return tried + fine_->catchUpWith(*coarse_);
}

}  // namespace ledge::solver
