#include "sim/props/move_props.h"

#include <utility>

#include "geometry/rect_index.h"
#include "sim/by_id.h"
#include "sim/props/hold_switches.h"
#include "sim/props/island.h"
#include "sim/props/scenery_changes.h"
#include "sim/props/settling.h"
#include "sim/props/starting_props.h"
#include "sim/props/waking.h"

namespace ledge::sim {
namespace {

/// Groups the props that may touch. Each group keeps the order of ids, since Box2D's results depend on it.
std::vector<std::vector<Awake>> islandsOf(const std::vector<Awake>& props) {
    std::vector<Rect> areas;
    areas.reserve(props.size());
    for (const Awake& prop : props) areas.push_back(prop.area);
    const RectIndex index(areas);

    std::vector<std::vector<Awake>> islands;
    std::vector<bool> taken(props.size());
    std::vector<std::size_t> members;
    for (std::size_t first = 0; first < props.size(); ++first) {
        if (taken[first]) continue;
        taken[first] = true;
        members = {first};
        for (std::size_t next = 0; next < members.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
            const Rect& area = areas[members[next]];
            index.query(area, [&](std::uint32_t i) {
                if (taken[i] || !touches(areas[i], area)) return;
                taken[i] = true;
                members.push_back(i);
            });
        }
        std::sort(members.begin(), members.end());
        std::vector<Awake>& island = islands.emplace_back();
        island.reserve(members.size());
        for (const std::size_t member : members) island.push_back(props[member]);
    }
    return islands;
}

/// Not once it is parked. Nor if a prop was caught between a platform and the hero: those forces have no limit, and
/// would shoot it away as soon as the hero moved.
bool needsItsForces(std::span<const Awake> island) {
    const auto isAwake = [](const Awake& prop) { return !prop.fixed && prop.state.mode == PropMode::awake; };
    const auto isCaught = [](const Awake& prop) { return prop.runsIntoHero && prop.state.forced != Vec2{}; };
    return std::any_of(island.begin(), island.end(), isAwake) && std::none_of(island.begin(), island.end(), isCaught);
}

void moveAwakeProps(const Tick& tick, const std::vector<Awake>& awake, const std::optional<HeroBarrier>& hero) {
    if (awake.empty()) return;

    for (const Awake& prop : awake)
        if (prop.wasParked) keepPressesSeen(tick.world, tick.state, prop.body->id);

    PropStates next;
    for (const std::vector<Awake>& earlier : islandsOf(awake)) {
        std::vector<Awake> island = earlier;
        const std::size_t forcesBefore = next.forces.size();
        settleIsland(tick, island, earlier, simulateIsland(tick, island, hero, next.forces));
        if (!needsItsForces(island)) next.forces.resize(forcesBefore);
        for (const Awake& prop : island)
            if (!prop.fixed) next.props.push_back(prop.state);
    }
    sortById(next.props);
    std::sort(next.forces.begin(), next.forces.end(),
              [](const ContactForce& a, const ContactForce& b) { return a.key() < b.key(); });

    changeProps(tick.state, std::move(next));
}

}  // namespace

void moveProps(const Tick& tick) {
    if (tick.world.startingProps() == nullptr) return;
    std::optional<HeroBarrier> hero;
    if (tick.state.finished) hero = {heroBox(tick.settings, tick.hero.feet)};
    moveAwakeProps(tick, wakeProps(tick, {}), hero);
}

void stopPropsAtHero(const Tick& tick, std::span<const BodyId> ranIntoHero) {
    if (ranIntoHero.empty()) return;
    tick.state.props = tick.before.props;
    // Its last velocity is the one that it has against them, so the box starts wherever that puts it.
    const Vec2 travel = tick.hero.velocity * tick.dt;
    moveAwakeProps(tick, wakeProps(tick, ranIntoHero),
                   HeroBarrier{heroBox(tick.settings, tick.hero.feet - travel), travel});
}

void finishProps(const Tick& tick) {
    const bool respawned = tick.state.respawnTick == tick.state.tick;
    if (tick.world.startingProps() == nullptr || respawned) return;
    wakePropsByWhatWent(tick);
    pressHoldSwitches(tick.world, tick.state);
}

}  // namespace ledge::sim
