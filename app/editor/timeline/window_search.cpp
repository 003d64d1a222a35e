#include "editor/timeline/window_search.h"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

bool areTwoSurfaces(const sim::World& world, const Ids& ids) {
    return ids.size() == 2 && std::all_of(ids.begin(), ids.end(), [&world](const std::string& id) {
               const sim::Body* body = world.find(id);
               return body && body->info().can.holdsHero;
           });
}

}  // namespace

WindowSearch::WindowSearch(const Document& document, const Selection& selection, const Playback& playback,
                           const TimeAxis& axis, QObject* parent)
    : QObject(parent),
      document_(document),
      selection_(selection),
      playback_(playback),
      axis_(axis),
      job_([this](const BothWays& found) { take(found); }) {
    connect(&selection, &Selection::changed, this, &WindowSearch::followSelection);
    connect(&document, &Document::changed, this, &WindowSearch::followEdit);
    connect(&document, &Document::wasReset, this, &WindowSearch::followEdit);
    connect(&axis, &TimeAxis::changed, this, &WindowSearch::followTime);
    connect(&playback, &Playback::frameChanged, this, &WindowSearch::followTime);
    followSelection();
}

void WindowSearch::followSelection() {
    const Ids& ids = selection_.ids();
    if (!areTwoSurfaces(document_.world(), ids)) {
        job_.cancel();
        if (passages_.empty()) return;
        passages_.clear();
    } else {
        if (!passages_.empty() && passages_[0].from == ids[0] && passages_[0].to == ids[1]) return;
        passages_ = {{ids[0], ids[1]}, {ids[1], ids[0]}};
        known_.reset();
        search(Thoroughness::rough);
    }
    emit changed();
}

void WindowSearch::followEdit() {
    followSelection();
    if (passages_.empty() || searched_ == document_.world().fingerprint()) return;
    // A rough search is left to end, or a steady drag would never get an answer.
    if (!isSearching() || thoroughness_ == Thoroughness::full) search(Thoroughness::rough);
    emit changed();
}

void WindowSearch::followTime() {
    const auto repeats = [](const Passage& passage) { return !passage.timing || passage.timing->cycle.repeats; };
    if (std::all_of(passages_.begin(), passages_.end(), repeats)) return;
    if (ticksWanted() == searchedTicks_ && !lifeHasChanged()) return;
    // A search that will still be of use is left to end.
    if (isSearching() && (thoroughness_ == Thoroughness::rough || searchedTicks_.holds(ticksWanted().first))) return;
    search(Thoroughness::rough);
    emit changed();
}

/// The time in view and as much again, so that the next page is ready when the clock gets there.
TimingWindow WindowSearch::ticksWanted() const {
    const int rate = document_.settings().tickRate;
    return {std::llround(std::floor(axis_.start())) * rate,
            std::llround(std::ceil(2 * (axis_.end() - axis_.start()))) * rate};
}

bool WindowSearch::lifeHasChanged() const {
    const auto followsLife = [](const Passage& passage) { return passage.timing && passage.timing->followsLife; };
    return searchedLife_ != playback_.state().respawnTick &&
           std::any_of(passages_.begin(), passages_.end(), followsLife);
}

void WindowSearch::search(Thoroughness thoroughness) {
    if (searched_ != document_.world().fingerprint() || lifeHasChanged()) known_.reset();
    searched_ = document_.world().fingerprint();
    searchedTicks_ = ticksWanted();
    searchedLife_ = playback_.state().respawnTick;
    thoroughness_ = thoroughness;
    std::array<TimeWanted, 2> wanted;
    for (std::size_t way = 0; way < wanted.size(); ++way)
        wanted[way] = {searchedTicks_, searchedLife_, known_ ? std::optional((*known_)[way]) : std::nullopt};

    job_.start([world = document_.world(), way = passages_[0], thoroughness,
                wanted](FunctionRef<bool()> cancelled) -> std::optional<BothWays> {
        const sim::Body& first = *world.find(way.from);
        const sim::Body& second = *world.find(way.to);
        const auto there = findTimingWindows(world, first, second, thoroughness, cancelled, wanted[0]);
        const auto back = findTimingWindows(world, second, first, thoroughness, cancelled, wanted[1]);
        if (!there || !back) return std::nullopt;
        return BothWays{*there, *back};
    });
}

void WindowSearch::take(const BothWays& found) {
    for (std::size_t way = 0; way < found.size(); ++way) passages_[way].timing = found[way];
    if (thoroughness_ == Thoroughness::full) known_ = found;
    const bool isStale = searched_ != document_.world().fingerprint();
    if (isStale || thoroughness_ == Thoroughness::rough) search(isStale ? Thoroughness::rough : Thoroughness::full);
    followTime();
    emit changed();
}

}  // namespace ledge
