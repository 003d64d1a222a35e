#include "frame/shown_counters.h"

#include <algorithm>

#include "level/level_file.h"
#include "sim/by_id.h"
#include "sim/presence.h"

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

std::vector<ShownCounter> countersToShow(const Frame& frame, std::size_t most,
                                         std::span<const CarriedCounter> carried) {
    std::vector<ShownCounter> shown;
    const auto offer = [&](const std::string& name, const sim::Body* pickup, std::int64_t least) {
        if (pickup == nullptr || name.find("/.") != std::string::npos) return;
        const std::int64_t value = sim::counterValue(frame.world, frame.after, sim::counterIdOf(name));
        if (value < least) return;
        if (shown.size() == most) {
            const auto empty =
                std::find_if(shown.rbegin(), shown.rend(), [](const auto& each) { return each.value <= 0; });
            if (value <= 0 || empty == shown.rend()) return;
            shown.erase(std::next(empty).base());
        }
        shown.insert(std::ranges::upper_bound(shown, name, {}, &ShownCounter::name), {name, value, pickup});
    };
    for (const sim::CounterInfo& counter : frame.world.counters())
        offer(counter.name, frame.world.find(counter.pickup), 0);
    for (const CarriedCounter& counter : carried) offer(counter.name, &counter.pickup, 1);
    return shown;
}

}  // namespace ledge
