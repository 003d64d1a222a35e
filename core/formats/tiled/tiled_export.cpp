#include <cmath>
#include <limits>
#include <sstream>

#include "fields/files.h"
#include "fields/json.h"
#include "formats/export.h"
#include "formats/tiled/round_trip.h"
#include "formats/tiled/tmx_art.h"
#include "formats/tiled/tmx_elements.h"
#include "formats/tiled/tmx_terrain.h"
#include "level/field_access.h"
#include "level/hero_sprite.h"
#include "level/level_file.h"
#include "level/named_files.h"
#include "level/prefabs/members.h"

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
    keepHeroInLevel(settings);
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

    void add(const Object& object) { describe(addShape(objects_, shapeInTiled(object)), object, object); }

    /// For a terrain whose cells are in that layer. `order` is its place among the level's objects.
    void addToLayer(pugi::xml_node layer, const Object& terrain, std::size_t order) {
        Object stored = terrain;
        stored.tilemap()->cells = {};
        addTmxProperty(layer, orderProperty, "int", std::to_string(order));
        describe(layer, std::move(stored), terrain);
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

    /// Gives the element all of the object, and a link to the track that `shown` has.
    void describe(pugi::xml_node element, Object object, const Object& shown) {
        std::erase_if(object.properties, [&](const Member& property) {
            const char* type = tiledTypeOf(property);
            if (type) addTmxProperty(element, property.key, type, textOfProperty(property.value, type));
            return type != nullptr;
        });
        addTmxProperty(element, objectProperty, "string", toJson(toValue(object)));
        if (const std::optional<MapObject> track = trackInTiled(shown))
            addTmxProperty(element, trackProperty, "object", addShape(tracks_, *track).attribute("id").value());
    }

    pugi::xml_node addShape(pugi::xml_node group, const MapObject& shape) {
        return addShapeElement(group, nextId_++, shape);
    }

    pugi::xml_node objects_;
    pugi::xml_node tracks_;
    int nextId_ = 1;
};

void addLevelObjects(const Level& level, TmxObjectWriter& objects, const TmxTerrainWriter& terrains,
                     std::vector<std::string>& warnings) {
    for (std::size_t order = 0; order < level.objects.size(); ++order) {
        const Object& object = level.objects[order];
        if (const pugi::xml_node layer = terrains.layerOf(object)) {
            objects.addToLayer(layer, object, order);
            continue;
        }
        objects.add(object);
        if (object.tilemap())
            warnings.push_back("terrain " + inQuotes(object.id) +
                               " is only a rectangle in Tiled, as its cells do not fit the map's grid");
    }
    objects.addSpawn(level.settings.spawn);
}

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
    unpackInstances(moved.objects);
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

    const std::filesystem::path folder = output.parent_path();
    ComposedSheets sheets(output, io);
    TerrainTiles tiles(moved, folder, sheets, io);
    TmxGrid grid = gridFor(moved);
    TmxTerrainWriter terrains(moved, grid, tiles);
    setSize(map, "", grid.count);
    setSize(map, "tile", grid.cell);
    setAttribute(map, "infinite", grid.isInfinite ? 1 : 0);

    std::vector<std::string> warnings = tiles.warnings();
    const auto measure = [&](const std::string& image) {
        const std::optional<Vec2> composed = sheets.sizeOf(image);
        return composed ? composed : io.measureImage(resolvePath(folder, image));
    };
    TmxTilesets tilesets(map, grid.cell, measure, warnings);
    TmxArtWriter art(map, *moved.settings.art, grid, tilesets, warnings);
    const std::vector<Cell> gids = tilesets.add(tiles.tiles());

    for (const ArtLayer& layer : moved.settings.art->layers)
        if (!layer.inFront) art.addLayer(layer);
    terrains.addLayers(map, TerrainLayer::behind, gids);
    terrains.addLayers(map, TerrainLayer::ground, gids);
    TmxObjectWriter objects(map);
    terrains.addLayers(map, TerrainLayer::front, gids);
    for (const ArtLayer& layer : moved.settings.art->layers)
        if (layer.inFront) art.addLayer(layer);
    addLevelObjects(moved, objects, terrains, warnings);
    numberLayers(map);
    setAttribute(map, "nextobjectid", std::to_string(objects.nextId()));

    std::ostringstream text;
    document.save(text, " ");
    for (const std::filesystem::path& sheet : sheets.files())
        refuseToReplace(sheet, filesNamedBy(level, levelFolder), "the level");
    sheets.write();
    io.writeFile(output, text.str());
    sheets.keep();
    return warnings;
}

}  // namespace ledge
