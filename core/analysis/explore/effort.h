#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace ledge::explorer {

/// Counts the work that has been done, in ticks, and asks whether to go on.
class Effort {
public:
    static constexpr std::int64_t ticksInTurn = 500;

    /// `goOn` is given the ticks so far.
    explicit Effort(std::function<bool(std::int64_t)> goOn) : goOn_(std::move(goOn)) {}

    void add(std::int64_t ticks) { ticks_ += ticks; }
    std::int64_t ticks() const { return ticks_; }

    /// Once it is false, it stays so.
    bool goOn() {
        stopped_ = stopped_ || !goOn_(ticks_);
        return !stopped_;
    }
    /// The same, and false too once the count has got to `end`.
    bool goOnUntil(std::int64_t end) { return ticks_ < end && goOn(); }

private:
    std::function<bool(std::int64_t)> goOn_;
    std::int64_t ticks_ = 0;
    bool stopped_ = false;
};

}  // namespace ledge::explorer
