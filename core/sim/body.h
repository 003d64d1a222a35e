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
    BodyId id = BodyId::none;
    ObjectType type = ObjectType::solid;
    bool oneWay = false;
    bool harmful = false;
    bool takesCalls = false;
    Rect box;                            // the bounds of its shape; of no size for a point marker
    std::shared_ptr<const Mover> mover;  // null unless it is a platform with a motion
    Vec2 position;                       // a platform's or a prop's; else the centre of its box
    double angle = 0;                    // degrees at tick 0
    double spin = 0;                     // degrees/s
    double belt = 0;                     // px/s
    double bounce = 0;                   // px
    double density = 0;
    double friction = 0;
    BodyId parent = BodyId::none;
    Rect reach;                            // all that it covers or hears calls from, unless the state has moved it
    Polygon polygon;                       // empty if its shape is its box
    std::shared_ptr<const Pieces> pieces;  // the polygon's convex parts
    std::vector<BodyId> targets;
    std::string name;                        // the object's id
    std::string_view kind;                   // of a platform's motion
    std::int64_t order = 0;                  // later ones are drawn in front; it has no effect on play
    std::shared_ptr<const Details> details;  // never null
    std::uint64_t fingerprint = 0;           // of what play depends on

    /// Whether the hero can stand on it.
    bool isSurface() const {
        return type == ObjectType::solid || type == ObjectType::platform || type == ObjectType::prop;
    }
    bool isTriggered() const { return mover && mover->isTriggered(); }
    /// Whether it is a platform that moves or turns.
    bool canMove() const { return mover || spin != 0; }
};

}  // namespace ledge::sim
