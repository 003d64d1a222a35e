#include "formats/ldtk/ldtk_reader.h"

#include <algorithm>

#include "fields/json.h"
#include "formats/ldtk/ldtk_tiles.h"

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

/// The custom fields of a level or an entity. A point becomes the centre of its cell, as [x, y] in px.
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

std::vector<MapNode> ldtkLevelsOf(const MapNode& project) {
    std::vector<MapNode> levels = project.list("levels");
    for (const MapNode& world : project.list("worlds"))
        for (const MapNode& level : world.list("levels")) levels.push_back(level);
    return levels;
}

MapNode chooseLevel(const MapNode& project, const std::string& name, std::vector<std::string>& names) {
    const std::vector<MapNode> levels = ldtkLevelsOf(project);
    if (levels.empty()) project.fail("is not an LDtk project with a level in it");
    for (const MapNode& level : levels) names.push_back(level.text("identifier"));
    const auto found = name.empty() ? names.begin() : std::ranges::find(names, name);
    if (found != names.end()) return levels[found - names.begin()];

    std::string choices;
    for (const std::string& other : names) choices += (choices.empty() ? "" : ", ") + other;
    project.fail("has no level \"" + name + "\"; it has " + choices);
}

/// The item of a list of definitions whose `key` has that value; a null node if there is none.
MapNode definitionIn(const MapNode& owner, std::string_view list, std::string_view key, int value) {
    for (const MapNode& definition : owner.list(list))
        if (definition.whole(key, -1) == value) return definition;
    return owner[{}];
}

class LdtkReader {
public:
    LdtkReader(const MapNode& project, MapFiles& files, Map& map)
        : project_(project), files_(files), map_(map), tiles_(project["defs"], files, map) {}

    void read(const MapNode& level) {
        const double gridSize = std::max(project_.whole("defaultGridSize", 16), 1);
        map_.tileSize = {gridSize, gridSize};
        map_.bounds = rectBetween({}, Vec2{1, 0} * level.atLeast("pxWid", 1) + Vec2{0, 1} * level.atLeast("pxHei", 1));
        map_.background = level.color("__bgColor");
        map_.parallaxOrigin = map_.bounds->centre();
        map_.properties = readLdtkFields(level, gridSize, {});
        if (level.has("bgRelPath") && level.has("__bgPos")) readBackground(level);

        const std::vector<MapNode> frontToBack = level.list("layerInstances");
        for (std::size_t left = frontToBack.size(); left > 0; --left) {
            files_.reportProgress(1 - static_cast<double>(left) / static_cast<double>(frontToBack.size()));
            const MapNode& instance = frontToBack[left - 1];
            readLayer(instance.called("layer", instance.text("__identifier")));
        }
    }

private:
    /// It is cropped and scaled, which a tile can be and a backdrop cannot.
    void readBackground(const MapNode& level) {
        const MapNode placing = level["__bgPos"];
        const std::vector<MapNode> cut = placing.list("cropRect");
        if (cut.size() != 4) placing.fail("cropRect", "must be a list of four numbers");
        const auto part = [&](std::size_t n) { return numberIn(cut[n].value()).value_or(0); };
        const Vec2 scale = placing.point("scale");
        const Vec2 size{part(2) * scale.x, part(3) * scale.y};
        if (size.x <= 0 || size.y <= 0) return;

        const std::string image = files_.image(project_, level.text("bgRelPath")).path;
        map_.tiles.push_back({.picture = {.image = image, .crop = {part(0), part(1), part(2), part(3)}, .size = size}});
        const TileChunk chunk{.columns = 1, .cells = {static_cast<Cell>(map_.tiles.size())}};
        map_.layers.push_back({.name = "Background",
                               .content = TileGrid{size, {chunk}},
                               .offset = placing.point("topLeftPx"),
                               .pictureOnly = true,
                               .staysArt = true});
    }

