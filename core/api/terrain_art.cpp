#include <algorithm>
#include <cmath>
#include <ledge/terrain_art.h>

#include "api/game_content.h"
#include "geometry/rotation.h"
#include "sim/pose.h"
#include "tiles/tile_art.h"

namespace ledge {
namespace {

/// px. No art reaches further than this from its own cell.
double overhangOf(const Tilemap& tilemap) {
    double overhang = 0;
    for (const LegendEntry& entry : tilemap.legend.own()) {
        if (!entry.kind.tile) continue;
        const Vec2 size = entry.kind.tile->size.value_or(tilemap.cell);
        overhang = std::max(overhang, length(entry.kind.tile->offset) + std::max(size.x, size.y) -
                                          std::min(tilemap.cell.x, tilemap.cell.y));
    }
    return overhang;
}

}  // namespace

TerrainArt::TerrainArt(const std::filesystem::path& folder)
    : materials_(std::make_shared<const MaterialLibrary>(folder)) {}

TerrainArt::TerrainArt(const Game& game, std::size_t level)
    : materials_(
          std::make_shared<const MaterialLibrary>(game.fileOf(level).parent_path(), game.content_->game.files())) {}

std::vector<TileView> TerrainArt::tilesOf(const ObjectView& object, const Rect& area, double seconds) const {
    const Tilemap* tilemap = object.body_->tilemap();
    if (!tilemap) return {};
    const Vec2 home = tilemap->bounds().centre();
    const Vec2 now = object.pose().apply(home);
    const Rotation turn = Rotation::ofDegrees(object.angle());
    const Rotation back = Rotation::ofDegrees(-object.angle());
    Polygon corners = cornersOf(area);
    for (Vec2& corner : corners) corner = home + back.apply(corner - now);
    const Rect atHome = boundsOf(corners);
    const Rect near = grown(atHome, overhangOf(*tilemap));
    const CellRect cells =
        intersection(cellsBetween(tilemap->placeAt(near.topLeft()), tilemap->placeAt({near.right(), near.bottom()})),
                     grown(tilemap->cells.extent(), 1));

    std::vector<TileView> tiles;
    forEachTilePiece(*tilemap, cells, *materials_, [&](const TilePiece& piece) {
        const Rect box = translated(piece.target, tilemap->cornerOf(piece.cell));
        if (!overlaps(box, atHome)) return;
        const Rect placed = object.angle() == 0 ? translated(box, now - home)
                                                : rectAround(now + turn.apply(box.centre() - home), box.size());
        tiles.push_back({piece.image, piece.cropAt(seconds), placed, piece.flipDiagonal, piece.flipX, piece.flipY,
                         piece.transparentColor});
    });
    return tiles;
}

std::string TerrainArt::readImage(std::string_view image) const {
    const std::string_view builtIn = builtInSheet(image);
    const FileSource& files = *materials_->source();
    return builtIn.empty() ? files.read(files.resolve(materials_->folder(), image)) : std::string(builtIn);
}

ObjectLayer TerrainArt::layerOf(const ObjectView& object) {
    const auto* terrain = std::get_if<Terrain>(&*object.body_->role);
    const auto* marker = std::get_if<Marker>(&*object.body_->role);
    if ((terrain && terrain->layer == TerrainLayer::behind) || (marker && marker->scenery == SceneryLayer::behind))
        return ObjectLayer::behind;
    if ((terrain && terrain->layer == TerrainLayer::front) || (marker && marker->scenery == SceneryLayer::front))
        return ObjectLayer::front;
    return ObjectLayer::ground;
}

}  // namespace ledge
