#include "formats/convert/objects.h"

#include <algorithm>

#include "formats/convert/outlines.h"
#include "formats/map/map_node.h"

namespace ledge {
namespace {

std::string idOfThing(const MapObject& object, Role role) {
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
    const auto* platform = std::get_if<Platform>(&made.data);
    look.imageAngle = object.angle - (platform ? platform->angle : 0);
    const Rect frame = translated(object.box, -boundsOf(made).topLeft());
    const bool fillsIt = length(frame.topLeft()) + distance(frame.size(), boundsOf(made).size()) < 1e-6;
    if (!fillsIt || look.imageAngle != 0) look.imageFrame = frame;
}

/// A point stands for a tile-sized thing that stands on it.
Rect areaOfThing(const MapObject& object, double tile) {
    if (object.shape == MapShape::point) return {object.box.left - tile / 2, object.box.top - tile, tile, tile};
    const Rect bounds = object.angle == 0 ? object.box : boundsOf(cornersOfBox(object));
    return {bounds.left, bounds.top, std::max(bounds.width, 1.0), std::max(bounds.height, 1.0)};
}

std::vector<Polygon> outlinesOfThing(const Draft& draft, const JudgedObject& judged) {
    const MapObject& object = *judged.object;
    const Polygon ruled = judged.ruling->rule ? judged.ruling->rule->outline : Polygon();
    if (object.shape == MapShape::point) return {cornersOf(areaOfThing(object, draft.tile()))};
    if (object.picture == 0 && (ruled.empty() || !object.points.empty())) return outlinesOfShape(object);

    std::vector<Polygon> outlines{ruled};
    if (object.picture != 0) outlines = outlinesOfTile(tileOf(draft.map, object.picture), object.picture, ruled);
    for (Polygon& outline : outlines) outline = laidOn(outline, object.box, object.angle);
    return outlines;
}

void addShapedThing(Draft& draft, const JudgedObject& judged, Role role) {
    bool isFirst = true;
    for (const Polygon& outline : outlinesOfThing(draft, judged)) {
        Object made = objectFor(draft, judged, dataOfRole(role, simplestShape(outline)));
        const bool isUnderPicture = !isFirst && !made.look.image.empty();
        const bool isUnderArt = made.look.image.empty() && draft.hasArt();
        if (isUnderPicture || isUnderArt) made.look = {.opacity = 0};
        draft.add(std::move(made), judged.ruling->rule);
        isFirst = false;
    }
}

void addMarker(Draft& draft, const JudgedObject& judged) {
    const MapObject& object = *judged.object;
    Marker marker{.place = object.box.topLeft(), .text = object.text};
    if (object.shape != MapShape::point) marker.place = areaOfThing(object, draft.tile());
    Object made = objectFor(draft, judged, marker);
    if (made.look.image.empty()) made.look.filled = false;

    Items points;
    for (const Vec2 point : object.points) points.emplace_back(Items{point.x, point.y});
    if (!points.empty() && !findMember(made.properties, "points")) made.properties.push_back({"points", points});
    draft.add(std::move(made), judged.ruling->rule);
}

void addProp(Draft& draft, const JudgedObject& judged) {
    const Rect area = areaOfThing(*judged.object, draft.tile());
    Prop prop{.position = area.centre(), .size = area.size()};
    const auto own = [&](const char* key, double absent) {
        const Value* value = findMember(judged.object->properties, key);
        const double number = value ? numberIn(*value).value_or(0) : 0;
        return number > 0 ? number : absent;
    };
    prop.density = own("density", prop.density);
    prop.friction = own("friction", prop.friction);
    draft.add(objectFor(draft, judged, prop), judged.ruling->rule);
}

}  // namespace

ObjectData dataOfRole(Role role, const Shape& shape) {
    if (role == Role::solid || role == Role::oneWay) return Solid{.shape = shape, .oneWay = role == Role::oneWay};
    if (role == Role::hazard) return Hazard{shape};
    const Rect& rect = std::get<Rect>(shape);
    if (role == Role::goal) return Goal{rect};
    if (role == Role::checkpoint) return Checkpoint{rect};
    return Marker{rect};
}

Object objectFor(const Draft& draft, const JudgedObject& judged, ObjectData data) {
    const MapObject& object = *judged.object;
    const MapLayer& layer = *judged.ruling->layer;
    Object made{.id = idOfThing(object, judged.ruling->role), .data = std::move(data), .properties = object.properties};
    if (typeOf(made) == ObjectType::marker) {  // the game knows it by these
        made.look.color = object.color;
        if (!object.type.empty() && !findMember(made.properties, "class"))
            made.properties.push_back({"class", object.type});
        if (!object.name.empty() && !findMember(made.properties, "name"))
            made.properties.push_back({"name", object.name});
    }
    if (object.picture == 0) return made;
    const Tile& picture = tileOf(draft.map, object.picture).picture;
    if (picture.image.empty()) return made;
    showPicture(made, object, picture);
    made.look.opacity = layer.visible ? std::clamp(layer.opacity * object.opacity, 0.0, 1.0) : 0;
    return made;
}

void offerSpawn(Draft& draft, const SpawnMark& mark) {
    // A role that the user chose comes with no rule, or with one for another role, and goes before them all.
    const auto rank = [&](const SpawnMark& one) {
        const Rule* rule = one.ruling->rule;
        if (!rule || rule->role != Role::spawn) return std::pair<bool, std::ptrdiff_t>{false, -1};
        return std::pair{one.object == nullptr, rule - draft.rules.list().data()};
    };
    if (!draft.spawn || rank(mark) < rank(*draft.spawn)) draft.spawn = mark;
}

void addStillThing(Draft& draft, const JudgedObject& judged, Role role) {
    if (isShaped(role)) return addShapedThing(draft, judged, role);
    if (role == Role::marker) return addMarker(draft, judged);
    if (role == Role::prop) return addProp(draft, judged);
    const Rect area = areaOfThing(*judged.object, draft.tile());
    Object made = objectFor(draft, judged, dataOfRole(role, area));
    if (made.look.image.empty() && draft.hasArt()) made.look.filled = false;
    draft.add(std::move(made), judged.ruling->rule);
}

}  // namespace ledge
