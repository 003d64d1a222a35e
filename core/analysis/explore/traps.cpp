#include "analysis/explore/traps.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace ledge::explorer {
namespace {

constexpr std::int64_t patienceInTrap = 100'000;  // ticks without a new place

Replay joined(Replay first, const Replay& second) {
    std::int64_t from = 0;
    for (const Replay::Hold& hold : second.holds())
        first.append(hold.buttons, hold.until - std::exchange(from, hold.until));
    return first;
}

void coverPlaces(Survey& survey, Effort& effort) {
    for (std::int64_t end = effort.ticks() + patienceInTrap; !survey.isExhausted() && effort.goOnUntil(end);) {
        const std::size_t known = survey.places().size();
        effort.add(survey.advance(Effort::ticksInTurn));
        if (survey.places().size() > known) end = effort.ticks() + patienceInTrap;
    }
}

}  // namespace

bool TrapList::add(const sim::State& deadEnd, const Replay& way, Effort& effort) {
    Survey survey(spots_, deadEnd);
    coverPlaces(survey, effort);
    if (survey.graph().isWinnable(Survey::origin)) return false;

    Trap& trap = traps_.emplace_back();
    trap.canDie = survey.graph().hasDeaths();
    std::vector<const Survey::Visited*> places;
    std::set<sim::BodyId> objects;
    for (const Survey::Visited& visited : survey.places()) {
        if (!places_.emplace(visited.place.key(), true).second) continue;
        places.push_back(&visited);
        const sim::BodyId object = spots_.world().find(visited.place.surface)->objectId();
        if (!objects.insert(object).second) continue;
        trap.deadEnds.push_back(
            {object, survey.stateOf(visited.first).hero.feet, joined(way, survey.wayTo(visited.first))});
    }
    trap.footings = footingsOf(std::move(places));
    return true;
}

bool TrapList::covers(const Place& place) const {
    for (const int across : {0, -1, 1})
        for (const int down : {0, -1, 1})
            if (places_.contains(Place{place.surface, place.column + across, place.row + down}.key())) return true;
    return false;
}

/// Joins the places that lie side by side.
std::vector<Footing> TrapList::footingsOf(std::vector<const Survey::Visited*> places) const {
    std::ranges::sort(places, {}, [](const Survey::Visited* visited) {
        return std::tuple(visited->place.surface, visited->place.column, visited->place.row);
    });
    std::vector<Footing> footings;
    for (const Survey::Visited* visited : places) {
        const bool joins = !footings.empty() && footings.back().surface == visited->place.surface &&
                           visited->homes.left - footings.back().feet.right() < 2 * spots_.placeSize().x;
        if (joins)
            footings.back().feet = united(footings.back().feet, visited->homes);
        else
            footings.push_back({visited->place.surface, visited->homes});
    }
    return footings;
}

}  // namespace ledge::explorer