    void readLayer(const MapNode& instance) {
        const MapNode definition = definitionIn(project_["defs"], "layers", "uid", instance.whole("layerDefUid"));
        const std::string type = instance.text("__type");
        MapLayer layer{.name = instance.text("__identifier")};
        layer.offset = instance.pair("__pxTotalOffsetX", "__pxTotalOffsetY");
        layer.parallax = Vec2{1, 1} - definition.pair("parallaxFactorX", "parallaxFactorY");
        layer.opacity = std::clamp(instance.number("__opacity", 1), 0.0, 1.0);
        layer.visible = instance.flag("visible", true);

        if (type == "Entities") return readEntities(instance, std::move(layer));
        if (type == "IntGrid") readIntGrid(instance, definition, layer);
        layer.pictureOnly = type != "Tiles";
        for (MapLayer& part : tiles_.layersOf(instance, layer)) map_.layers.push_back(std::move(part));
    }

    void readEntities(const MapNode& instance, MapLayer layer) {
        MapObjects objects;
        for (const MapNode& entity : instance.list("entityInstances")) {
            files_.countObject(entity);
            objects.push_back(readLdtkEntity(entity, instance.atLeast("__gridSize", 1), layer.offset, tiles_));
        }
        layer.content = std::move(objects);
        map_.layers.push_back(std::move(layer));
    }

    void readIntGrid(const MapNode& instance, const MapNode& definition, MapLayer layer) {
        TileGrid grid = emptyGridOf(instance, files_);
        std::vector<Cell>& cells = grid.chunks.front().cells;
        const Value& values = instance["intGridCsv"].value();
        if (!values.isList() || values.items().size() != cells.size())
            instance.fail("intGridCsv", "must hold " + std::to_string(cells.size()) + " values");

        std::map<double, Cell> known;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const double value = numberIn(values.items()[index]).value_or(-1);
            if (value < 0 || value > cellTileMask) instance.fail("intGridCsv", "holds something that is not a value");
            if (value == 0) continue;
            Cell& cell = known[value];
            if (cell == 0) cell = addIntGridValue(definition, static_cast<int>(value), grid.cellSize);
            cells[index] = cell;
        }
        layer.labels.emplace_back("IntGrid");
        layer.content = std::move(grid);
        map_.layers.push_back(std::move(layer));
    }

    /// A value is a tile with no picture, whose class is its name. Its group becomes a flag.
    Cell addIntGridValue(const MapNode& layer, int value, Vec2 size) {
        const MapNode definition = definitionIn(layer, "intGridValues", "value", value);
        const MapNode group = definitionIn(layer, "intGridValuesGroups", "uid", definition.whole("groupUid"));
        MapTile tile{.picture = {{}, rectBetween({}, size)}, .tileset = layer.text("identifier"), .number = value};
        tile.type = definition.text("identifier", "value " + std::to_string(value));
        tile.color = definition.color("color");
        if (group.has("identifier")) tile.properties.push_back({group.text("identifier"), true});
        files_.countObject(layer);
        map_.tiles.push_back(std::move(tile));
        return static_cast<Cell>(map_.tiles.size());
    }

    const MapNode& project_;
    MapFiles& files_;
    Map& map_;
    LdtkTiles tiles_;
};

}  // namespace

Map readLdtkMap(std::string_view text, const std::filesystem::path& file, const std::string& level,
                const MapHost& host) {
    const std::string fileName = file.string();
    const Value document = parseJson(text, fileName);
    const MapNode project(document, fileName);
    Map map;
    const MapNode chosen = chooseLevel(project, level, map.levelNames);
    map.name = chosen.text("identifier");
    MapFiles files(file, host, map);
    LdtkReader reader(project, files, map);
    if (chosen.has("layerInstances") || !chosen.has("externalRelPath")) {
        reader.read(chosen);
    } else {
        const std::string levelFile = MapFiles::locate(chosen, chosen.text("externalRelPath")).string();
        const Value separate = parseJson(files.read(chosen, levelFile, "level file"), levelFile);
        reader.read(MapNode(separate, levelFile));
    }
    return map;
}

}  // namespace ledge
