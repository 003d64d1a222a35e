#include "formats/tiled/tiled_reader.h"

#include <algorithm>
#include <charconv>

#include "formats/tiled/tile_data.h"
#include "formats/tiled/tiled_document.h"
#include "formats/tiled/tiled_objects.h"
#include "formats/tiled/tiled_properties.h"

namespace ledge {
namespace {

/// Each channel of one tint scaled by that of the other.
std::string tintProduct(const std::string& a, const std::string& b) {
    if (a.empty() || b.empty()) return a + b;
    const auto channelsOf = [](const std::string& color) {
        std::uint32_t argb = 0;
        std::from_chars(color.data() + 1, color.data() + color.size(), argb, 16);
        return color.size() == 7 ? argb | 0xff00'0000 : argb;
    };
    std::string product = "#";
    for (int shift = 24; shift >= 0; shift -= 8) {
        const std::uint32_t channel = ((channelsOf(a) >> shift & 0xff) * (channelsOf(b) >> shift & 0xff) + 127) / 255;
        product += "0123456789abcdef"[channel / 16];
        product += "0123456789abcdef"[channel % 16];
    }
    return product;
}

/// A layer with no content yet, and with all that it takes from its group.
MapLayer layerWithin(const MapLayer& group, const MapNode& node) {
    MapLayer layer = group;
    if (!group.name.empty()) layer.labels.push_back(group.name);
    if (node.has("class")) layer.labels.push_back(node.text("class"));
    layer.name = node.text("name");
    addTiledProperties(node, layer.properties);
    const Vec2 parallax = node.pair("parallaxx", "parallaxy", {1, 1});
    layer.offset += node.pair("offsetx", "offsety");
    layer.parallax = {group.parallax.x * parallax.x, group.parallax.y * parallax.y};
    layer.opacity *= std::clamp(node.number("opacity", 1), 0.0, 1.0);
    layer.tint = tintProduct(group.tint, node.color("tintcolor"));
    layer.visible = group.visible && node.flag("visible", true);
    return layer;
}

void checkIsOrthogonalMap(const MapNode& root) {
    const std::string type = root.text("type", "map");
    if (type != "map" || !root.has("tilewidth") || (!root.has("orientation") && !root.has("layers")))
        root.fail("is not a Tiled map or an LDtk project");
    const std::string orientation = root.text("orientation", "orthogonal");
    if (orientation != "orthogonal")
        root.fail("the map is " + orientation.substr(0, 20) + ", and only orthogonal maps can be imported");
}

class TiledReader {
public:
    TiledReader(const std::filesystem::path& file, const MapHost& host, Map& map)
        : map_(map), files_(file, host, map), cache_(files_, map), objects_(gids_, cache_, files_, map) {}

    void read(const MapNode& root) {
        checkIsOrthogonalMap(root);
        map_.tileSize = Vec2{1, 0} * root.atLeast("tilewidth", 1) + Vec2{0, 1} * root.atLeast("tileheight", 1);
        if (!root.flag("infinite"))
            map_.bounds = {0, 0, root.atLeast("width", 1) * map_.tileSize.x,
                           root.atLeast("height", 1) * map_.tileSize.y};
        map_.background = root.color("backgroundcolor");
        map_.parallaxOrigin = root.pair("parallaxoriginx", "parallaxoriginy");
        addTiledProperties(root, map_.properties);
        for (const MapNode& tileset : root.list("tilesets")) gids_.add(tileset, cache_);
        readLayers(root, {}, 0, 1);
    }

private:
    /// `from` and `to` are the shares of the whole that these layers stand for.
    void readLayers(const MapNode& parent, const MapLayer& group, double from, double to) {
        const std::vector<MapNode> nodes = parent.list("layers");
        const double step = (to - from) / static_cast<double>(std::max<std::size_t>(nodes.size(), 1));
        for (const MapNode& unnamed : nodes) {
            files_.reportProgress(from);
            const MapNode node = unnamed.called("layer", unnamed.text("name"));
            MapLayer layer = layerWithin(group, node);
            if (node.text("type") == "group") {
                readLayers(node, layer, from, from + step);
            } else if (readContent(node, layer)) {
                map_.layers.push_back(std::move(layer));
            }
            from += step;
        }
    }

    /// Returns whether there is any.
    bool readContent(const MapNode& node, MapLayer& layer) {
        const std::string type = node.text("type");
        if (node.text("mode", "normal") != "normal")
            map_.leftOut.insert("the blend mode of layer \"" + layer.name + '"');
        if (type == "tilelayer") {
            layer.content = readTiles(node);
        } else if (type == "objectgroup") {
            layer.content = readObjects(node, layer.offset);
        } else if (type == "imagelayer" && !node.text("image").empty()) {
            if (!node.has("offsetx")) layer.offset += node.pair("x", "y");  // before Tiled 0.15
            layer.content = Backdrop{files_.image(node, node.text("image")).path, node.flag("repeatx"),
                                     node.flag("repeaty"), node.color("transparentcolor")};
        } else {
            const char* lack = type == "imagelayer" ? "which names no image file" : "which is of an unknown kind";
            map_.leftOut.insert("layer \"" + layer.name + "\", " + lack);
            return false;
        }
        return true;
    }

    TileGrid readTiles(const MapNode& layer) {
        TileGrid grid{.cellSize = map_.tileSize};
        const bool isChunked = layer.has("chunks") || (!map_.bounds && !layer["data"].value().isList());
        for (const MapNode& holder : isChunked ? layer.list("chunks") : std::vector{layer}) {
            const int columns = holder.atLeast("width", 0);
            const int rows = holder.atLeast("height", 0);
            files_.countCells(holder, static_cast<double>(columns) * rows);
            std::vector<Cell> cells = readTileData(holder, layer.text("encoding", "csv"), layer.text("compression"),
                                                   static_cast<std::size_t>(columns) * rows, files_.io());
            gids_.translate(cells, holder);
            if (!cells.empty())
                grid.chunks.push_back({holder.whole("x"), holder.whole("y"), columns, std::move(cells)});
        }
        return grid;
    }

    MapObjects readObjects(const MapNode& layer, Vec2 offset) {
        MapObjects objects;
        for (const MapNode& node : layer.list("objects")) objects.push_back(objects_.read(node, offset));
        if (layer.text("draworder", "topdown") == "topdown") sortPicturesTopDown(objects);
        return objects;
    }

    /// Only pictures change places, since the order of other objects can carry a meaning.
    static void sortPicturesTopDown(MapObjects& objects) {
        const auto isShape = [](const MapObject& object) { return object.picture == 0; };
        const auto pictures = std::stable_partition(objects.begin(), objects.end(), isShape);
        std::stable_sort(pictures, objects.end(),
                         [](const MapObject& a, const MapObject& b) { return a.box.bottom() < b.box.bottom(); });
    }

    Map& map_;
    MapFiles files_;
    TilesetCache cache_;
    GidTable gids_;
    TiledObjectReader objects_;
};

}  // namespace

Map readTiledMap(std::string_view text, const std::filesystem::path& file, const MapHost& host) {
    const std::string fileName = file.string();
    const Value document = parseTiledDocument(text, fileName);
    Map map{.name = file.stem().string()};
    TiledReader(file, host, map).read(MapNode(document, fileName));
    return map;
}

}  // namespace ledge
