#include "sim/world.h"

#include <map>
#include <mutex>
#include <optional>
#include <unordered_set>

#include "motion/timing.h"
#include "sim/body_set.h"
#include "sim/by_id.h"
#include "sim/compile_body.h"
#include "sim/fingerprint.h"
#include "sim/props/starting_props.h"
#include "sim/terrain_parts.h"
#include "sim/while_paths.h"

namespace ledge::sim {
namespace {

/// How many bodies of earlier edits an edit copies along before they are folded into the base.
constexpr std::size_t mostCarriedOver = 512;

std::vector<Body> bodiesOf(const Level& level) {
    std::vector<Body> bodies;
    bodies.reserve(level.objects.size());
    for (const Object& object : level.objects)
        bodies.push_back(compileBody(object, std::ssize(bodies), level.settings.bounds));
    return bodies;
}

std::vector<CompiledClock> clocksOf(const LevelSettings& settings) {
    std::vector<CompiledClock> clocks;
    clocks.reserve(settings.clocks.size());
    for (const auto& [name, clock] : settings.clocks)
        clocks.push_back({counterIdOf(name), clock.period, clock.on, lapsIn(clock.phase, 1).rest});
    sortById(clocks);
    return clocks;
}

std::vector<CounterInfo> countersOf(const World& world) {
    std::map<std::string, CounterInfo> byName;
    world.forEachBody([&](const Body& body) {
        forEachCounterWritten(*body.role, [&](std::string_view, const std::string& name) {
            CounterInfo& counter = byName[name];
            counter.isBrief = counter.isBrief || body.countsBriefly;
            (body.lock ? counter.isTaken : counter.isRaised) = true;
            const bool isCollected = body.can.senses && body.can.canBeGone;
            if (isCollected && (counter.pickup == BodyId::none || body.id < counter.pickup)) counter.pickup = body.id;
        });
    });
    std::vector<CounterInfo> counters;
    counters.reserve(byName.size());
    for (auto& [name, counter] : byName) {
        counter.id = counterIdOf(name);
        counter.name = name;
        counters.push_back(std::move(counter));
    }
    sortById(counters);
    return counters;
}

/// Whether replacing an object may change `World::counters`. Either may be null.
bool changesCounters(const Body* old, const Object* now) {
    if (old != nullptr && now != nullptr && *old->role == now->role) return false;
    bool names = false;
    const auto note = [&](std::string_view, const std::string&) { names = true; };
    if (old != nullptr) forEachCounterWritten(*old->role, note);
    if (now != nullptr) forEachCounterWritten(now->role, note);
    return names;
}

/// Made on first use, and shared by worlds for as long as edits leave it true.
struct CounterList {
    std::once_flag made;
    std::vector<CounterInfo> counters;
};

std::shared_ptr<const BodySet> wholeSet(std::vector<Body> bodies) {
    return std::make_shared<const BodySet>(std::move(bodies), [](BodyId) -> const Body* { return nullptr; });
}

}  // namespace

/// A large base that edits share, and a small overlay of what they changed.
struct World::Content {
    /// Sums over all bodies, which an edit can bring up to date without visiting the others.
    struct Totals {
        std::uint64_t bodies = 0;
        std::uint64_t props = 0;
        std::uint64_t weighing = 0;
        std::uint64_t holdSwitches = 0;
        std::uint64_t whilePaths = 0;
        std::uint64_t called = 0;
        std::uint64_t children = 0;
        std::uint64_t terrains = 0;
        std::uint64_t ladders = 0;
        std::uint64_t regions = 0;
        std::uint64_t portals = 0;
        std::uint64_t mayWait = 0;
        std::uint64_t countBriefly = 0;
        std::uint64_t fingerprint = 0;

        void add(const Body& body) { count(body, 1); }
        void remove(const Body& body) { count(body, ~std::uint64_t{0}); }

