#include "formats/tiled/terrain_tiles.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "fields/files.h"
#include "fields/json.h"
#include "formats/map/cell_kinds.h"
#include "formats/tiled/terrain_marks.h"

namespace ledge {
namespace {

template <typename... Plain>
void appendBytes(std::string& key, const Plain&... values) {
    (key.append(reinterpret_cast<const char*>(&values), sizeof(values)), ...);
}

void appendLook(std::string& key, const std::vector<TilePiece>& pieces) {
    for (const TilePiece& piece : pieces) {
        appendBytes(key, piece.target, piece.crop, piece.inset, piece.flipDiagonal, piece.flipX, piece.flipY,
                    piece.image.size(), piece.transparentColor.size(), piece.frames.size());
        key.append(piece.image).append(piece.transparentColor);
        for (const TileFrame& frame : piece.frames) appendBytes(key, frame.position, frame.seconds);
    }
}

Vec2 roundedTo(Vec2 point, double parts) {
    const auto rounded = [&](double px) { return std::floor(px * parts + 0.5) / parts; };
    return {rounded(point.x), rounded(point.y)};
}

/// What a composed tile covers, in whole px from the top left of its cell.
Rect boxOfPieces(const CellKind& kind, const std::vector<TilePiece>& pieces, Vec2 cellSize) {
    Rect box = kind.tile && !pieces.empty() ? pieces.front().target : rectBetween({}, cellSize);
    for (const TilePiece& piece : pieces) box = united(box, piece.target);
    box = rectBetween(roundedTo(box.topLeft(), 1), roundedTo({box.right(), box.bottom()}, 1));
    return {box.left, box.top, std::max(box.width, 1.0), std::max(box.height, 1.0)};
}

/// In px from the top left of the unflipped tile, whose flipped picture covers `box`.
Polygon shapeInTile(const CellKind& kind, Vec2 cellSize, const Rect& box, Cell flips) {
    const Vec2 size = (flips & cellFlipDiagonal) != 0 ? Vec2{box.height, box.width} : box.size();
    Polygon shape = outlineOf(kind);
    for (Vec2& point : shape) {
        const Vec2 share = unflippedAs(
            flips, {(point.x * cellSize.x - box.left) / box.width, (point.y * cellSize.y - box.top) / box.height});
        point = roundedTo({share.x * size.x, share.y * size.y}, 1e4);
    }
    return shape;
}

}  // namespace

TerrainTiles::TerrainTiles(const Level& level, const std::filesystem::path& folder, ComposedSheets& sheets,
                           const Io& io)
    : materials_(folder), sheets_(sheets), io_(io) {
    std::map<std::tuple<std::string, double, double>, std::vector<Rect>> crops;
    for (const Object& object : level.objects) {
        if (!object.tilemap()) continue;
        for (const LegendEntry& entry : object.tilemap()->legend.own()) {
            if (!entry.kind.tile) continue;
            const CellTile& tile = *entry.kind.tile;
            std::vector<Rect>& alike = crops[{tile.image, tile.crop.width, tile.crop.height}];
            alike.push_back(tile.crop);
            for (const TileFrame& frame : tile.frames)
                alike.push_back(translated(tile.crop, frame.position - tile.crop.topLeft()));
        }
    }
    for (const auto& [key, alike] : crops)
        if (!liesOnSheetGrid(alike)) offGrid_.insert(std::get<0>(key));
}

FlatTerrain TerrainTiles::flatten(const Tilemap& tilemap) {
    const CellRect extent = tilemap.cells.extent();
    if (extent.isEmpty()) return {};
    const CellRect all = grown(extent, 1);
    std::vector<Cell> cells(static_cast<std::size_t>(all.count()));
    const auto indexOf = [&all](CellPlace place) {
        return static_cast<std::size_t>(place.row - all.row) * all.columns + (place.column - all.column);
    };

    FlatTerrain flat{extent};
    std::unordered_map<std::string, Cell> known;  // by the value and the look
    std::string key;
    std::vector<TilePiece> pieces;
    const auto finishCell = [&](CellPlace place) {
        const CellValue value = tilemap.cells.at(place);
        key.clear();
        appendBytes(key, value);
        appendLook(key, pieces);
        const auto [entry, isNew] = known.try_emplace(key);
        if (isNew) entry->second = cellFor(tilemap, value, pieces);
        cells[indexOf(place)] = entry->second;
        flat.area = united(flat.area, cellsBetween(place, place));
        pieces.clear();
    };
    forEachTilePiece(tilemap, all, materials_, [&](const TilePiece& piece) {
        if (!pieces.empty() && pieces.front().cell != piece.cell) finishCell(pieces.front().cell);
        pieces.push_back(piece);
    });
    if (!pieces.empty()) finishCell(pieces.front().cell);
    tilemap.cells.forEachIn(extent, [&](CellPlace place, CellValue) {
        if (cells[indexOf(place)] == 0) finishCell(place);  // it has no art
    });

    flat.cells.reserve(static_cast<std::size_t>(flat.area.count()));
    for (int row = flat.area.row; row < flat.area.endRow(); ++row) {
        const Cell* first = &cells[indexOf({flat.area.column, row})];
        flat.cells.insert(flat.cells.end(), first, first + flat.area.columns);
    }
    return flat;
}

/// Whether Tiled can draw it straight from its image.
bool TerrainTiles::isPlainTile(const CellKind& kind, const std::vector<TilePiece>& pieces) const {
    if (!kind.tile || pieces.size() != 1) return false;
    const CellTile& tile = *kind.tile;
    const Vec2 drawn = pieces.front().target.size();
    return (tile.flipDiagonal ? Vec2{drawn.y, drawn.x} : drawn) == tile.crop.size() &&
           tile.offset == roundedTo(tile.offset, 1) && builtInSheet(tile.image).empty() &&
           !offGrid_.contains(tile.image);
}

Cell TerrainTiles::cellFor(const Tilemap& tilemap, CellValue value, const std::vector<TilePiece>& pieces) {
    CellKind kind = tilemap.legend.kindOf(value);
    const bool isPlain = isPlainTile(kind, pieces);
    const Rect box = isPlain ? pieces.front().target : boxOfPieces(kind, pieces, tilemap.cell);
    Cell flips = 0;
    if (isPlain && kind.tile) {
        flips = flipsOf(*kind.tile);
        setFlips(*kind.tile, 0);
    }
    const Polygon shape = shapeInTile(kind, tilemap.cell, box, flips);
    Members properties = value == emptyCell ? marksOfEmptyCell() : marksOf(kind, tilemap);

    std::string key = toJson(properties).append(classOf(kind.shape));
    appendBytes(key, shape.size(), isPlain, isPlain ? Vec2{} : tilemap.cell);
    for (const Vec2 point : shape) appendBytes(key, point);
    if (!isPlain) appendLook(key, pieces);
    const auto [entry, isNew] = numbers_.try_emplace(key, static_cast<Cell>(tiles_.size() + 1));
    if (!isNew) return entry->second | flips;

    if (isPlain && kind.tile) {
        const CellTile& own = *kind.tile;
        tiles_.push_back(
            {.picture = {own.image, own.crop, own.offset, {}, own.transparentColor}, .frames = own.frames});
    } else {
        tiles_.push_back(sheets_.add(pieces, box, tilemap.cell));
        for (const TilePiece& piece : pieces) composedFrom_.emplace(piece.image, piece.imageSize);
    }
    tiles_.back().type = classOf(kind.shape);
    tiles_.back().shape = shape;
    tiles_.back().properties = std::move(properties);
    return entry->second | flips;
}

std::vector<std::string> TerrainTiles::warnings() const {
    std::vector<std::string> warnings;
    for (const auto& material : materials_.loaded())
        if (!material->error.empty())
            warnings.push_back("the material " + inQuotes(material->name) +
                               " cannot be read, so its tiles are placeholders: " + material->error);
    for (const auto& [image, expected] : composedFrom_) {
        if (image.empty() || !builtInSheet(image).empty()) continue;
        const std::optional<Vec2> size = io_.measureImage(resolvePath(materials_.folder(), image));
        if (!size || *size == Vec2{})
            warnings.push_back("the image " + inQuotes(image) +
                               " is missing or is no bitmap, so its tiles are placeholders");
        else if (expected != Vec2{} && *size != expected)
            warnings.push_back("the image " + inQuotes(image) +
                               " is not of the size that its material was made for, so its tiles are placeholders");
    }
    return warnings;
}

}  // namespace ledge
