#include "analysis/explore/exploration.h"

#include <array>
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
    if (exploration.isComplete())
        for (const sim::BodyId id : exploration.unreached) unreached.emplace_back(world.find(id)->name);
    Value json;
    json.set("complete", exploration.isComplete());
    constexpr std::array reasons{"", "stopped", "memory", "props", "undecided"};
    if (!exploration.isComplete()) json.set("reason", reasons[static_cast<std::size_t>(exploration.shortfall)]);
    json.set("deadEnds", std::move(deadEnds));
    json.set("unreached", std::move(unreached));
    return toJson(json);
}

}  // namespace ledge
