#include "analysis/solver/search_portfolio.h"

#include <algorithm>
#include <array>

namespace ledge::solver {
namespace {

constexpr std::int64_t ticksUntilStuck = 80'000;
constexpr std::int64_t ticksBetweenSharing = 20'000;

}  // namespace

SearchPortfolio::SearchPortfolio(const sim::World& world, const sim::State& origin, const GoalDistance& goalDistance,
                                 Coverage& coverage, std::size_t memory)
    : world_(world),
      origin_(origin),
      goalDistance_(goalDistance),
      coverage_(coverage),
      memory_(memory),
      coarse_(std::make_unique<Search>(world, origin, goalDistance, coverage, SearchStyle{})),
      last_(coarse_.get()) {}

std::int64_t SearchPortfolio::advance(std::int64_t ticks) {
    const double before = coarse_->nearest();
    std::int64_t tried = ticksUnshared_ > ticksBetweenSharing ? shareProgress() : 0;
    last_ = &next();
    tried += last_->advance(ticks);
    ticksStuck_ = coarse_->nearest() < before ? 0 : ticksStuck_ + tried;
    ticksUnshared_ += tried;
    return tried;
}

bool SearchPortfolio::isOutOfMemory() const { return fine_ && !isExhausted() && !canWork(fine_) && !canWork(coarse_); }

bool SearchPortfolio::canWork(const std::unique_ptr<Search>& search) const {
    // The fine search may have all the room that the others leave.
    const std::size_t room =
        search == fine_ ? memory_ - std::min(memory_, coarse_->bytesUsed() + wanderer_->bytesUsed()) : memory_ / 4;
    return !search->isExhausted() && search->bytesUsed() < room;
}

Search& SearchPortfolio::next() {
    if (canWork(coarse_) && ticksStuck_ < ticksUntilStuck) return *coarse_;
    if (!fine_) {
        fine_ = std::make_unique<Search>(world_, origin_, goalDistance_, coverage_,
                                         SearchStyle{.precision = Precision::fine});
        wanderer_ = std::make_unique<Search>(world_, origin_, goalDistance_, coverage_, SearchStyle{.wanders = true});
        ticksUnshared_ = ticksBetweenSharing;
    }
    // Where the coarse search has been everywhere, so would the wanderer be.
    if (!canWork(coarse_)) return *fine_;
    const std::unique_ptr<Search>& due = *std::array{&fine_, &wanderer_, &coarse_}[turns_++ % 3];
    return canWork(due) ? *due : *coarse_;
}

std::int64_t SearchPortfolio::shareProgress() {
    ticksUnshared_ = 0;
    if (!fine_) return 0;
    std::int64_t tried = coarse_->catchUpWith(*wanderer_);
    tried += coarse_->catchUpWith(*fine_);
    tried += wanderer_->catchUpWith(*coarse_);
    return tried + fine_->catchUpWith(*coarse_);
}

}  // namespace ledge::solver
