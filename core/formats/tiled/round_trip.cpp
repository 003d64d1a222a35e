#include "formats/tiled/round_trip.h"

#include <algorithm>
#include <map>

#include "fields/json.h"
#include "formats/map/map_node.h"
#include "level/field_access.h"
#include "level/level_file.h"

namespace ledge {
namespace {

/// Tiled keeps six digits, of positions and of the offsets that are added to them.
bool isSameInTiled(const MapObject& a, const MapObject& b) {
    const double slack = 1e-3 + 2e-5 * (length(a.box.topLeft()) + length(a.box.size()));
    const auto isNear = [&](Vec2 one, Vec2 other) { return distance(one, other) <= slack; };
    return isNear(a.box.topLeft(), b.box.topLeft()) && isNear(a.box.size(), b.box.size()) &&
           std::abs(std::remainder(a.angle - b.angle, 360)) <= 1e-3 && std::ranges::equal(a.points, b.points, isNear);
}

Value pairValue(Vec2 point) { return Items{point.x, point.y}; }

Object reshaped(Object object, const MapObject& shape) {
    const Rect& box = shape.box;
    if (auto* platform = std::get_if<Platform>(&object.data)) {
        platform->position = {box.centre().x, box.top};
        platform->size = box.size();
        platform->angle = shape.angle;
        return object;
    }
    if (auto* prop = std::get_if<Prop>(&object.data)) {
        prop->position = box.centre();
        prop->size = box.size();
        return object;
    }
    if (shape.shape == MapShape::point) return withField(object, "position", pairValue(box.topLeft()));
    const bool takesPolygon = typeOf(object) == ObjectType::solid || typeOf(object) == ObjectType::hazard;
    const Polygon corners = shape.points.empty() && shape.angle != 0 ? cornersOfBox(shape) : shape.points;
    if (corners.empty() || !takesPolygon)
        return withField(object, "rect", Items{box.left, box.top, box.width, box.height});
    Items points;
    for (const Vec2 point : corners) points.push_back(pairValue(point));
    return withField(object, "polygon", points);
}

template <typename Stop>
void moveStops(std::vector<Stop>& stops, const Polygon& points, Vec2 position) {
    if (points.size() < 2) return;
    stops.resize(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) stops[i].at = points[i] - position;
}

void followTrack(Platform& platform, const MapObject& track) {
    if (auto* path = std::get_if<Path>(&platform.motion)) moveStops(path->nodes, track.points, platform.position);
    if (auto* lift = std::get_if<Elevator>(&platform.motion)) moveStops(lift->floors, track.points, platform.position);
    if (auto* ellipse = std::get_if<Ellipse>(&platform.motion)) {
        platform.position = track.box.centre();
        ellipse->radii = track.box.size() / 2;
    }
}

Object restoredObject(const MapObject& shown, const MapObject* track) {
    const Object stored = readObject(parseJson(textIn(*findMember(shown.properties, objectProperty)), {}), {});
    Object object = isSameInTiled(shapeInTiled(stored), shown) ? stored : reshaped(stored, shown);
    const std::optional<MapObject> storedTrack = trackInTiled(stored);
    if (track && storedTrack && !isSameInTiled(*storedTrack, *track))
        followTrack(std::get<Platform>(object.data), *track);

    if (!shown.name.empty() && shown.name != xmlSafe(stored.id)) object.id = shown.name;
    for (const Member& property : shown.properties)
        if (!property.key.starts_with(ownPropertyPrefix)) setMember(object.properties, property.key, property.value);
    sortKeys(object.properties);
    return object;
}

std::vector<Object> takeExportedObjects(Map& map) {
    std::vector<MapObjects*> layers;
    std::map<std::string, const MapObject*> tracks;
    for (MapLayer& layer : map.layers) {
        if (auto* objects = std::get_if<MapObjects>(&layer.content)) layers.push_back(objects);
        layer.pictureOnly = findMember(layer.properties, artProperty) != nullptr;
    }
    const auto isTrack = [](const MapObject& object) { return object.type == trackProperty; };
    const auto isStored = [](const MapObject& object) {
        return findMember(object.properties, objectProperty) != nullptr;
    };
    for (const MapObjects* layer : layers)
        for (const MapObject& object : *layer)
            if (isTrack(object)) tracks[object.id] = &object;

    std::vector<Object> restored;
    for (const MapObjects* layer : layers) {
        for (const MapObject& object : *layer) {
            const Value* link = findMember(object.properties, trackProperty);
            try {
                if (isStored(object))
                    restored.push_back(restoredObject(object, link ? tracks[textIn(*link)] : nullptr));
            } catch (const InputError& error) {
                throw InputError({.object = object.name, .field = error.place().field}, error.cause());
            }
        }
    }
    for (MapObjects* layer : layers)
        std::erase_if(*layer, [&](const MapObject& object) { return isTrack(object) || isStored(object); });
    return restored;
}

}  // namespace

std::string xmlSafe(const std::string& text) {
    std::string safe = text;
    std::erase_if(safe, [](char c) { return static_cast<unsigned char>(c) < ' ' && c != '\n'; });
    for (const std::string_view noCharacter : {"\xef\xbf\xbe", "\xef\xbf\xbf"})
        for (std::size_t at = 0; (at = safe.find(noCharacter, at)) != std::string::npos;)
            safe.erase(at, noCharacter.size());
    return safe;
}

MapObject shapeInTiled(const Object& object) {
    MapObject shown{.name = xmlSafe(object.id), .type = std::string(nameOf(typeOf(object))), .box = boundsOf(object)};
    const auto* solid = std::get_if<Solid>(&object.data);
    const auto* hazard = std::get_if<Hazard>(&object.data);
    const Shape* shape = solid ? &solid->shape : hazard ? &hazard->shape : nullptr;
    if (const auto* polygon = std::get_if<Polygon>(shape)) {
        shown.shape = MapShape::polygon;
        shown.points = *polygon;
    }
    if (shown.box.size() == Vec2{}) shown.shape = MapShape::point;
    if (const auto* platform = std::get_if<Platform>(&object.data)) shown.angle = platform->angle;
    return shown;
}

std::optional<MapObject> trackInTiled(const Object& object) {
    const auto* platform = std::get_if<Platform>(&object.data);
    if (!platform) return std::nullopt;
    MapObject track{.name = xmlSafe(object.id), .type = trackProperty, .shape = MapShape::polyline};
    if (const auto* ellipse = std::get_if<Ellipse>(&platform->motion)) {
        track.shape = MapShape::ellipse;
        track.box = rectAround(platform->position, ellipse->radii * 2);
        return track;
    }
    if (const auto* path = std::get_if<Path>(&platform->motion))
        for (const PathNode& node : path->nodes) track.points.push_back(platform->position + node.at);
    if (const auto* elevator = std::get_if<Elevator>(&platform->motion))
        for (const Floor& floor : elevator->floors) track.points.push_back(platform->position + floor.at);
    if (track.points.empty()) return std::nullopt;
    track.box = boundsOf(track.points);
    return track;
}

std::optional<Level> takeExportedLevel(Map& map) {
    const Value* stored = findMember(map.properties, levelProperty);
    if (!stored) return std::nullopt;
    Level level = parseLevel(textIn(*stored), {});
    std::erase_if(map.properties, [](const Member& property) { return property.key == levelProperty; });
    level.objects = takeExportedObjects(map);

    for (MapLayer& layer : map.layers) {
        auto* objects = std::get_if<MapObjects>(&layer.content);
        if (!objects) continue;
        const auto spawn = std::ranges::find(*objects, spawnClass, &MapObject::type);
        if (spawn == objects->end()) continue;
        if (!isSameInTiled({.box = rectAround(level.settings.spawn, {})}, *spawn))
            level.settings.spawn = spawn->box.topLeft();
        objects->erase(spawn);
    }
    return level;
}

void clearLostLinks(Level& level) {
    std::map<std::string, const Platform*> platforms;
    for (const Object& object : level.objects)
        if (const auto* platform = std::get_if<Platform>(&object.data)) platforms[object.id] = platform;
    const auto isNoTarget = [&](const std::string& id) {
        const Path* path = platforms.contains(id) ? std::get_if<Path>(&platforms[id]->motion) : nullptr;
        return !path || path->start != Start::onSwitch;
    };
    for (Object& object : level.objects) {
        if (std::string* parent = parentOf(object); parent && !platforms.contains(*parent)) parent->clear();
        if (auto* trigger = std::get_if<Switch>(&object.data)) std::erase_if(trigger->targets, isNoTarget);
    }
}

}  // namespace ledge
