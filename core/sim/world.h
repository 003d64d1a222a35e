#pragma once

#include <memory>
#include <span>

#include "geometry/function_ref.h"
#include "level/level.h"
#include "sim/body.h"

namespace ledge::sim {

class StartingProps;
class WhileRules;

/// An object added, replaced or removed.
struct ObjectChange {
    std::string_view id;
    const Object* object = nullptr;  // null removes it
    std::int64_t order = 0;
};

/// A counter that some object writes.
struct CounterInfo {
    CounterId id = {};
    std::string name;
    bool isBrief = false;          // a timer or a hold switch writes it, so it is 0 after a respawn
    bool isRaised = false;         // by a pickup or a switch
    bool isTaken = false;          // by a lock
    BodyId pickup = BodyId::none;  // one of those that add to it, to stand for them all
};

struct CompiledClock {
    CounterId id = {};
    double period = 0;  // s
    double on = 0;      // share of a period
    double phase = 0;   // share of a period gone at tick 0
};

/// A valid level, compiled once and never changed. Copies share their content, and any thread may read one.
class World {
public:
    explicit World(const Level& level);
    /// Of some of another world's bodies, among which must be the ancestors of each.
    World(const LevelSettings& settings, std::vector<Body> bodies);

    /// The world after an edit, at a cost that follows the size of the edit. It plays and hashes like the edited
    /// level compiled afresh. When the bounds change, `changes` must hold the objects whose motion `dependsOnBounds`.
    World edited(const LevelSettings& settings, std::span<const ObjectChange> changes) const;

    const LevelSettings& settings() const;
    const HeroSettings& hero() const { return settings().hero; }
    double secondsAt(std::int64_t tick) const { return static_cast<double>(tick) / settings().tickRate; }

    /// Null if there is none. It finds a terrain's parts too.
    const Body* find(BodyId id) const;
    const Body* find(std::string_view name) const { return find(bodyIdOf(name)); }
    /// The terrain that it is a part of, or else itself.
    const Body& objectOf(const Body& body) const { return body.isPart() ? *find(body.owner) : body; }
    const Body* parentOf(const Body& body) const { return body.parent != BodyId::none ? find(body.parent) : nullptr; }
    /// The other side of its pulley, whichever of them names the other.
    const Body* partnerOf(const Body& body) const;
    /// Whether `body` is `ancestor` or one of its descendants.
    bool belongsTo(BodyId body, BodyId ancestor) const;

    std::size_t bodyCount() const;

    // These visit in no particular order. A terrain is one body, which collides with nothing: see `TerrainParts`.
    void forEachBody(FunctionRef<void(const Body&)> visit) const;
    /// Every body whose `reach` touches the area. For where things are in a state, see `forEachBodyIn`.
    void forEachReaching(const Rect& area, FunctionRef<void(const Body&)> visit) const;
    /// The same, with a terrain's parts in its place. This is what there is to run into.
    void forEachPartReaching(const Rect& area, FunctionRef<void(const Body&)> visit) const;
    void forEachChild(BodyId parent, FunctionRef<void(const Body&)> visit) const;
    /// Its children, their children, and so on.
    void forEachDescendant(BodyId ancestor, FunctionRef<void(const Body&)> visit) const;
    void forEachProp(FunctionRef<void(const Body&)> visit) const;

    /// Covers all that play depends on, and neither the order of objects nor their looks.
    std::uint64_t fingerprint() const;

    /// Whether any platform comes when it is called.
    bool takesCalls() const;

    /// Whether any surface that is not one-way has a condition or a parent, and so might appear round the hero.
    bool hasSurfacesThatMayWait() const;

    /// A terrain counts, since it may have some.
    bool hasLadders() const;
    bool hasRegions() const;
    bool hasPortals() const;

    // Both are in order of id.
    std::span<const CompiledClock> clocks() const;
    std::span<const CounterInfo> counters() const;
    bool hasBriefCounters() const;

    /// Whether there is any see-saw or pulley.
    bool weighsLoads() const;
    bool hasHoldSwitches() const;
    /// Those of the paths that run while a condition holds; null if there are none.
    const WhileRules* whileRules() const;

    /// How the props start; null if there are none.
    const StartingProps* startingProps() const;

private:
    struct Content;

    explicit World(std::shared_ptr<const Content> content) : content_(std::move(content)) {}

    std::shared_ptr<const Content> content_;
};

}  // namespace ledge::sim
