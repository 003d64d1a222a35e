#include "analysis/explore/exploration.h"

#include <utility>

#include "fields/json.h"
#include "level/replay_json.h"

namespace ledge {

std::string formatExploration(const sim::World& world, const Exploration& exploration) {
    Items deadEnds;
    for (const Trap& trap : exploration.traps)
        for (const DeadEnd& end : trap.deadEnds)
            deadEnds.emplace_back(Members{{"object", world.find(end.object)->name},
                                          {"position", Items{end.feet.x, end.feet.y}},
                                          {"replay", writeReplay(end.way)}});
    Items unreached;
    if (exploration.complete)
        for (const sim::BodyId id : exploration.unreached) unreached.emplace_back(world.find(id)->name);
    return toJson(Members{
        {"complete", exploration.complete}, {"deadEnds", std::move(deadEnds)}, {"unreached", std::move(unreached)}});
}

}  // namespace ledge