        void count(const Body& body, std::uint64_t times) {
            bodies += times;
            props += body.isProp() ? times : 0;
            weighing += body.isSeesaw() || body.partner != BodyId::none ? times : 0;
            holdSwitches += body.heldCounter ? times : 0;
            whilePaths += body.runsWhile ? times : 0;
            children += body.parent != BodyId::none ? times : 0;
            terrains += body.hasParts ? times : 0;
            ladders += body.can.isLadder || body.hasParts ? times : 0;
            portals += body.can.teleports ? times : 0;
            regions += body.can.changesHero ? times : 0;
            called += body.takesCalls ? times : 0;
            mayWait += (body.blocks() || body.hasParts) && (body.when || body.parent != BodyId::none) ? times : 0;
            countBriefly += body.countsBriefly ? times : 0;
            fingerprint += times * body.fingerprint;
        }
    };

    explicit Content(const LevelSettings& chosen)
        : settings(chosen), rules(fingerprintOf(chosen)), clocks(clocksOf(chosen)) {}

    bool isShadowed(BodyId id) const { return std::binary_search(shadowed.begin(), shadowed.end(), id); }

    const Body* findInBase(BodyId id) const { return isShadowed(id) ? nullptr : base->find(id); }

    const Body* findPart(BodyId id) const {
        if (const Body* terrain = overlay.terrainBefore(id))
            if (const Body* part = terrain->parts->find(id)) return part;
        const Body* terrain = base->terrainBefore(id);
        return terrain != nullptr && !isShadowed(terrain->id) ? terrain->parts->find(id) : nullptr;
    }

    /// Runs a search of a `BodySet` over both.
    template <typename Search>
    void search(Search searchSet, BodySet::Visitor visit) const {
        if (shadowed.empty()) {
            searchSet(*base, visit);
        } else {
            searchSet(*base, [&](const Body& body) {
                if (!isShadowed(body.id)) visit(body);
            });
        }
        searchSet(overlay, visit);
    }

    LevelSettings settings;
    std::uint64_t rules;
    std::vector<CompiledClock> clocks;
    Totals totals;
    std::shared_ptr<const BodySet> base;
    std::vector<BodyId> shadowed;  // in order: the bodies of the base that were removed or replaced
    BodySet overlay;

