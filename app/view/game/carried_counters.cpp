#include "view/game/carried_counters.h"

#include "level/level_file.h"
#include "sim/by_id.h"

namespace ledge {
namespace {

const sim::Body* pickupFor(const sim::World& world, const std::string& name) {
    const std::span counters = world.counters();
    const sim::CounterInfo* counter = sim::findById(counters, sim::counterIdOf(name));
    return counter != nullptr ? world.find(counter->pickup) : nullptr;
}

sim::Body seenFrom(const std::filesystem::path& level, sim::Body pickup, const std::filesystem::path& home) {
    Level holder;
    holder.objects.emplace_back().look = pickup.details->look;
    rebasePaths(holder, home.parent_path(), level.parent_path());
    pickup.details = std::make_shared<const sim::Details>(sim::Details{holder.objects.front().look, {}, {}});
    return pickup;
}

}  // namespace

std::vector<CarriedCounter> countersCarriedInto(const sim::Game& game, std::size_t level) {
    const LevelList& levels = game.levels();
    std::vector<CarriedCounter> carried;
    for (const std::string& name : game.project().keep) {
        if (pickupFor(game.world(level), name) != nullptr) continue;
        for (std::size_t other = 0; other < levels.size(); ++other) {
            const sim::Body* pickup = pickupFor(game.world(other), name);
            if (pickup == nullptr) continue;
            carried.push_back({name, seenFrom(levels.fileOf(level), *pickup, levels.fileOf(other))});
            break;
        }
    }
    return carried;
}

}  // namespace ledge
