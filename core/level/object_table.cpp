#include <array>

#include "fields/compose.h"
#include "level/tables.h"
#include "motion/motion_table.h"

namespace ledge {
namespace {

template <typename Type>
Field<Type> rectField() {
    return field(&Type::rect, "rect", as::rect, "Where it is.").required();
}

template <typename Type>
Field<Type> parentField() {
    return field(&Type::parent, "parent", as::id, "The platform that it moves and turns with.").whenAbsent("none");
}

template <typename Type>
Field<Type> bounceField() {
    return field(&Type::bounce, "bounce", as::distance, "How high it throws a hero who comes to stand on it.");
}

template <typename Type>
Fields<Type> withShape(Fields<Type> fields) {
    fields.insert(fields.begin(),
                  {variantField<Rect>(&Type::shape, "rect", as::rect, "Its shape, if that is a rectangle.").required(),
                   variantField<Polygon>(&Type::shape, "polygon", as::polygon, "Its shape; no edge may cross another.")
                       .insteadOf("rect")});
    return fields;
}

Fields<Solid> solidFields() {
    return withShape<Solid>({
        field(&Solid::oneWay, "oneWay", as::flag, "Only its top stops the hero, and only from above."),
        bounceField<Solid>(),
    });
}

Fields<Marker> markerFields() {
    return {
        variantField<Rect>(&Marker::place, "rect", as::rect, "A zone that reports when the hero enters it.").required(),
        variantField<Vec2>(&Marker::place, "position", as::point, "A point.").insteadOf("rect"),
        field(&Marker::text, "text", as::text, "Shown in play.").notInPlay(),
        parentField<Marker>(),
    };
}

Fields<Switch> switchFields() {
    return {
        rectField<Switch>(),
        field(&Switch::targets, "targets", as::ids, "The platforms that it starts; each has an onSwitch path."),
        parentField<Switch>(),
    };
}

Fields<Prop> propFields() {
    return {
        field(&Prop::position, "position", as::point, "Its centre.").required(),
        field(&Prop::size, "size", as::size, "Its width and height."),
        field(&Prop::density, "density", as::number("", {0, 1e9, true}), "How heavy it is for its size."),
        field(&Prop::friction, "friction", as::number("", {0, 1e6}), "How well it grips; 0 is ice."),
    };
}

Fields<Platform> platformFields() {
    return {
        field(&Platform::position, "position", as::point, "The middle of its top edge.").required(),
        field(&Platform::size, "size", as::size, "Its width and height."),
        field(&Platform::oneWay, "oneWay", as::flag, "Only its top stops the hero, and only from above."),
        field(&Platform::angle, "angle", as::angle, "How far it is turned clockwise about its centre at tick 0."),
        field(&Platform::spin, "spin", as::number("deg/s", {-1e5, 1e5}), "How fast it turns clockwise."),
        field(&Platform::belt, "belt", as::number("px/s", {-limits::speed, limits::speed}),
              "How fast its top carries things to the right."),
        field(&Platform::harmful, "harmful", as::flag, "Any contact with it kills."),
        bounceField<Platform>(),
        groupField(&Platform::motion, "motion", motionTable(), "How it moves, as an offset from its position.")
            .whenAbsent("still"),
    };
}

Fields<Look> lookFields() {
    static constexpr std::array<std::string_view, 2> fitNames = {"tile", "stretch"};
    Fields<Look> fields = {
        field(&Look::color, "color", as::color, "The colour that it is drawn in.").whenAbsent("that of its kind"),
        field(&Look::filled, "filled", as::flag, "Drawn filled rather than outlined."),
        field(&Look::opacity, "opacity", as::share, "0 hides it in play, as for collision under a tile layer."),
        field(&Look::image, "image", as::file, "A picture to draw in place of the colour."),
        field(&Look::imageFit, "imageFit", as::choice(fitNames), "Whether the picture is repeated or stretched."),
        field(&Look::imageCrop, "imageCrop", as::rect, "The part of the picture to use.").whenAbsent("all of it"),
        field(&Look::imageFrame, "imageFrame", as::rect, "Where the picture lies, from the object's top left corner.")
            .whenAbsent("fills the shape"),
        field(&Look::imageAngle, "imageAngle", as::angle, "How far the picture is turned about its frame's centre."),
        field(&Look::imageFlipX, "imageFlipX", as::flag, "Mirrors the picture left to right."),
        field(&Look::imageFlipY, "imageFlipY", as::flag, "Mirrors the picture top to bottom."),
    };
    for (Field<Look>& each : fields) each = std::move(each).notInPlay();
    return fields;
}

template <typename Type>
Table<Object> typeTable(std::string_view name, std::string_view help, const Fields<Type>& own) {
    Fields<Object> fields = {
        field(&Object::id, "id", as::text, "Its name, which no other object has.").required(),
        tag<Object>("type"),
    };
    addPart(fields, &Object::data, own);
    addPart(fields, &Object::look, lookFields());
    fields.push_back(
        field(&Object::properties, "properties", as::freeForm, "Anything that the game wants to know.").notInPlay());
    return makeTable(name, help, std::move(fields));
}

}  // namespace

const Table<Object>& objectTable() {
    static const Table<Object> table = oneOf<Object>(
        {
            typeTable("solid", "Ground, walls and ceilings.", solidFields()),
            typeTable("hazard", "Kills a hero who overlaps it.", withShape<Hazard>({parentField<Hazard>()})),
            typeTable<Goal>("goal", "Finishes the level.", {rectField<Goal>(), parentField<Goal>()}),
            typeTable<Checkpoint>("checkpoint", "Moves the respawn point to the middle of its bottom edge.",
                                  {rectField<Checkpoint>()}),
            typeTable("marker", "One of the game's own things, such as a coin or a sign.", markerFields()),
            typeTable("switch", "Starts platforms when the hero enters it.", switchFields()),
            typeTable("prop", "A box that falls, tumbles and can be pushed.", propFields()),
            typeTable("platform", "A box that may move, turn and carry the hero.", platformFields()),
        },
        [](const Object& object) { return object.data.index(); });
    return table;
}

std::string_view nameOf(ObjectType type) { return objectTable().layouts[static_cast<std::size_t>(type)]->name; }

}  // namespace ledge
