#include "analysis/solver/frontier.h"

namespace ledge::solver {

Frontier::Region Frontier::regionOf(Key key) {
    const Region region = numbers_.try_emplace(key, static_cast<Region>(queues_.size())).first->second;
    if (region == queues_.size()) queues_.emplace_back();
    return region;
}

void Frontier::push(Region region, Entry entry) {
    Queue& queue = queues_[region];
    if (queue.entries.empty()) waiting_.emplace(queue.work, region);
    queue.entries.push(entry);
    ++entries_;
}

std::pair<Frontier::Region, Frontier::Entry> Frontier::pop() {
    const Region region = waiting_.begin()->second;
    Queue& queue = queues_[region];
    const Entry entry = queue.entries.top();
    queue.entries.pop();
    --entries_;
    if (queue.entries.empty()) waiting_.erase(waiting_.begin());
    return {region, entry};
}

void Frontier::charge(Region region, std::int64_t work) {
    Queue& queue = queues_[region];
    const bool isWaiting = waiting_.erase({queue.work, region}) > 0;
    queue.work += work;
    if (isWaiting) waiting_.emplace(queue.work, region);
}

}  // namespace ledge::solver
