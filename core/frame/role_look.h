#pragma once

#include <cstdint>

#include "frame/shown_body.h"
#include "level/object.h"

namespace ledge {

/// Where a body is drawn: behind the objects, among them in its order, or over them and the hero.
enum class DrawLayer : std::uint8_t { behind, objects, front };

/// What a frame shows of a role that has no image. Each function may be null.
struct RoleLook {
    Color color;
    /// The colour that its settings give it, or else the usual one, which is passed in.
    Color (*colorOf)(const Role&, Color usual) = nullptr;
    /// Makes the role's plain figure into this body's at this moment.
    void (*vary)(FigureItem&, const ShownBody&) = nullptr;
    /// The last `FigureItem::phase` that `vary` may give.
    int (*lastPhaseOf)(const sim::Body&) = nullptr;
    /// Lists it, if it is something other than just its figure.
    void (*list)(const ShownBody&) = nullptr;
    /// Gives `ShownBody::active`.
    bool (*isActive)(const Frame&, const sim::Body&) = nullptr;
    /// Whether those settings make its look change with time.
    bool (*isAnimated)(const Role&) = nullptr;
    /// Null if it is always among the objects.
    DrawLayer (*layerOf)(const Role&) = nullptr;
    bool facesItsWay = false;           // its figure looks the way that it moves
    bool isClear = false;               // what is behind it shows through
    bool showsMotion = false;           // it takes the colour of its kind of motion
    bool isHiddenUnlessStyled = false;  // play shows it only if it has a colour or an image
};

const RoleLook& lookOf(const Role& role);

Color colorOfRole(const Role& role);
/// Its own colour if it has one, else that of its kind of motion, its counter or its role.
Color colorOfBody(const sim::Body& body);
Color colorOfObject(const Object& object);

// The looks that have a file of their own.
extern const RoleLook regionLook;
extern const RoleLook switchLook;

}  // namespace ledge
