#include "analysis/solver/proofs/key_proof.h"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/ranges.h"
#include "analysis/solver/proofs/jump_graph.h"
#include "analysis/solver/proofs/prop_range.h"
#include "analysis/solver/world_parts.h"
#include "sim/by_id.h"
#include "sim/compile_body.h"
#include "sim/hero/portals.h"
#include "sim/presence.h"
#include "sim/while_paths.h"

namespace ledge::solver {
namespace {

// Work is counted in cells looked at, as for one jump graph.
constexpr std::int64_t mostKeyWork = 400'000'000;
constexpr std::int64_t workOfBody = 1000;
constexpr std::int64_t workOfUsed = 100;
constexpr std::int64_t workOfCell = 10;
constexpr std::int64_t plenty = std::int64_t{1} << 40;  // more than any condition asks for

/// The pickups, switches and locks that the hero is taken to have used.
using UsedBodies = std::set<sim::BodyId>;

/// What a hero that has used some bodies, and no others, can have made of the level.
class Gains {
public:
    Gains(const sim::World& world, const sim::State& start, const UsedBodies& used)
        : world_(world), start_(start), used_(used) {
        sim::forEachCounterSet(world, start, [this](sim::CounterId id, std::int64_t value) { most_[id] = value; });
        for (const sim::Counter& counter : start.counters.entries)
            most_[counter.id] = std::max(most_[counter.id], counter.seen);
        world.forEachBody([&](const sim::Body& body) {
            if (start.gone.contains(body.id)) return;
            const bool isUsed = used.contains(body.id) || (body.heldCounter && world.startingProps() != nullptr);
            if (body.lock) {
                ++locks_[*body.lock];
                opened_[*body.lock] += isUsed ? 1 : 0;
            } else if (isUsed) {
                addCountsOf(body);
            }
        });
    }

    /// Without what cannot be there yet. What cannot go or move yet is fixed in it.
    sim::World world() const {
        std::vector<const sim::Body*> present;
        world_.forEachBody([&](const sim::Body& body) {
            const sim::Body* destination = sim::targetOfPortal(world_, body);
            if (mayBeThere(body) && (destination == nullptr || mayBeThere(*destination))) present.push_back(&body);
        });
        const sim::World part = partWith(world_, std::move(present));
        const bool mayDash = AbilityMap(part).anywhere().hero.dashDistance > 0;
        std::vector<sim::Body> bodies;
        part.forEachBody([&](const sim::Body& body) {
            bodies.push_back(mayBeThere(body) && !start_.waiting.contains(body.id) ? settled(body, mayDash) : body);
        });
        return {world_.settings(), std::move(bodies)};
    }

    bool hasKeyFor(const sim::Body& door) const { return countIn(most_, *door.lock) > countIn(opened_, *door.lock); }

    /// Whether using the body now may leave the hero worse off than not using it.
    bool isAChoice(const sim::Body& body) const {
        return body.lock && countIn(most_, *body.lock) < countIn(locks_, *body.lock);
    }

private:
    using Counts = std::map<sim::CounterId, std::int64_t>;

    static std::int64_t countIn(const Counts& counts, sim::CounterId counter) {
        const auto found = counts.find(counter);
        return found != counts.end() ? found->second : 0;
    }

    void addCountsOf(const sim::Body& writer) {
        const auto* pickup = std::get_if<Pickup>(writer.role.get());
        forEachCounterWritten(*writer.role, [&](std::string_view /*field*/, const std::string& name) {
            most_[sim::counterIdOf(name)] += pickup != nullptr ? pickup->amount : plenty;
        });
    }

    std::int64_t mostOf(sim::CounterId counter) const {
        const std::span clocks = world_.clocks();
        return sim::findById(clocks, counter) != nullptr ? 1 : countIn(most_, counter);
    }

    bool mayHold(std::span<const sim::CounterRange> condition) const {
        return std::all_of(condition.begin(), condition.end(),
                           [this](const sim::CounterRange& range) { return range.least <= mostOf(range.counter); });
    }

    bool mustHold(std::span<const sim::CounterRange> condition) const {
        return std::all_of(condition.begin(), condition.end(), [this](const sim::CounterRange& range) {
            return range.least == 0 && mostOf(range.counter) <= range.most;
        });
    }

