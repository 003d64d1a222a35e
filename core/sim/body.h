#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/polygon.h"
#include "level/object.h"

namespace ledge::sim {

/// Stands for an object's id. It is a hash of that text, so it means the same in every world, edited or not.
enum class BodyId : std::uint64_t { none = 0 };

BodyId bodyIdOf(std::string_view id);

/// What only drawing and games need of an object.
struct Details {
    Look look;
    std::string text;
    Members properties;
};

class Pieces;

/// An object made ready to play. Its shape is in level coordinates, as it lies at home and unturned.
struct Body {
    // What finding, posing and drawing a body read comes first, to share cache lines.
    BodyId id = BodyId::none;
    Rect reach;  // all that it covers or hears calls from, unless the state has moved it
    BodyId parent = BodyId::none;
    ObjectType type = ObjectType::solid;
    bool oneWay = false;
    bool harmful = false;
    bool takesCalls = false;
    std::shared_ptr<const Mover> mover;      // null unless it is a platform with a motion
    Rect box;                                // the bounds of its shape; of no size for a point marker
    double angle = 0;                        // degrees at tick 0
    double spin = 0;                         // degrees/s
    double belt = 0;                         // px/s
    std::string_view kind;                   // of a platform's motion
    std::shared_ptr<const Details> details;  // never null

    Vec2 position;      // a platform's or a prop's; else the centre of its box
    double bounce = 0;  // px
    double density = 0;
    double friction = 0;
    Polygon polygon;                       // empty if its shape is its box
    std::shared_ptr<const Pieces> pieces;  // the polygon's convex parts
    std::vector<BodyId> targets;
    std::string name;               // the object's id
    std::int64_t order = 0;         // later ones are drawn in front; it has no effect on play
    std::uint64_t fingerprint = 0;  // of what play depends on

    /// Whether the hero can stand on it.
    bool isSurface() const {
        return type == ObjectType::solid || type == ObjectType::platform || type == ObjectType::prop;
    }
    bool isTriggered() const { return mover && mover->isTriggered(); }
    /// Whether it is a platform that moves or turns.
    bool canMove() const { return mover || spin != 0; }
};

}  // namespace ledge::sim
