#include "editor/painting/tile_sheets.h"

#include <algorithm>
#include <map>

#include "editor/pictures/sheet_analysis.h"
#include "tiles/cell_flips.h"
#include "tiles/tile_art.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int widestSpacing = 16;  // px

/// The first tile's place and the spacing, along one axis.
std::pair<int, int> cutThrough(const std::vector<int>& starts, int size) {
    for (int spacing = 0; spacing <= widestSpacing; ++spacing) {
        const int pitch = size + spacing;
        const auto isOnCut = [&](int start) { return (start - starts.front()) % pitch == 0; };
        if (std::all_of(starts.begin(), starts.end(), isOnCut)) return {starts.front() % pitch, spacing};
    }
    return {starts.front() % size, 0};
}

struct KnownTile {
    CellKind kind;  // when it is not flipped
    Vec2 cell;      // of its terrain
    bool isGround = false;
};

/// How the level has that tile, with its frames and its size. The ground layer counts first.
std::optional<KnownTile> findKnown(const CellTile& tile, const std::vector<const Object*>& terrains) {
    for (const bool isGround : {true, false}) {
        for (const Object* terrain : terrains) {
            if ((layerOf(*terrain) == TerrainLayer::ground) != isGround) continue;
            const Vec2 cell = terrain->tilemap()->cell;
            for (const LegendEntry& entry : terrain->tilemap()->legend.own())
                if (const std::optional<CellTile>& known = entry.kind.tile; known && showsSamePicture(*known, tile))
                    return KnownTile{reflipped(entry.kind, *known, tile, cell), cell, isGround};
        }
    }
    return std::nullopt;
}

}  // namespace

std::set<std::string> materialsInUse(const PaintState& state) {
    std::set<std::string> names{state.choices().brush.material};
    for (const Object* terrain : state.terrains()) {
        names.insert(terrain->tilemap()->material);
        for (const LegendEntry& entry : terrain->tilemap()->legend.own()) names.insert(entry.kind.material);
    }
    names.erase("");
    return names;
}

std::vector<TileSheet> sheetsInUse(const PaintState& state, ImageCache& images) {
    std::map<std::string, std::pair<std::vector<QRect>, std::string>> used;
    for (const Object* terrain : state.terrains()) {
        for (const LegendEntry& entry : terrain->tilemap()->legend.own()) {
            const std::optional<CellTile>& tile = entry.kind.tile;
            if (!tile || toQt(tile->crop).toRect().isEmpty()) continue;
            used[tile->image].first.push_back(toQt(tile->crop).toRect());
            used[tile->image].second = tile->transparentColor;
        }
    }
    std::vector<TileSheet> sheets;
    sheets.reserve(used.size());
    for (const auto& [image, use] : used) sheets.push_back({image, gridThrough(use.first), use.second});
    for (const std::string& name : materialsInUse(state)) {
        const std::shared_ptr<const LoadedMaterial> loaded = images.materials().find(name);
        const Material& material = loaded->material;
        if (!loaded->error.empty()) continue;
        const SheetGrid grid{toQtSize(material.tileSize).toSize(), toQt(material.margin).toPoint(),
                             toQtSize(material.spacing).toSize()};
        const auto listed = std::find_if(sheets.begin(), sheets.end(),
                                         [&](const TileSheet& sheet) { return sheet.image == material.image; });
        if (listed == sheets.end())
            sheets.push_back({material.image, grid});
        else if (listed->grid.tile == grid.tile)
            listed->grid = grid;
    }
    return sheets;
}

SheetGrid gridThrough(const std::vector<QRect>& crops) {
    const QSize tile = crops.front().size();
    std::vector<int> lefts;
    std::vector<int> tops;
    for (const QRect& crop : crops) {
        if (crop.size() != tile) continue;
        lefts.push_back(crop.left());
        tops.push_back(crop.top());
    }
    const auto [left, across] = cutThrough(lefts, tile.width());
    const auto [top, down] = cutThrough(tops, tile.height());
    return {tile, {left, top}, {across, down}};
}

TileSheet sheetOf(const CellTile& tile, const std::vector<TileSheet>& sheets) {
    const QRect crop = toQt(tile.crop).toAlignedRect();
    for (const TileSheet& sheet : sheets)
        if (sheet.image == tile.image && sheet.grid.tile == crop.size()) return sheet;
    return {tile.image, gridThrough({crop}), tile.transparentColor};
}

QImage imageOf(const TileSheet& sheet, ImageCache& images) {
    const Sprite sprite{sheet.image, {}, sheet.transparentColor};
    return images.pixels(sprite, toQtSize(images.sizeOf(sprite)).toSize());
}

std::optional<SheetStamp> stampFrom(const TileSheet& sheet, const QRect& box, const PaintState& state,
                                    ImageCache& images) {
    const QImage image = imageOf(sheet, images);
    const bool isFullSize = toVec2(QSizeF(image.size())) == images.sizeOf({sheet.image});
    const std::vector<const Object*> terrains = state.terrains();
    const QRect cells(sheet.grid.cellAt(box.topLeft()), sheet.grid.cellAt(box.bottomRight()));
    SheetStamp stamp{{.cell = toVec2(QSizeF(sheet.grid.tile))}, true};
    CellPatch patch;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const QRect crop = sheet.grid.tileAt({column, row});
            if (isFullSize && opaqueBoundsIn(image, crop).isEmpty()) continue;
            const CellTile tile{.image = sheet.image, .crop = toRect(crop), .transparentColor = sheet.transparentColor};
            const std::optional<KnownTile> known = findKnown(tile, terrains);
            stamp.hasShapes = stamp.hasShapes && known && known->isGround;
            if (known) stamp.cells.cell = known->cell;
            patch.set({column, row}, known ? known->kind : CellKind{.tile = tile});
        }
    }
    if (patch.changes().empty()) return std::nullopt;
    patch.applyTo(stamp.cells);
    return stamp;
}

const CellTile* singleTileOf(const Brush& brush) {
    if (!brush.stamp || brush.stamp->cells.extent().count() != 1) return nullptr;
    const std::optional<CellTile>& tile = brush.stamp->kindAt(brush.stamp->cells.extent().first()).tile;
    return tile ? &*tile : nullptr;
}

}  // namespace ledge
