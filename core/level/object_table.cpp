#include <array>

#include "fields/compose.h"
#include "fields/json.h"
#include "level/tables.h"
#include "motion/motion_table.h"
#include "tiles/tilemap_fields.h"

namespace ledge {
namespace {

Field<Object> rectField(std::string_view help) {
    return variantField<Rect>(&Object::shape, "rect", as::rect, help).required();
}

/// The fields of a shape that is given by its `position` and more.
template <typename Held>
Fields<Object> fieldsOfShape(const Fields<Held>& own) {
    Fields<Object> fields;
    addPart<Held>(fields, &Object::shape, own);
    // An object made in memory may have another shape, and is then reported to have no position.
    for (Field<Object>& each : fields)
        each.write = [write = each.write](const Object& object, Form form, const FieldInfo& info) {
            return std::holds_alternative<Held>(object.shape) ? write(object, form, info) : Value();
        };
    return fields;
}

template <typename Box>
Fields<Object> boxFields(std::string_view position) {
    return fieldsOfShape<Box>({field(&Box::position, "position", as::point, position).required(),
                               field(&Box::size, "size", as::size, "Its width and height.")});
}

Fields<Object> shapeFields(Shapes shapes) {
    switch (shapes) {
        case Shapes::rect:
            break;
        case Shapes::rectOrPolygon:
            return {
                rectField("Its shape, if that is a rectangle."),
                variantField<Polygon>(&Object::shape, "polygon", as::polygon, "Its shape; no edge may cross another.")
                    .insteadOf("rect")};
        case Shapes::rectOrPoint:
            return {rectField("A zone."),
                    variantField<Vec2>(&Object::shape, "position", as::point, "A point.").insteadOf("rect")};
        case Shapes::point:
            return {variantField<Vec2>(&Object::shape, "position", as::point, "Where its origin lies.").required()};
        case Shapes::topBox:
            return boxFields<TopBox>("The middle of its top edge.");
        case Shapes::centredBox:
            return boxFields<CentredBox>("Its centre.");
        case Shapes::tilemap:
            return fieldsOfShape(tilemapFields());
    }
    return {rectField("Where it is.")};
}

/// The fields that say where an object is during play, and whether it is there.
Fields<Object> placementFields(const RoleInfo& info) {
    Fields<Object> fields;
    addPart<Placement>(
        fields, &Object::placement,
        {groupField(&Placement::motion, "motion", motionTable(), "How it moves, as an offset from its anchor.")
             .whenAbsent("still")
             .since(info.motionSince),
         field(&Placement::parent, "parent", as::id, "The object that it moves and turns with.")
             .whenAbsent("none")
             .since(info.parentSince),
         field(&Placement::upright, "upright", as::flag, "It follows its parent without turning, like a gondola.")
             .onlyWith("parent")
             .since(2)});
    fields.push_back(field(&Object::when, "when", as::condition, "It is there only while this holds.")
                         .whenAbsent("always")
                         .since(2));
    if (info.can.isLoose)
        for (Field<Object>& each : fields) each.key.info.refusal = "cannot be given to a prop";
    return fields;
}

void checkMotion(const Object& object, const Input& input) {
    if (!waitsForRider(object.placement.motion) || object.can().carriesRiders()) return;
    input.member("motion").report("this " + std::string(kindOf(object.placement.motion)) +
                                  " motion waits for a rider, so it needs a platform or a solid");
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
        field(&Look::sprite, "sprite", as::spriteFile,
              "Animations to draw in place of the picture: a sprite file, or an Aseprite export.")
            .since(2),
        field(&Look::animation, "animation", as::text, "Which of the sprite's animations it plays.")
            .whenAbsent("by what it does")
            .onlyWith("sprite")
            .since(2),
    };
    for (Field<Look>& each : fields) each.key.affectsPlay = false;
    return fields;
}

/// The fields of a role's own settings, as fields of the object.
Fields<Object> roleFields(const Role& role) {
    Fields<Object> fields;
    std::visit(
        [&]<typename Settings>(const Settings&) {
            if constexpr (!std::is_empty_v<Settings>) addPart(fields, &Object::role, Settings::fields());
        },
        role);
    return fields;
}

Table<Object> tableOfRole(const Role& role) {
    const RoleInfo& info = infoOf(role);
    Fields<Object> fields = {
        field(&Object::id, "id", as::text, "Its name, which no other object has.").required(),
        tag<Object>("type").since(info.since),
    };
    for (const Fields<Object>& part : {shapeFields(info.shapes), roleFields(role), placementFields(info)})
        fields.insert(fields.end(), part.begin(), part.end());
    addPart(fields, &Object::look, lookFields());
    fields.push_back(
        field(&Object::properties, "properties", as::freeForm, "Anything that the game wants to know.").notInPlay());

    Table<Object> table = makeTable(info.name, info.help, std::move(fields), checkMotion);
    table.read = [read = table.read, &role](Object& object, const Input& input) {
        object.role = role;
        read(object, input);
        if (Tilemap* tilemap = object.tilemap()) readCells(*tilemap, input);
    };
    return table;
}

template <typename Owner>
Members writtenInFull(const Fields<Owner>& fields, const Owner& owner) {
    Members members;
    for (const Field<Owner>& each : fields)
        if (Value value = each.write(owner, Form::full, each.key.info); !value.isNull())
            members.push_back({std::string(each.key.info.key), std::move(value)});
    return members;
}

}  // namespace

Members settingsOf(const Role& role) { return writtenInFull(roleFields(role), Object{"", {}, role}); }
Members settingsOf(const Look& look) { return writtenInFull(lookFields(), look); }

const Table<Object>& objectTable() {
    static const Table<Object> table = [] {
        std::vector<Table<Object>> tables;
        for (const Role& role : allRoles()) tables.push_back(tableOfRole(role));
        return oneOf<Object>(tables, [](const Object& object) { return object.role.index(); });
    }();
    return table;
}

void writeObjects(const std::vector<Object>& objects, Form form, Value& file) {
    Items& written = file.find("objects")->items();
    written.reserve(objects.size());
    for (const Object& object : objects)
        if (!object.isMember()) written.push_back(objectTable().write(object, form));
}

std::string formatFileOfObjects(const Value& file) {
    // With a line for each row, a stroke changes only the lines that it touches.
    return toJsonFile(file, [](const Value& object, const Member& list) {
        const Value* type = list.key == "rows" ? object.find("type") : nullptr;
        return type != nullptr && type->isText() && type->text() == Terrain::info.name;
    });
}

}  // namespace ledge
