#pragma once

#include <algorithm>
#include <compare>
#include <map>
#include <utility>

namespace ledge::routes {

/// A part of a plan that ends further along the known ways. Costs are as in leg_cost.h.
struct Stage {
    int number = 0;
    double mark = 0;    // that it must get past: see `Bearing`
    double regret = 0;  // what the stages before it cost over their allowances
    /// What it may cost without regret: a fair cost or, once a cheaper way through it has been taken, that way's.
    double allowance = 4;

    double regretAt(double cost) const { return regret + std::max(0.0, cost - allowance); }
};

/// The first is that with the least regret, then the latest stage, and then the least cost.
struct Rank {
    double regret = 0;
    int earliness = 0;
    double cost = 0;

    friend auto operator<=>(const Rank&, const Rank&) = default;
};

/// Tasks that each lie within a stage, at some cost, in the order of their ranks.
template <typename Task>
class StageQueue {
public:
    /// The stage must outlive it.
    void add(const Stage& stage, double cost, Task task) {
        tasks_.emplace(rankOf(stage, cost), Entry{&stage, std::move(task)});
    }

    bool empty() const { return tasks_.empty(); }

    Rank firstRank() {
        // An allowance may have shrunk since, which can only put a task off.
        for (;;) {
            const auto& [rank, entry] = *tasks_.begin();
            const Rank now = rankOf(*entry.stage, rank.cost);
            if (now == rank) return rank;
            auto late = tasks_.extract(tasks_.begin());
            late.key() = now;
            tasks_.insert(std::move(late));
        }
    }

    Task takeFirst() {
        firstRank();
        return std::move(tasks_.extract(tasks_.begin()).mapped().task);
    }

private:
    struct Entry {
        const Stage* stage = nullptr;
        Task task;
    };

    static Rank rankOf(const Stage& stage, double cost) { return {stage.regretAt(cost), -stage.number, cost}; }

    std::multimap<Rank, Entry> tasks_;
};

}  // namespace ledge::routes
