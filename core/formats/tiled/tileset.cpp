#include "formats/tiled/tileset.h"

#include <algorithm>
#include <cmath>

#include "formats/tiled/tiled_document.h"
#include "formats/tiled/tiled_properties.h"
#include "formats/tiled/tiled_shape.h"

namespace ledge {
namespace {

constexpr Cell cellFlips = cellFlipX | cellFlipY | cellFlipDiagonal;
constexpr Cell mostKnownGids = 1 << 20;     // higher ones are rare, and are looked up each time
constexpr double longestFrame = 3'600'000;  // ms

}  // namespace

Rect fittedInto(const Rect& room, Vec2 proportions) {
    if (proportions.x <= 0 || proportions.y <= 0) return room;
    return rectAround(room.centre(), proportions * std::min(room.width / proportions.x, room.height / proportions.y));
}

Tileset::Tileset(Value document, std::string file, MapFiles& files, Map& map)
    : document_(std::move(document)), file_(std::move(file)), root_(document_, file_), files_(files), map_(map) {
    root_ = root_.within(document_).called("tileset", root_.text("name"));
    const Value& tiles = root_["tiles"].value();
    if (!tiles.isObject()) {
        for (const MapNode& tile : root_.list("tiles")) described_.insert_or_assign(tile.whole("id"), tile);
        return;
    }
    for (const Member& tile : tiles.members()) {  // JSON from before Tiled 1.2
        const double number = std::clamp(numberIn(tile.key).value_or(-1), -1.0, double{cellTileMask});
        described_.insert_or_assign(static_cast<int>(number), root_.within(tile.value));
    }
}

Cell Tileset::cellOf(int number) {
    const auto [entry, isNew] = cells_.try_emplace(number);
    if (isNew) {
        files_.countObject(root_);
        map_.tiles.push_back(makeTile(number));
        entry->second = static_cast<Cell>(map_.tiles.size());
    }
    return entry->second;
}

Vec2 Tileset::objectAnchor() const {
    const std::string alignment = root_.text("objectalignment", "unspecified");
    if (alignment == "unspecified") return {0, 1};
    Vec2 anchor{0.5, 0.5};
    if (alignment.ends_with("left")) anchor.x = 0;
    if (alignment.ends_with("right")) anchor.x = 1;
    if (alignment.starts_with("top")) anchor.y = 0;
    if (alignment.starts_with("bottom")) anchor.y = 1;
    return anchor;
}

MapTile Tileset::makeTile(int number) {
    const auto found = described_.find(number);
    const MapNode node = found == described_.end() ? root_[{}] : found->second;
    MapTile tile{.tileset = root_.text("name"), .number = number, .type = tiledClassOf(node)};

    tile.picture = root_.has("image") ? cutFromSheet(number) : takeFromCollection(node);
    tile.picture.offset = root_["tileoffset"].pair("x", "y");
    if (root_.text("tilerendersize") == "grid") fitToGrid(tile.picture);

    const Value& oldProperties = root_["tileproperties"][std::to_string(number)].value();
    if (oldProperties.isObject()) tile.properties = oldProperties.members();
    addTiledProperties(node, tile.properties);
    for (const MapNode& shape : node["objectgroup"].list("objects")) tile.shapes.push_back(readTiledShape(shape, {}));
    tile.isAnimated = node.has("animation");
    if (!tile.picture.image.empty()) tile.frames = framesOf(node, tile.picture);
    return tile;
}

/// Frames only adorn a tile, so faulty ones are left out and do not refuse the map.
std::vector<TileFrame> Tileset::framesOf(const MapNode& tile, const Tile& picture) {
    if (!tile["animation"].value().isList()) return {};
    std::vector<TileFrame> frames;
    for (const MapNode& frame : tile.list("animation")) {
        const double id = numberIn(frame["tileid"].value()).value_or(-1);
        const double milliseconds = numberIn(frame["duration"].value()).value_or(0);
        if (id < 0 || id > cellTileMask || milliseconds < 1 || milliseconds > longestFrame) return {};
        Vec2 position;
        if (sheet_) {
            const Rect crop = cropInSheet(static_cast<int>(id));
            if (sheet_->size.y > 0 && crop.bottom() > sheet_->size.y) return {};
            position = crop.topLeft();
        } else {
            const auto other = described_.find(static_cast<int>(id));
            if (other == described_.end() || other->second["image"].value() != tile["image"].value() ||
                other->second.pair("width", "height", picture.crop.size()) != picture.crop.size())
                return {};
            position = other->second.pair("x", "y");
        }
        frames.push_back({position, milliseconds / 1000});
    }
    return frames;
}

MapImage Tileset::imageOf(const MapNode& owner) {
    const std::string written = owner.text("image");
    if (written.empty()) {
        const char* lack = owner.has("embeddedimage") ? "whose image is embedded in it" : "that have no image";
        map_.leftOut.insert("the picture of tiles in tileset \"" + root_.text("name") + "\" " + lack);
    }
    MapImage image = written.empty() ? MapImage{} : files_.tilesetImage(owner, written);
    if (image.size == Vec2{}) image.size = owner.pair("imagewidth", "imageheight");
    return image;
}

Rect Tileset::cropInSheet(int number) const {
    const double width = root_.atLeast("tilewidth", 1);
    const double height = root_.atLeast("tileheight", 1);
    const double margin = std::max(root_.whole("margin"), 0);
    const double spacing = std::max(root_.whole("spacing"), 0);

    const double fitting = std::floor((sheet_->size.x - margin + spacing) / (width + spacing));
    const double columns = fitting >= 1 ? fitting : std::max(root_.whole("columns"), 1);
    const double row = std::floor(number / columns);
    return {margin + (number - row * columns) * (width + spacing), margin + row * (height + spacing), width, height};
}

Tile Tileset::cutFromSheet(int number) {
    if (!sheet_) sheet_ = imageOf(root_);
    const Rect crop = cropInSheet(number);
    if (sheet_->size.y > 0 && crop.bottom() > sheet_->size.y) {
        map_.leftOut.insert("the picture of tiles past the end of tileset \"" + root_.text("name") + '"');
        return {.image = {}, .crop = rectBetween({}, crop.size())};
    }
    return {.image = sheet_->path, .crop = crop, .transparentColor = root_.color("transparentcolor")};
}

Tile Tileset::takeFromCollection(const MapNode& tile) {
    const MapImage image = imageOf(tile);
    const Vec2 corner = tile.pair("x", "y");
    Vec2 size = tile.pair("width", "height", image.size);
    if (size.x <= 0 || size.y <= 0) size = map_.tileSize;
    return {.image = image.path,
            .crop = {corner.x, corner.y, size.x, size.y},
            .transparentColor = tile.color("transparentcolor")};
}

void Tileset::fitToGrid(Tile& picture) const {
    const Rect cell = rectBetween({}, map_.tileSize);
    const Rect drawn = keepsAspect() ? fittedInto(cell, picture.crop.size()) : cell;
    picture.size = drawn.size();
    picture.offset += Vec2{drawn.left, drawn.bottom() - cell.bottom()};
}

Tileset& TilesetCache::open(const MapNode& entry) {
    if (!entry.has("source")) return tilesets_.emplace_back(entry.value(), entry.file(), files_, map_);
    const std::filesystem::path file = MapFiles::locate(entry, entry.text("source"));
    Tileset*& tileset = byFile_[file];
    if (!tileset) {
        Value document = parseTiledDocument(files_.read(entry, file, "tileset"), file.string());
        if (!document.find("tilewidth") && !document.find("tiles")) entry.fail(file.string() + " is not a tileset");
        tileset = &tilesets_.emplace_back(std::move(document), file.string(), files_, map_);
    }
    return *tileset;
}

void GidTable::add(const MapNode& entry, TilesetCache& cache) {
    byFirstGid_[static_cast<Cell>(entry.atLeast("firstgid", 1))] = &cache.open(entry);
}

const std::pair<const Cell, Tileset*>& GidTable::entryOf(Cell gid, const MapNode& place) const {
    const auto after = byFirstGid_.upper_bound(gid & cellTileMask);
    if (after == byFirstGid_.begin()) place.fail("no tileset has tile " + std::to_string(gid & cellTileMask));
    return *std::prev(after);
}

Cell GidTable::cellOf(Cell gid, const MapNode& place) const {
    const auto& [firstGid, tileset] = entryOf(gid, place);
    return tileset->cellOf(static_cast<int>((gid & cellTileMask) - firstGid)) | (gid & cellFlips);
}

void GidTable::translate(std::vector<Cell>& gids, const MapNode& place) {
    for (Cell& gid : gids) {
        const Cell plain = gid & cellTileMask;
        if (plain == 0 || plain >= mostKnownGids) {
            gid = plain == 0 ? 0 : cellOf(gid, place);
            continue;
        }
        if (plain >= known_.size()) known_.resize(plain + 1);
        if (known_[plain] == 0) known_[plain] = cellOf(plain, place);
        gid = known_[plain] | (gid & cellFlips);
    }
}

}  // namespace ledge