    // Made on first use, so that an edit does not pay for the props and counters that it did not touch.
    mutable std::once_flag startingPropsMade;
    mutable std::optional<StartingProps> startingProps;
    mutable std::once_flag whileRulesListed;
    mutable std::optional<WhileRules> whileRules;
    std::shared_ptr<CounterList> counters = std::make_shared<CounterList>();
};

World::World(const Level& level) : World(level.settings, bodiesOf(level)) {}

World::World(const LevelSettings& settings, std::vector<Body> bodies) {
    auto content = std::make_shared<Content>(settings);
    for (const Body& body : bodies) content->totals.add(body);
    content->base = wholeSet(std::move(bodies));
    content_ = std::move(content);
}

World World::edited(const LevelSettings& settings, std::span<const ObjectChange> changes) const {
    auto next = std::make_shared<Content>(settings);
    next->totals = content_->totals;

    std::vector<Body> bodies;
    std::unordered_set<BodyId> touched;
    bool keepsCounters = true;
    for (auto change = changes.rbegin(); change != changes.rend(); ++change) {  // the last word on an id counts
        const BodyId id = bodyIdOf(change->id);
        if (!touched.insert(id).second) continue;
        const Body* old = find(id);
        if (old != nullptr) next->totals.remove(*old);
        keepsCounters = keepsCounters && !changesCounters(old, change->object);
        if (change->object == nullptr) continue;
        bodies.push_back(compileBody(*change->object, change->order, settings.bounds));
        next->totals.add(bodies.back());
    }
    if (keepsCounters) next->counters = content_->counters;
    const auto keep = [&](const Body& body) {
        if (touched.insert(body.id).second) bodies.push_back(body);
    };
    for (const ObjectChange& change : changes) forEachDescendant(bodyIdOf(change.id), keep);  // their reach changes too

    const std::size_t edited = bodies.size();
    for (const Body& body : content_->overlay.bodies()) keep(body);

    if (bodies.size() - edited > mostCarriedOver || 2 * touched.size() > bodyCount()) {
        bodies.reserve(next->totals.bodies);
        for (const Body& body : content_->base->bodies())
            if (!touched.contains(body.id) && !content_->isShadowed(body.id)) bodies.push_back(body);
        next->base = wholeSet(std::move(bodies));
    } else {
        next->base = content_->base;
        next->shadowed = content_->shadowed;
        for (const BodyId id : touched)
            if (content_->findInBase(id) != nullptr) next->shadowed.push_back(id);
        const auto added = next->shadowed.begin() + std::ssize(content_->shadowed);
        std::sort(added, next->shadowed.end());
        std::inplace_merge(next->shadowed.begin(), added, next->shadowed.end());
        next->overlay = BodySet(std::move(bodies), [&](BodyId id) { return next->findInBase(id); });
    }
    return World(std::move(next));
}

const LevelSettings& World::settings() const { return content_->settings; }

const Body* World::find(BodyId id) const {
    const Body* body = content_->overlay.find(id);
    if (body == nullptr) body = content_->findInBase(id);
    return body != nullptr || content_->totals.terrains == 0 ? body : content_->findPart(id);
}

const Body* World::partnerOf(const Body& body) const {
    if (body.partner != BodyId::none) return find(body.partner);
    const Body* namer = nullptr;
    if (weighsLoads())
        content_->search([&](const BodySet& set, BodySet::Visitor each) { set.forEachNamingPartner(body.id, each); },
                         [&](const Body& found) { namer = &found; });
    return namer;
}

bool World::belongsTo(BodyId body, BodyId ancestor) const {
    for (const Body* each = find(body); each != nullptr; each = parentOf(*each))
        if (each->id == ancestor || each->objectId() == ancestor) return true;
    return false;
}

std::size_t World::bodyCount() const { return content_->totals.bodies; }

void World::forEachBody(BodySet::Visitor visit) const {
    content_->search(
        [](const BodySet& set, BodySet::Visitor each) {
            for (const Body& body : set.bodies()) each(body);
        },
        visit);
}

void World::forEachReaching(const Rect& area, BodySet::Visitor visit) const {
    content_->search([&](const BodySet& set, BodySet::Visitor each) { set.forEachReaching(area, each); }, visit);
}

void World::forEachPartReaching(const Rect& area, BodySet::Visitor visit) const {
    forEachReaching(area,
                    [&](const Body& body) { body.hasParts ? body.parts->forEachReaching(area, visit) : visit(body); });
}

void World::forEachChild(BodyId parent, BodySet::Visitor visit) const {
    if (content_->totals.children == 0) return;
    content_->search([&](const BodySet& set, BodySet::Visitor each) { set.forEachChild(parent, each); }, visit);
}

void World::forEachDescendant(BodyId ancestor, BodySet::Visitor visit) const {
    forEachChild(ancestor, [&](const Body& child) {
        visit(child);
        forEachDescendant(child.id, visit);
    });
}

void World::forEachProp(BodySet::Visitor visit) const {
    content_->search([](const BodySet& set, BodySet::Visitor each) { set.forEachProp(each); }, visit);
}

std::uint64_t World::fingerprint() const { return content_->rules + content_->totals.fingerprint; }

bool World::takesCalls() const { return content_->totals.called > 0; }

bool World::hasSurfacesThatMayWait() const { return content_->totals.mayWait > 0; }

bool World::hasLadders() const { return content_->totals.ladders > 0; }

bool World::hasPortals() const { return content_->totals.portals > 0; }

bool World::hasRegions() const { return content_->totals.regions > 0; }

std::span<const CompiledClock> World::clocks() const { return content_->clocks; }

std::span<const CounterInfo> World::counters() const {
    CounterList& list = *content_->counters;
    std::call_once(list.made, [&] { list.counters = countersOf(*this); });
    return list.counters;
}

bool World::hasBriefCounters() const { return content_->totals.countBriefly > 0; }

bool World::weighsLoads() const { return content_->totals.weighing > 0; }

bool World::hasHoldSwitches() const { return content_->totals.holdSwitches > 0; }

const WhileRules* World::whileRules() const {
    if (content_->totals.whilePaths == 0) return nullptr;
    std::call_once(content_->whileRulesListed, [this] { content_->whileRules.emplace(*this); });
    return &*content_->whileRules;
}

const StartingProps* World::startingProps() const {
    if (content_->totals.props == 0) return nullptr;
    std::call_once(content_->startingPropsMade, [this] { content_->startingProps.emplace(*this); });
    return &*content_->startingProps;
}

}  // namespace ledge::sim
