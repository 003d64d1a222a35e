#include "formats/convert/objects.h"

#include <algorithm>

#include "formats/convert/outlines.h"
#include "formats/map/map_node.h"

namespace ledge {
namespace {

std::string idOfObject(const MapObject& object, MapRole role) {
    constexpr std::size_t longestSuffix = 8;  // of LDtk's long ids
    std::string stem = Phrase(object.name).slug();
    if (stem.empty()) stem = Phrase(object.type).slug();
    if (stem.empty()) stem = nameOf(role);
    return object.id.empty() ? stem : stem + '-' + object.id.substr(0, longestSuffix);
}

void showPicture(Object& made, const MapObject& object, const Tile& picture) {
    Look& look = made.look;
    look.image = picture.image;
    look.imageFit = ImageFit::stretch;
    look.imageCrop = picture.crop;
    look.imageFlipX = (object.picture & cellFlipX) != 0;
    look.imageFlipY = (object.picture & cellFlipY) != 0;
    const auto* platform = std::get_if<Platform>(&made.role);
    look.imageAngle = object.angle - (platform ? platform->angle : 0);
    const Rect frame = translated(object.box, -boundsOf(made).topLeft());
    const bool fillsIt = length(frame.topLeft()) + distance(frame.size(), boundsOf(made).size()) < 1e-6;
    if (!fillsIt || look.imageAngle != 0) look.imageFrame = frame;
}

/// A point stands for a tile-sized thing that stands on it.
Rect areaOfObject(const MapObject& object, double tile) {
    if (object.shape == MapShape::point) return {object.box.left - tile / 2, object.box.top - tile, tile, tile};
    const Rect bounds = object.angle == 0 ? object.box : boundsOf(cornersOfBox(object));
    return {bounds.left, bounds.top, std::max(bounds.width, 1.0), std::max(bounds.height, 1.0)};
}

std::vector<Polygon> outlinesOfObject(const Conversion& conversion, const ClassifiedObject& classified) {
    const MapObject& object = *classified.object;
    const Polygon fromRule = classified.group->rule ? classified.group->rule->outline : Polygon();
    if (object.shape == MapShape::point) return {cornersOf(areaOfObject(object, conversion.tile()))};
    if (object.picture == 0 && (fromRule.empty() || !object.points.empty())) return outlinesOfShape(object);

    std::vector<Polygon> outlines{fromRule};
    if (object.picture != 0)
        outlines = outlinesOfTile(tileOf(conversion.map, object.picture), object.picture, fromRule);
    for (Polygon& outline : outlines) outline = laidOn(outline, object.box, object.angle);
    return outlines;
}

void addShapedObject(Conversion& conversion, const ClassifiedObject& classified, MapRole role) {
    bool isFirst = true;
    for (const Polygon& outline : outlinesOfObject(conversion, classified)) {
        Object made = objectFor(conversion, classified, simplestShape(outline), levelRoleOf(role));
        const bool isUnderPicture = !isFirst && !made.look.image.empty();
        const bool isUnderArt = made.look.image.empty() && conversion.hasArt();
        if (isUnderPicture || isUnderArt) made.look = {.opacity = 0};
        conversion.add(std::move(made), classified.group->rule);
        isFirst = false;
    }
}

void addMarker(Conversion& conversion, const ClassifiedObject& classified) {
    const MapObject& object = *classified.object;
    Shape shape = object.box.topLeft();
    if (object.shape != MapShape::point) shape = areaOfObject(object, conversion.tile());
    Object made = objectFor(conversion, classified, shape, Marker{object.text});
    if (made.look.image.empty()) made.look.filled = false;

    Items points;
    for (const Vec2 point : object.points) points.emplace_back(Items{point.x, point.y});
    if (!points.empty() && !findMember(made.properties, "points")) made.properties.push_back({"points", points});
    conversion.add(std::move(made), classified.group->rule);
}

void addProp(Conversion& conversion, const ClassifiedObject& classified) {
    const Rect area = areaOfObject(*classified.object, conversion.tile());
    Prop prop;
    const auto own = [&](const char* key, double absent) {
        const Value* value = findMember(classified.object->properties, key);
        const double number = value ? numberIn(*value).value_or(0) : 0;
        return number > 0 ? number : absent;
    };
    prop.density = own("density", prop.density);
    prop.friction = own("friction", prop.friction);
    conversion.add(objectFor(conversion, classified, CentredBox{area.centre(), area.size()}, prop),
                   classified.group->rule);
}

}  // namespace

Role levelRoleOf(MapRole role) {
    if (role == MapRole::solid || role == MapRole::oneWay) return Solid{.oneWay = role == MapRole::oneWay};
    if (role == MapRole::hazard) return Hazard{};
    if (role == MapRole::ladder) return Ladder{};
    if (role == MapRole::goal) return Goal{};
    if (role == MapRole::checkpoint) return Checkpoint{};
    return Marker{};
}

Object objectFor(const Conversion& conversion, const ClassifiedObject& classified, Shape shape, Role role) {
    const MapObject& object = *classified.object;
    const MapLayer& layer = *classified.group->layer;
    Object made{.id = idOfObject(object, classified.group->role),
                .shape = std::move(shape),
                .role = std::move(role),
                .properties = object.properties};
    if (std::holds_alternative<Marker>(made.role)) {  // the game knows it by these
        made.look.color = object.color;
        if (!object.type.empty() && !findMember(made.properties, "class"))
            made.properties.push_back({"class", object.type});
        if (!object.name.empty() && !findMember(made.properties, "name"))
            made.properties.push_back({"name", object.name});
    }
    if (object.picture == 0) return made;
    const Tile& picture = tileOf(conversion.map, object.picture).picture;
    if (picture.image.empty()) return made;
    showPicture(made, object, picture);
    made.look.opacity = layer.visible ? std::clamp(layer.opacity * object.opacity, 0.0, 1.0) : 0;
    return made;
}

void offerSpawn(Conversion& conversion, const SpawnMark& mark) {
    // A role that the user chose comes with no rule, or with one for another role, and goes before them all.
    const auto rank = [&](const SpawnMark& one) {
        const Rule* rule = one.group->rule;
        if (!rule || rule->role != MapRole::spawn) return std::pair<bool, std::ptrdiff_t>{false, -1};
        return std::pair{one.object == nullptr, rule - conversion.rules.list().data()};
    };
    if (!conversion.spawn || rank(mark) < rank(*conversion.spawn)) conversion.spawn = mark;
}

void addStillObject(Conversion& conversion, const ClassifiedObject& classified, MapRole role) {
    if (isShaped(role)) return addShapedObject(conversion, classified, role);
    if (role == MapRole::marker) return addMarker(conversion, classified);
    if (role == MapRole::prop) return addProp(conversion, classified);
    const Rect area = areaOfObject(*classified.object, conversion.tile());
    Object made = objectFor(conversion, classified, area, levelRoleOf(role));
    if (made.look.image.empty() && conversion.hasArt()) made.look.filled = false;
    conversion.add(std::move(made), classified.group->rule);
}

}  // namespace ledge
