#include "analysis/solver/proofs/flood_fill.h"

#include <algorithm>

namespace ledge::solver {
namespace {

constexpr std::int64_t workOfSpan = 20;

}  // namespace

Rect FloodFill::fill(const Rect& start, Range range) {
    ++fills_;
    filled_ = start;
    const Cell columns = grid_->columns();
    const Cell first = grid_->cellAt(start.topLeft());
    const Cell last = grid_->cellAt({start.right(), start.bottom()});
    const auto noFurther = [](double) { return 0.0; };
    for (Cell row = first; row <= last; row += columns)
        fillThrough({row, row + last % columns - first % columns}, start, noFurther);

    while (!waiting_.empty()) {
        const Span span = waiting_.back();
        waiting_.pop_back();
        if (span.first % columns > 0) fillThrough({span.first - 1, span.first - 1}, start, range);
        if (span.last % columns + 1 < columns) fillThrough({span.last + 1, span.last + 1}, start, range);
        if (span.first >= columns) fillThrough({span.first - columns, span.last - columns}, start, range);
        if (span.last + columns < lastFills_.size())
            fillThrough({span.first + columns, span.last + columns}, start, range);
    }
    return filled_;
}

/// Fills each run of open cells in range that has one of the seeds in it.
void FloodFill::fillThrough(Span seeds, const Rect& start, Range range) {
    const auto isNew = [this](Cell cell) { return lastFills_[cell] != fills_ && !grid_->isBlocked(cell); };
    work_ += 1 + seeds.last - seeds.first;
    while (seeds.first <= seeds.last && !isNew(seeds.first)) ++seeds.first;
    if (seeds.first > seeds.last) return;

    work_ += workOfSpan;
    const Rect row = grid_->areaOf(seeds.first);
    const double reach = range(row.bottom());
    if (reach < 0) return;
    const Cell leftmost = grid_->cellAt({start.left - reach, row.centre().y});
    const Cell rightmost = grid_->cellAt({start.right() + reach, row.centre().y});
    const auto canEnter = [&](Cell cell) {
        return isNew(cell) && (grid_->isAllOpen(cell) || range(grid_->openAreaOf(cell).bottom()) >= 0);
    };
    for (Cell seed = std::max(seeds.first, leftmost); seed <= std::min(seeds.last, rightmost); ++seed) {
        if (!canEnter(seed)) continue;
        Span run{seed, seed};
        while (run.first > leftmost && canEnter(run.first - 1)) --run.first;
        while (run.last < rightmost && canEnter(run.last + 1)) ++run.last;
        std::fill(lastFills_.begin() + run.first, lastFills_.begin() + run.last + 1, fills_);
        filled_ = united(filled_, united(grid_->areaOf(run.first), grid_->areaOf(run.last)));
        waiting_.push_back(run);
        seed = run.last;
    }
}

bool FloodFill::lastFillTouches(const Rect& area) {
    // Clamped, not cut off: the cells on the rim stand for all beyond.
    const auto clamped = [this](double x, double y) {
        return Vec2{std::clamp(x, filled_.left, filled_.right()), std::clamp(y, filled_.top, filled_.bottom())};
    };
    const Rect within = rectBetween(clamped(area.left, area.top), clamped(area.right(), area.bottom()));
    const bool isOnGrid = touches(area, grid_->area());
    if (isOnGrid && !touches(area, filled_)) return false;
    return grid_->hasOpenCellIn(within, [this](Cell cell) {
        ++work_;
        return lastFills_[cell] == fills_;
    });
}

bool FloodFill::anyFillTouches(const Rect& area) const {
    return grid_->hasOpenCellIn(area, [this](Cell cell) { return lastFills_[cell] != 0; });
}

}  // namespace ledge::solver
