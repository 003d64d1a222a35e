#pragma once

#include <optional>
#include <vector>

#include "tiles/layouts/proposals.h"

namespace ledge {

/// Makes it the only tile of its case.
void setOnlyTile(Material& material, const MaterialTile& tile);

/// A material while its dialog is open, with an undo history of its own. Its tiles always lie on its sheet.
class MaterialDraft {
public:
    /// Drops the tiles that are not on a sheet of that size.
    MaterialDraft(Material material, Vec2 sheetSize);

    const Material& material() const { return material_; }
    SheetCut cut() const { return {material_.tileSize, material_.margin, material_.spacing}; }
    /// The positions in `Material::tiles` of the case's own tiles.
    std::vector<std::size_t> variantsOf(TileCase tileCase) const;

    // Each of these is one undo step, unless it changes nothing.

    /// Each tile keeps its column and row.
    void setCut(const SheetCut& cut);
    /// Replaces the ground and the slopes. One-way tops, spikes and ladders stay, unless the tiles' size changes.
    void take(const LayoutProposal& proposal, bool withFoundElsewhere);
    void setTile(TileCase tileCase, Vec2 position);
    void addVariant(TileCase tileCase, Vec2 position);
    /// A tile that was still becomes the first frame.
    void addFrame(std::size_t tile, Vec2 position);
    void replace(std::size_t tile, const MaterialTile& with);
    void remove(std::size_t tile);

    bool canUndo() const { return !past_.empty(); }
    void undo();
    void redo();

private:
    void become(Material next);

    Material material_;
    std::vector<Material> past_;
    std::vector<Material> future_;
};

}  // namespace ledge
