#include "analysis/timing/trail.h"

#include <algorithm>

namespace ledge {
namespace {

constexpr int trailPointsPerSecond = 60;

bool deservesMark(EventType type) {
    return type == EventType::jumped || type == EventType::bounced || type == EventType::stomped ||
           type == EventType::landed || type == EventType::died || type == EventType::finished;
}

}  // namespace

Trail::Trail(const sim::State& first, int tickRate)
    : stride_(std::max(1, tickRate / trailPointsPerSecond)), points_{{first.tick, first.hero.feet, true}} {}

void Trail::add(const sim::State& state) {
    const bool marked = addMarks(state);
    const bool leapt = state.hero.teleported || state.happened(EventType::respawned);
    const bool due = marked || state.tick % stride_ == 0;
    if (leapt || (due && state.hero.feet != points_.back().feet))
        points_.push_back({state.tick, state.hero.feet, leapt});
}

void Trail::forgetAfter(std::int64_t tick) {
    while (points_.size() > 1 && points_.back().tick > tick) points_.pop_back();
    while (!marks_.empty() && marks_.back().tick > tick) marks_.pop_back();
}

bool Trail::addMarks(const sim::State& state) {
    const std::size_t had = marks_.size();
    for (const sim::Event& event : state.events) {
        if (deservesMark(event.type) && !wasJustMarked(event.type, state.tick))
            marks_.push_back({state.tick, state.hero.feet, event.type});
    }
    return marks_.size() > had;
}

bool Trail::wasJustMarked(EventType type, std::int64_t tick) const {
    for (auto mark = marks_.rbegin(); mark != marks_.rend() && tick - mark->tick < stride_; ++mark) {
        if (mark->type == type) return true;
    }
    return false;
}

}  // namespace ledge
