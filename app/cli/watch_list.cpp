#include "cli/watch_list.h"

#include <algorithm>
#include <ledge/error.h>

#include "cli/console.h"
#include "fields/json.h"

namespace ledge {
namespace {

/// In version 1 only these can be watched.
bool isPlatformOrProp(const sim::Body& body) { return body.isPlatform() || body.isProp(); }

}  // namespace

WatchList::WatchList(const sim::Game& game, std::string_view ids) : game_(game), bodies_(game.levels().size()) {
    if (ids == "all") addAll();
    for (std::string_view rest = ids; ids != "all" && !rest.empty();) {
        const std::string_view id = isInAnyLevel(rest) ? rest : rest.substr(0, rest.find(','));  // an id may hold one
        rest.remove_prefix(std::min(id.size() + 1, rest.size()));
        add(id);
    }
    for (std::vector<const sim::Body*>& bodies : bodies_) {
        std::ranges::sort(bodies, {}, &sim::Body::name);
        bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());
    }
}

void WatchList::addAll() {
    for (std::size_t level = 0; level < bodies_.size(); ++level) {
        const sim::World& world = game_.world(level);
        world.forEachBody([&](const sim::Body& body) {
            if (isPlatformOrProp(body) || (world.settings().version > 1 && (body.canMove() || body.isConditional)))
                bodies_[level].push_back(&body);
        });
    }
}

void WatchList::add(std::string_view id) {
    if (!isInAnyLevel(id)) throw Error(game_.file().string() + ": --watch: there is no object " + inQuotes(id));
    bool isWatched = false;
    for (std::size_t level = 0; level < bodies_.size(); ++level) {
        const sim::World& world = game_.world(level);
        const sim::Body* body = world.find(id);
        if (body == nullptr || (!isPlatformOrProp(*body) && world.settings().version == 1)) continue;
        bodies_[level].push_back(body);
        isWatched = true;
    }
    if (!isWatched) printWarning("--watch: " + inQuotes(id) + " is neither a platform nor a prop");
}

bool WatchList::isInAnyLevel(std::string_view id) const {
    for (std::size_t level = 0; level < bodies_.size(); ++level)
        if (game_.world(level).find(id) != nullptr) return true;
    return false;
}

}  // namespace ledge
