#pragma once

#include <cstdint>
#include <functional>
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "analysis/solver/key.h"

namespace ledge::solver {

/// The nodes that a search has yet to expand. The next is the cheapest of the region that has had the least work.
class Frontier {
public:
    using Region = std::uint32_t;

    struct Entry {
        float cost = 0;  // px
        std::uint32_t node = 0;

        friend bool operator>(const Entry& a, const Entry& b) {
            return std::pair(a.cost, a.node) > std::pair(b.cost, b.node);
        }
    };

    Region regionOf(Key key);
    void push(Region region, Entry entry);
    std::pair<Region, Entry> pop();
    void charge(Region region, std::int64_t work);

    bool empty() const { return waiting_.empty(); }
    std::size_t bytesUsed() const { return 2 * entries_ * sizeof(Entry) + bytesOf(numbers_); }

private:
    struct Queue {
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> entries;
        std::int64_t work = 0;
    };

    KeyMap<Region> numbers_;
    std::vector<Queue> queues_;                          // by region
    std::set<std::pair<std::int64_t, Region>> waiting_;  // the regions that have entries, by work
    std::size_t entries_ = 0;
};

}  // namespace ledge::solver
