#include <cmath>
#include <limits>
#include <sstream>

#include "fields/json.h"
#include "formats/export.h"
#include "formats/tiled/round_trip.h"
#include "formats/tiled/tmx_art.h"
#include "level/field_access.h"
#include "level/level_file.h"

namespace ledge {
namespace {

/// Tiled's type for a property that it would keep exactly; null for any other.
const char* tiledTypeOf(const Member& property) {
    const Value& value = property.value;
    if (property.key.empty() || property.key.starts_with(ownPropertyPrefix) || xmlSafe(property.key) != property.key)
        return nullptr;
    if (value.isBool()) return "bool";
    if (value.isText()) return xmlSafe(value.text()) == value.text() ? "string" : nullptr;
    if (!value.isNumber() || !value.digits().empty()) return nullptr;
    const bool isWhole = value.number() == std::trunc(value.number());
    return isWhole && std::abs(value.number()) <= std::numeric_limits<int>::max() ? "int" : "float";
}

std::string storedSettingsOf(LevelSettings settings) {
    settings.art = std::make_shared<const Art>();
    settings.heroFile.clear();
    settings.editor.clear();
    return toJson(parseJson(formatLevel({settings}), {}));
}

class TmxObjectWriter {
public:
    explicit TmxObjectWriter(pugi::xml_node map)
        : objects_(addGroup(map, "Objects")), tracks_(addGroup(map, "Tracks")) {}

    void addSpawn(Vec2 feet) {
        addShape(objects_,
                 {.name = "spawn", .type = spawnClass, .shape = MapShape::point, .box = rectAround(feet, {})});
    }

    void add(Object object) {
        const pugi::xml_node element = addShape(objects_, shapeInTiled(object));
        std::erase_if(object.properties, [&](const Member& property) {
            const char* type = tiledTypeOf(property);
            if (type) addTmxProperty(element, property.key, type, textOfProperty(property.value, type));
            return type != nullptr;
        });
        addTmxProperty(element, objectProperty, "string", toJson(toValue(object)));
        if (const std::optional<MapObject> track = trackInTiled(object))
            addTmxProperty(element, trackProperty, "object", addShape(tracks_, *track).attribute("id").value());
    }

    int nextId() const { return nextId_; }

private:
    static std::string textOfProperty(const Value& value, std::string_view type) {
        if (type == "int") return std::to_string(static_cast<int>(value.number()));
        return value.isText() ? value.text() : toJson(value);
    }

    static pugi::xml_node addGroup(pugi::xml_node map, const char* name) {
        const pugi::xml_node group = map.append_child("objectgroup");
        setAttribute(group, "name", name);
        setAttribute(group, "draworder", "index");
        return group;
    }

    pugi::xml_node addShape(pugi::xml_node group, const MapObject& shape) {
        const Vec2 origin = shape.points.empty() ? cornersOfBox(shape).front() : shape.points.front();
        pugi::xml_node element = group.append_child("object");
        setAttribute(element, "id", std::to_string(nextId_++));
        setAttribute(element, "name", shape.name);
        setAttribute(element, "type", shape.type);
        setAttribute(element, "x", origin.x);
        setAttribute(element, "y", origin.y);
        if (shape.shape == MapShape::point) {
            element.append_child("point");
        } else if (shape.points.empty()) {
            setAttribute(element, "width", shape.box.width);
            setAttribute(element, "height", shape.box.height);
            if (shape.angle != 0) setAttribute(element, "rotation", shape.angle);
            if (shape.shape == MapShape::ellipse) element.append_child("ellipse");
        } else {
            std::string points;
            for (const Vec2 point : shape.points)
                points += (points.empty() ? "" : " ") + toText(point.x - origin.x) + ',' + toText(point.y - origin.y);
            setAttribute(element.append_child(shape.shape == MapShape::polygon ? "polygon" : "polyline"), "points",
                         points);
        }
        return element;
    }

    pugi::xml_node objects_;
    pugi::xml_node tracks_;
    int nextId_ = 1;
};

void numberLayers(pugi::xml_node map) {
    int id = 1;
    for (pugi::xml_node child : map.children())
        if (child.attribute("name") && !child.attribute("firstgid")) child.prepend_attribute("id").set_value(id++);
    setAttribute(map, "nextlayerid", id);
}

}  // namespace

std::vector<std::string> exportTiled(const Level& level, const std::filesystem::path& levelFolder,
                                     const std::filesystem::path& output, const Io& io) {
    Level moved = level;
    rebasePaths(moved, levelFolder, output.parent_path());

    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    setAttribute(declaration, "version", "1.0");
    setAttribute(declaration, "encoding", "UTF-8");
    const pugi::xml_node map = document.append_child("map");
    setAttribute(map, "version", "1.8");
    setAttribute(map, "orientation", "orthogonal");
    setAttribute(map, "renderorder", "right-down");
    addTmxProperty(map, levelProperty, "string", storedSettingsOf(moved.settings));

    TmxArtWriter art(map, moved.settings, output.parent_path(), io);
    for (const ArtLayer& layer : moved.settings.art->layers)
        if (!layer.inFront) art.addLayer(layer);
    TmxObjectWriter objects(map);
    for (Object& object : moved.objects) objects.add(std::move(object));
    objects.addSpawn(moved.settings.spawn);
    for (const ArtLayer& layer : moved.settings.art->layers)
        if (layer.inFront) art.addLayer(layer);
    numberLayers(map);
    setAttribute(map, "nextobjectid", std::to_string(objects.nextId()));

    std::ostringstream text;
    document.save(text, " ");
    io.writeFile(output, text.str());
    return art.warnings();
}

}  // namespace ledge
