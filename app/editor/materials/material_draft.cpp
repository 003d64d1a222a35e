#include "editor/materials/material_draft.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ledge {
namespace {

void dropTilesOffSheet(Material& material) {
    const auto isOff = [&](const auto& each) {
        const Vec2 end = each.position + material.tileSize;
        return each.position.x < 0 || each.position.y < 0 || end.x > material.imageSize.x ||
               end.y > material.imageSize.y;
    };
    std::erase_if(material.tiles, isOff);
    for (MaterialTile& tile : material.tiles) std::erase_if(tile.frames, isOff);
}

}  // namespace

void setOnlyTile(Material& material, const MaterialTile& tile) {
    // Parts serve other cases too, and a whole tile takes precedence over them.
    const auto isReplaced = [&](const MaterialTile& other) {
        return other.tileCase() == tile.tileCase() && other.part == TilePart::whole;
    };
    const auto first = std::find_if(material.tiles.begin(), material.tiles.end(), isReplaced) - material.tiles.begin();
    std::erase_if(material.tiles, isReplaced);
    material.tiles.insert(material.tiles.begin() + first, tile);
}

MaterialDraft::MaterialDraft(Material material, Vec2 sheetSize) : material_(std::move(material)) {
    material_.imageSize = sheetSize;
    dropTilesOffSheet(material_);
}

std::vector<std::size_t> MaterialDraft::variantsOf(TileCase tileCase) const {
    std::vector<std::size_t> variants;
    for (std::size_t i = 0; i < material_.tiles.size(); ++i)
        if (material_.tiles[i].tileCase() == tileCase && material_.tiles[i].part == TilePart::whole)
            variants.push_back(i);
    return variants;
}

void MaterialDraft::setCut(const SheetCut& cut) {
    const Vec2 pitch = material_.tileSize + material_.spacing;
    const auto move = [&](Vec2& position) {
        const Vec2 from = position - material_.margin;
        position = cut.cornerOf(
            {static_cast<int>(std::lround(from.x / pitch.x)), static_cast<int>(std::lround(from.y / pitch.y))});
    };
    Material next = material_;
    next.tileSize = cut.tile;
    next.margin = cut.margin;
    next.spacing = cut.spacing;
    for (MaterialTile& tile : next.tiles) {
        move(tile.position);
        for (TileFrame& frame : tile.frames) move(frame.position);
        tile.flipDiagonal = tile.flipDiagonal && cut.tile.x == cut.tile.y;
    }
    become(std::move(next));
}

void MaterialDraft::take(const LayoutProposal& proposal, bool withFoundElsewhere) {
    Material next = material_;
    next.tileSize = proposal.cut.tile;
    next.margin = proposal.cut.margin;
    next.spacing = proposal.cut.spacing;
    next.tiles = proposal.tiles;
    if (withFoundElsewhere)
        next.tiles.insert(next.tiles.end(), proposal.foundElsewhere.begin(), proposal.foundElsewhere.end());
    for (const MaterialTile& tile : material_.tiles)
        if (tile.use >= TileUse::oneWayLeft && next.tileSize == material_.tileSize) next.tiles.push_back(tile);
    become(std::move(next));
}

void MaterialDraft::setTile(TileCase tileCase, Vec2 position) {
    Material next = material_;
    setOnlyTile(next, {tileCase.use, tileCase.joins, position});
    become(std::move(next));
}

void MaterialDraft::addVariant(TileCase tileCase, Vec2 position) {
    Material next = material_;
    next.tiles.push_back({tileCase.use, tileCase.joins, position});
    become(std::move(next));
}

void MaterialDraft::addFrame(std::size_t tile, Vec2 position) {
    MaterialTile changed = material_.tiles[tile];
    if (changed.frames.empty()) changed.frames.push_back({changed.position});
    changed.frames.push_back({position, changed.frames.back().seconds});
    replace(tile, changed);
}

void MaterialDraft::replace(std::size_t tile, const MaterialTile& with) {
    Material next = material_;
    next.tiles[tile] = with;
    become(std::move(next));
}

void MaterialDraft::remove(std::size_t tile) {
    Material next = material_;
    next.tiles.erase(next.tiles.begin() + static_cast<std::ptrdiff_t>(tile));
    become(std::move(next));
}

void MaterialDraft::undo() {
    if (past_.empty()) return;
    future_.push_back(std::exchange(material_, std::move(past_.back())));
    past_.pop_back();
}

void MaterialDraft::redo() {
    if (future_.empty()) return;
    past_.push_back(std::exchange(material_, std::move(future_.back())));
    future_.pop_back();
}

void MaterialDraft::become(Material next) {
    dropTilesOffSheet(next);
    if (next == material_) return;
    past_.push_back(std::exchange(material_, std::move(next)));
    future_.clear();
}

}  // namespace ledge
