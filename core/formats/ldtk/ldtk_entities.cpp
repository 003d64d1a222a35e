#include "formats/ldtk/ldtk_entities.h"

namespace ledge {
namespace {

/// The values of a field, whether it holds one or a list.
std::vector<MapNode> valuesOfField(const MapNode& field) {
    return field["__value"].value().isList() ? field.list("__value") : std::vector{field["__value"]};
}

Value inPixels(const MapNode& value, double gridSize, Vec2 offset) {
    if (value.has("entityIid")) return value.text("entityIid");
    if (!value.has("cx")) return value.value();
    const Vec2 centre = (value.pair("cx", "cy") + Vec2{0.5, 0.5}) * gridSize + offset;
    return Items{centre.x, centre.y};
}

/// A point stands for the entity placed in that cell as it is in its own.
void addRoutes(MapObject& object, const MapNode& entity, double gridSize) {
    for (const MapNode& field : entity.list("fieldInstances")) {
        for (const MapNode& value : valuesOfField(field)) {
            if (value.has("entityIid")) object.links.push_back({field.text("__identifier"), value.text("entityIid")});
            if (value.has("cx"))
                object.waypoints.push_back(object.box.centre() +
                                           (value.pair("cx", "cy") - entity.point("__grid")) * gridSize);
        }
    }
}

}  // namespace

Members readLdtkFields(const MapNode& owner, double gridSize, Vec2 offset) {
    Members properties;
    for (const MapNode& field : owner.list("fieldInstances")) {
        if (!field.has("__value")) continue;
        Items values;
        for (const MapNode& value : valuesOfField(field)) values.push_back(inPixels(value, gridSize, offset));
        const bool isList = field["__value"].value().isList();
        setMember(properties, field.text("__identifier"), isList ? Value(values) : values.front());
    }
    return properties;
}

MapObject readLdtkEntity(const MapNode& entity, double gridSize, Vec2 offset, LdtkTiles& tiles) {
    MapObject object{.id = entity.text("iid"), .type = entity.text("__identifier")};
    object.properties = readLdtkFields(entity, gridSize, offset);
    for (const MapNode& tag : entity.list("__tags"))
        if (!findMember(object.properties, textIn(tag.value())))
            object.properties.push_back({textIn(tag.value()), true});

    const Vec2 at = entity.point("px") + offset;
    const Vec2 size = entity.pair("width", "height", {gridSize, gridSize});
    const Vec2 pivot = entity.has("__pivot") ? entity.point("__pivot") : Vec2{};
    object.box = {at.x - pivot.x * size.x, at.y - pivot.y * size.y, size.x, size.y};
    object.color = entity.color("__smartColor");
    object.picture = tiles.cellOfPicture(entity["__tile"]);
    if (object.picture != 0) object.shape = MapShape::picture;
    addRoutes(object, entity, gridSize);
    return object;
}

}  // namespace ledge
