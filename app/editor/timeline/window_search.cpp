#include "editor/timeline/window_search.h"

#include <algorithm>

namespace ledge {
namespace {

bool areTwoSurfaces(const sim::World& world, const Ids& ids) {
    return ids.size() == 2 && std::all_of(ids.begin(), ids.end(), [&world](const std::string& id) {
               const sim::Body* body = world.find(id);
               return body && body->isSurface();
           });
}

}  // namespace

WindowSearch::WindowSearch(const Document& document, const Selection& selection, QObject* parent)
    : QObject(parent),
      document_(document),
      selection_(selection),
      job_([this](const BothWays& found) { take(found); }) {
    connect(&selection, &Selection::changed, this, &WindowSearch::followSelection);
    connect(&document, &Document::changed, this, &WindowSearch::followEdit);
    connect(&document, &Document::wasReset, this, &WindowSearch::followEdit);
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

void WindowSearch::search(Thoroughness thoroughness) {
    searched_ = document_.world().fingerprint();
    thoroughness_ = thoroughness;
    job_.start([world = document_.world(), way = passages_[0],
                thoroughness](FunctionRef<bool()> cancelled) -> std::optional<BothWays> {
        const sim::Body& first = *world.find(way.from);
        const sim::Body& second = *world.find(way.to);
        const auto there = findTimingWindows(world, first, second, thoroughness, cancelled);
        const auto back = findTimingWindows(world, second, first, thoroughness, cancelled);
        if (!there || !back) return std::nullopt;
        return BothWays{*there, *back};
    });
}

void WindowSearch::take(const BothWays& found) {
    for (std::size_t way = 0; way < found.size(); ++way) passages_[way].timing = found[way];
    const bool isStale = searched_ != document_.world().fingerprint();
    if (isStale || thoroughness_ == Thoroughness::rough) search(isStale ? Thoroughness::rough : Thoroughness::full);
    emit changed();
}

}  // namespace ledge
