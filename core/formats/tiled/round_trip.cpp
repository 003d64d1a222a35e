#include "formats/tiled/round_trip.h"

#include <algorithm>
#include <map>

#include "fields/json.h"
#include "formats/map/map_node.h"
#include "formats/tiled/terrain_marks.h"
#include "level/field_access.h"
#include "level/level_file.h"
#include "level/links.h"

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
    const Shapes shapes = object.info().shapes;
    if (auto* platform = std::get_if<Platform>(&object.role)) platform->angle = shape.angle;
    if (shapes == Shapes::topBox) object.shape = TopBox{{box.centre().x, box.top}, box.size()};
    if (shapes == Shapes::centredBox) object.shape = CentredBox{box.centre(), box.size()};
    if (Tilemap* tilemap = object.tilemap()) tilemap->position = box.topLeft();
    if (shapes == Shapes::topBox || shapes == Shapes::centredBox || shapes == Shapes::tilemap) return object;
    if (shape.shape == MapShape::point) return withField(object, "position", pairValue(box.topLeft()));
    const bool takesPolygon = shapes == Shapes::rectOrPolygon;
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

void followTrack(Object& object, const MapObject& track) {
    Motion& motion = object.placement.motion;
    const Vec2 anchor = anchorOf(object.shape);
    if (auto* path = std::get_if<Path>(&motion)) moveStops(path->nodes, track.points, anchor);
    if (auto* lift = std::get_if<Elevator>(&motion)) moveStops(lift->floors, track.points, anchor);
    if (auto* ellipse = std::get_if<Ellipse>(&motion)) {
        translate(object.shape, track.box.centre() - anchor);
        ellipse->radii = track.box.size() / 2;
    }
}

Object storedObjectIn(const Members& properties, int version) {
    return readObject(parseJson(textIn(*findMember(properties, objectProperty)), {}), {}, version);
}

/// Null unless it differs from the track of `stored`.
const MapObject* ifEdited(const MapObject* track, const Object& stored) {
    const std::optional<MapObject> storedTrack = trackInTiled(stored);
    return track && storedTrack && !isSameInTiled(*storedTrack, *track) ? track : nullptr;
}

void takeNameAndProperties(Object& object, const std::string& name, const Members& properties) {
    if (!name.empty() && name != xmlSafe(object.id)) object.id = name;
    for (const Member& property : properties)
        if (!property.key.starts_with(ownPropertyPrefix)) setMember(object.properties, property.key, property.value);
    sortKeys(object.properties);
}

Object restoredObject(const MapObject& shown, const MapObject* track, int version) {
    const Object stored = storedObjectIn(shown.properties, version);
    Object object = isSameInTiled(shapeInTiled(stored), shown) ? stored : reshaped(stored, shown);
    if (const MapObject* edited = ifEdited(track, stored)) followTrack(object, *edited);
    takeNameAndProperties(object, shown.name, shown.properties);
    return object;
}

Object restoredTerrain(const MapLayer& layer, const Map& map, const MapObject* track, int version) {
    Object stored = storedObjectIn(layer.properties, version);
    if (!stored.tilemap())
        throw InputError({.field = objectProperty}, "must be a terrain, as it belongs to a tile layer");
    restoreExtent(*stored.tilemap(), layer);
    Object object = stored;
    restoreCells(*object.tilemap(), layer, map);
    if (const MapObject* edited = ifEdited(track, stored)) {
        // The track was drawn for the anchor, which is another point of the terrain if that has grown.
        const Vec2 moved = object.tilemap()->cornerOf({}) - stored.tilemap()->cornerOf({});
        const Vec2 grew = anchorOf(object.shape) - anchorOf(stored.shape) - moved;
        MapObject shifted = *edited;
        shifted.box = translated(shifted.box, grew);
        for (Vec2& point : shifted.points) point += grew;
        followTrack(object, shifted);
    }
    const double opacity = layer.visible ? layer.opacity : 0;
    if (std::abs(opacity - object.look.opacity) > 1e-4) object.look.opacity = opacity;
    if (colorInTiled(layer.tint) != colorInTiled(object.look.color)) object.look.color = layer.tint;
    takeNameAndProperties(object, layer.name, layer.properties);
    return object;
}

bool isTerrainLayer(const MapLayer& layer) {
    return std::holds_alternative<TileGrid>(layer.content) && findMember(layer.properties, objectProperty) != nullptr;
}

/// Puts each terrain back at its place among the objects.
void addExportedTerrains(const Map& map, std::vector<Object>& objects, std::map<std::string, const MapObject*>& tracks,
                         int version) {
    std::multimap<double, Object> terrains;
    for (const MapLayer& layer : map.layers) {
        if (!isTerrainLayer(layer)) continue;
        const Value* link = findMember(layer.properties, trackProperty);
        const Value* order = findMember(layer.properties, orderProperty);
        try {
            terrains.emplace(order ? numberIn(*order).value_or(0) : 0,
                             restoredTerrain(layer, map, link ? tracks[textIn(*link)] : nullptr, version));
        } catch (const InputError& error) {
            throw InputError({.object = layer.name, .field = error.place().field}, error.cause());
        }
    }
    for (auto& [order, terrain] : terrains) {
        const double place = std::clamp(order, 0.0, static_cast<double>(objects.size()));
        objects.insert(objects.begin() + static_cast<std::ptrdiff_t>(place), std::move(terrain));
    }
}