    bool mayBeThere(const sim::Body& body) const {
        const Lineage lineage = lineageOf(world_, body);
        return std::all_of(lineage.begin(), lineage.end(), [this](const sim::Body* member) {
            return !start_.gone.contains(member->id) && (!member->when || mayHold(*member->when));
        });
    }

    bool staysAtHome(const sim::Body& body) const {
        return body.runsWhile && !mayHold(body.runsWhile->condition) &&
               sim::secondsRun(world_, start_, *body.runsWhile) == 0 && body.mover->offsetAt({}, {}) == Vec2{};
    }

    sim::Body settled(sim::Body body, bool mayDash) const {
        if (body.when && mustHold(*body.when)) body.when = nullptr;
        if (body.lock || body.breaks)
            body.can.canBeGone =
                (body.lock && used_.contains(body.id)) || (body.breaks && (mayDash || body.breaks != Breaks::dash));
        if (staysAtHome(body)) {
            body.mover = nullptr;
            body.runsWhile = nullptr;
        }
        sim::attach(body, [](sim::BodyId) -> const sim::Body* { return nullptr; });  // the world attaches children
        return body;
    }

    const sim::World& world_;
    const sim::State& start_;
    const UsedBodies& used_;
    Counts most_;    // that each counter can have been given
    Counts locks_;   // that are left at the start
    Counts opened_;  // of those
};

bool writesCounter(const sim::Body& body) {
    bool writes = false;
    forEachCounterWritten(*body.role, [&](std::string_view /*field*/, const std::string& /*name*/) { writes = true; });
    return writes;
}

bool readsAnyCounter(const sim::World& world) {
    bool reads = false;
    world.forEachBody([&](const sim::Body& body) {
        reads = reads || body.breaks == Breaks::dash;  // a region may bring the dash, or nothing may
        forEachCounterRead(body, [&](const sim::CounterRange& /*range*/) { reads = true; });
    });
    return reads;
}

/// What can follow from the bodies used so far: all that the flights touch and that costs nothing or, if there is none,
/// each lock that there is a key for.
std::vector<UsedBodies> stepsFrom(const UsedBodies& used, const Gains& gains, const sim::World& world,
                                  const JumpGraph& graph) {
    UsedBodies withFree = used;
    UsedBodies choices;
    world.forEachBody([&](const sim::Body& body) {
        if (used.contains(body.id) || !writesCounter(body) || (body.lock && !gains.hasKeyFor(body))) return;
        if (graph.flights.anyFillTouches(grown(feetTouching(rangeOf(world, body), world.hero().size), 1)))
            (gains.isAChoice(body) ? choices : withFree).insert(body.id);
    });
    if (withFree.size() > used.size()) return {withFree};
    std::vector<UsedBodies> steps;
    for (const sim::BodyId lock : choices) steps.emplace_back(used).insert(lock);
    return steps;
}

}  // namespace

bool lacksKeys(const sim::World& world, const sim::State& start, FunctionRef<bool()> goOn) {
    if (!readsAnyCounter(world) || !fitsJumpGraph(world, start)) return false;
    std::set<UsedBodies> seen;
    std::vector<UsedBodies> waiting(1);
    for (std::int64_t work = 0; !waiting.empty();) {
        if (work > mostKeyWork || !goOn()) return false;
        const UsedBodies used = std::move(waiting.back());
        waiting.pop_back();
        const Gains gains(world, start, used);
        const sim::World part = gains.world();
        const sim::State origin = stateIn(part, start);
        const FeetGrid grid = heroGridOf(part, origin);
        const std::optional<JumpGraph> graph =
            jumpGraphOf(part, origin, grid, propRangeOf(part, origin, Pushing::never));
        if (!graph || graph->hasGoal()) return false;
        for (UsedBodies& step : stepsFrom(used, gains, part, *graph)) {
            work += workOfUsed * std::ssize(step);
            if (seen.insert(step).second) waiting.push_back(std::move(step));
        }
        work += graph->flights.work() + workOfCell * static_cast<std::int64_t>(grid.cellCount()) +
                workOfBody * static_cast<std::int64_t>(world.bodyCount());
    }
    return true;
}

}  // namespace ledge::solver
