#pragma once

#include <ledge/look.h>
#include <ledge/play.h>
#include <string>
#include <variant>
#include <vector>

#include "geometry/polygon.h"
#include "motion/motion.h"

namespace ledge {

using Shape = std::variant<Rect, Polygon>;

struct Solid {
    Shape shape;
    bool oneWay = false;
    double bounce = 0;  // px

    friend bool operator==(const Solid&, const Solid&) = default;
};

struct Hazard {
    Shape shape;
    std::string parent = {};

    friend bool operator==(const Hazard&, const Hazard&) = default;
};

struct Goal {
    Rect rect;
    std::string parent = {};

    friend bool operator==(const Goal&, const Goal&) = default;
};

struct Checkpoint {
    Rect rect;

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

struct Marker {
    std::variant<Rect, Vec2> place;
    std::string text = {};
    std::string parent = {};

    friend bool operator==(const Marker&, const Marker&) = default;
};

struct Switch {
    Rect rect;
    std::vector<std::string> targets = {};
    std::string parent = {};

    friend bool operator==(const Switch&, const Switch&) = default;
};

struct Prop {
    Vec2 position;  // its centre
    Vec2 size = {32, 32};
    double density = 1;
    double friction = 0.6;

    friend bool operator==(const Prop&, const Prop&) = default;
};

struct Platform {
    Vec2 position;  // the middle of its top edge
    Vec2 size = {96, 16};
    bool oneWay = true;
    double angle = 0;  // degrees about its centre
    double spin = 0;   // degrees/s
    double belt = 0;   // px/s along its top
    bool harmful = false;
    double bounce = 0;  // px
    Motion motion = {};

    friend bool operator==(const Platform&, const Platform&) = default;
};

/// In the order of `ObjectType`.
using ObjectData = std::variant<Solid, Hazard, Goal, Checkpoint, Marker, Switch, Prop, Platform>;

struct Object {
    std::string id;
    ObjectData data;
    Look look = {};
    Members properties = {};  // the game's own
    Members unknown = {};

    friend bool operator==(const Object&, const Object&) = default;
};

inline ObjectType typeOf(const Object& object) { return static_cast<ObjectType>(object.data.index()); }

/// Its `type` in a level file.
std::string_view nameOf(ObjectType type);

/// Its outline as it lies at home, unturned. A point marker's is that one point.
Polygon outlineOf(const Object& object);
Rect boundsOf(const Object& object);

/// Null for a type that cannot be attached; the text is empty if it is not.
const std::string* parentOf(const Object& object);
std::string* parentOf(Object& object);

/// Moves it, track and all.
void translate(Object& object, Vec2 by);

inline Mount mountOf(const Platform& platform, const Rect& bounds) {
    return {platform.position, platform.size, bounds};
}

}  // namespace ledge
