#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/polygon.h"
#include "level/object.h"
#include "sim/counters.h"

namespace ledge::sim {

/// Stands for an object's id. It is a hash of that text, so it means the same in every world, edited or not.
enum class BodyId : std::uint64_t { none = 0 };

BodyId bodyIdOf(std::string_view id);

/// What only drawing and games need of an object.
struct Details {
    Look look;
    std::string text;
    Members properties;
    std::shared_ptr<const Tilemap> tilemap = {};  // a terrain's
};

/// One part of a condition. It holds while the counter is within these.
struct CounterRange {
    CounterId counter = {};
    std::int64_t least = 0;
    std::int64_t most = 0;
};

class Pieces;
class TerrainParts;
struct WhileRule;

/// An object made ready to play. Its shape is in level coordinates, as it lies at home and unturned.
struct Body {
    // What finding, posing and drawing a body read comes first, to share cache lines.
    BodyId id = BodyId::none;
    Rect reach = {};  // all that it covers or hears calls from, unless the state has moved it
    BodyId parent = BodyId::none;
    Capabilities can = {.holdsHero = true, .isGround = true};
    bool oneWay = false;
    bool harmful = false;  // a surface that kills on contact
    bool takesCalls = false;
    bool upright = false;
    bool hasParts = false;       // a terrain whose `parts` are not in the world by themselves
    bool countsBriefly = false;  // the counter that it writes is never saved
    // These count what its ancestors do to it.
    bool moves = false;                           // or turns; never set for a prop
    bool turns = false;                           // or may, as a see-saw does
    bool spins = false;                           // it turns all the time
    bool followsWhile = false;                    // it, or an ancestor, has a path that runs while a condition holds
    bool followsTrigger = false;                  // it, or an ancestor, has a triggered motion
    bool isConditional = false;                   // it may be absent, other than by its own vanishing motion
    std::shared_ptr<const Mover> mover = {};      // null unless it has a motion
    Rect box = {};                                // the bounds of its shape; of no size for a point
    double angle = 0;                             // degrees at tick 0
    double spin = 0;                              // degrees/s
    double belt = 0;                              // px/s
    std::string_view kind = {};                   // of its motion
    std::shared_ptr<const Details> details = {};  // never null
    std::shared_ptr<const Role> role = {};        // never null

    std::shared_ptr<const std::vector<CounterRange>> when = {};  // null if it has no condition
    Vec2 position = {};                                          // a prop's centre; otherwise its anchor
    double bounce = 0;                                           // px
    double grip = 1;
    std::optional<CounterId> lock = {};
    std::optional<Breaks> breaks = {};
    Polygon polygon = {};                             // empty if its shape is its box
    std::shared_ptr<const Pieces> pieces = {};        // the polygon's convex parts
    std::shared_ptr<const WhileRule> runsWhile = {};  // null unless its path runs while a condition holds
    BodyId partner = BodyId::none;              // the one that it names; `World::partnerOf` also knows who names it
    std::optional<CounterId> heldCounter = {};  // of a hold switch, which props can press
    std::string name = {};                      // the object's id
    std::int64_t order = 0;                     // later ones are drawn in front; it has no effect on play
    std::uint64_t fingerprint = 0;              // of what play depends on
    std::shared_ptr<const TerrainParts> parts = {};  // a terrain's
    BodyId owner = BodyId::none;                     // the terrain that it is a part of

    /// Null unless it is a terrain. A part has none.
    const Tilemap* tilemap() const { return isPart() ? nullptr : details->tilemap.get(); }
    bool isPart() const { return owner != BodyId::none; }
    /// The id of the object that it is, or is a part of.
    BodyId objectId() const { return isPart() ? owner : id; }

    const RoleInfo& info() const { return infoOf(*role); }

    /// Whether the hero can stand on it.
    bool isSurface() const { return can.holdsHero; }
    /// Whether it stops the hero from every side.
    bool blocks() const { return can.holdsHero && !oneWay; }
    bool kills() const { return can.kills || harmful; }
    bool isProp() const { return can.isLoose; }
    /// Whether it is a solid or a ladder that stays where it is.
    bool isGround() const { return can.isGround && !moves; }
    /// Whether it is a surface that is neither of those, nor a ladder.
    bool isPlatform() const { return can.carriesRiders() && !isProp() && !isGround(); }
    bool isTriggered() const { return mover && mover->isTriggered(); }
    bool isSeesaw() const { return mover && mover->mostTilt() > 0; }
    bool canMove() const { return moves; }
};

/// The ids of the objects whose paths start when the hero enters the body.
std::span<const std::string> targetsOf(const Body& body);

}  // namespace ledge::sim
