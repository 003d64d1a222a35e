#pragma once

#include <string_view>
#include <vector>

#include "tiles/cell_rect.h"
#include "tiles/material.h"

namespace ledge {

/// A case, and the tile that holds it, by its column and row.
struct PlacedCase {
    CellPlace place;
    TileCase tileCase;
    TilePart part = TilePart::whole;
};

/// One of the ways in which artists arrange the tiles of a block of ground.
struct BlockLayout {
    std::string_view name;  // several arrangements may share one
    int columns = 0;
    int rows = 0;
    std::vector<PlacedCase> cases = {};
    double rarity = 0;  // taken from a proposal's score, so that a usual layout wins a tie
};

/// Those of a fixed size.
const std::vector<BlockLayout>& blockLayouts();

/// Those that stretch to suit a block of that size, and are not among the others.
std::vector<BlockLayout> stretchedLayouts(int columns, int rows);

constexpr std::string_view threeByThreeName = "3 × 3";
constexpr std::string_view edgeTilesName = "16 edge tiles";
constexpr std::string_view blobLayoutName = "47-tile blob";

}  // namespace ledge