std::vector<Object> takeExportedObjects(Map& map, int version) {
    std::vector<MapObjects*> layers;
    std::map<std::string, const MapObject*> tracks;
    for (MapLayer& layer : map.layers) {
        if (auto* objects = std::get_if<MapObjects>(&layer.content)) layers.push_back(objects);
        layer.pictureOnly = layer.staysArt = findMember(layer.properties, artProperty) != nullptr;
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
                    restored.push_back(restoredObject(object, link ? tracks[textIn(*link)] : nullptr, version));
            } catch (const InputError& error) {
                throw InputError({.object = object.name, .field = error.place().field}, error.cause());
            }
        }
    }
    addExportedTerrains(map, restored, tracks, version);
    for (MapObjects* layer : layers)
        std::erase_if(*layer, [&](const MapObject& object) { return isTrack(object) || isStored(object); });
    std::erase_if(map.layers, isTerrainLayer);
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

std::string colorInTiled(const std::string& color) {
    std::string digits;
    for (std::size_t i = 1; i < color.size(); ++i)
        digits.append(color.size() == 4 ? 2 : 1,
                      static_cast<char>(color[i] | 0x20));  // which leaves 0 to 9 as they are
    if (digits.size() == 8 && digits.starts_with("ff")) digits.erase(0, 2);
    return digits.empty() ? digits : '#' + digits;
}

MapObject shapeInTiled(const Object& object) {
    MapObject shown{.name = xmlSafe(object.id), .type = std::string(object.info().name), .box = boundsOf(object)};
    if (const auto* polygon = std::get_if<Polygon>(&object.shape)) {
        shown.shape = MapShape::polygon;
        shown.points = *polygon;
    }
    if (shown.box.size() == Vec2{}) shown.shape = MapShape::point;
    if (const auto* platform = std::get_if<Platform>(&object.role)) shown.angle = platform->angle;
    return shown;
}

std::optional<MapObject> trackInTiled(const Object& object) {
    const Motion& motion = object.placement.motion;
    const Vec2 anchor = anchorOf(object.shape);
    MapObject track{.name = xmlSafe(object.id), .type = trackProperty, .shape = MapShape::polyline};
    if (const auto* ellipse = std::get_if<Ellipse>(&motion)) {
        track.shape = MapShape::ellipse;
        track.box = rectAround(anchor, ellipse->radii * 2);
        return track;
    }
    if (const auto* path = std::get_if<Path>(&motion))
        for (const PathNode& node : path->nodes) track.points.push_back(anchor + node.at);
    if (const auto* elevator = std::get_if<Elevator>(&motion))
        for (const Floor& floor : elevator->floors) track.points.push_back(anchor + floor.at);
    if (track.points.empty()) return std::nullopt;
    track.box = boundsOf(track.points);
    return track;
}

std::optional<Level> takeExportedLevel(Map& map) {
    const Value* stored = findMember(map.properties, levelProperty);
    if (!stored) return std::nullopt;
    Level level = parseLevel(textIn(*stored), {});
    std::erase_if(map.properties, [](const Member& property) { return property.key == levelProperty; });
    level.objects = takeExportedObjects(map, level.settings.version);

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

std::vector<std::string> clearLostLinks(Level& level) {
    std::map<std::string_view, const Object*> objects;
    for (const Object& object : level.objects) objects[object.id] = &object;
    const auto find = [&](const std::string& id) { return objects.contains(id) ? objects.at(id) : nullptr; };
    std::vector<std::string> warnings;
    const auto clear = [&](const Object& object, std::string_view field, std::string& id) {
        warnings.push_back(inQuotes(object.id) + " has lost its link to " + inQuotes(id) + " in its field " +
                           inQuotes(field));
        id.clear();
    };
    for (Object& object : level.objects) {
        rewriteLinks(object, [&](std::string_view field, std::string& id) {
            const Object* target = find(id);
            if (!target || linkFault(field, *target) || versionNeededByLink(field, *target) > level.settings.version)
                clear(object, field, id);
        });
    }
    std::map<std::string, std::string_view> firstToName;  // of each side of a pulley
    for (Object& object : level.objects) {
        if (ancestryFault(object, find)) clear(object, "parent", object.placement.parent);
        if (partnerNamedBy(object).empty()) continue;
        std::string& partner = std::get<Falling>(object.placement.motion).partner;
        if (pulleyFault(object, *find(partner), firstToName[partner]))
            clear(object, "partner", partner);
        else
            firstToName[partner] = object.id;
    }
    return warnings;
}

}  // namespace ledge
