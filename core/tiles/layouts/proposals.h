#pragma once

#include <span>
#include <string_view>

#include "tiles/layouts/sheet_cuts.h"
#include "tiles/material.h"

namespace ledge {

/// One way to read a block of ground on a sheet.
struct LayoutProposal {
    std::string_view layout;  // its name
    SheetCut cut;
    Rect block = {};  // px that its tiles cover
    std::vector<MaterialTile> tiles = {};
    std::vector<MaterialTile> foundElsewhere = {};  // slopes and inner corners of the sheet that look like its ground
    double score = 0;
    bool isSure = false;  // it fills the box, and the pixels bear it out well
};

/// The best few readings of a box that was dragged roughly round a block, best first. None if the box is empty. It
/// tries each known layout with each of the `cuts`; with `mayCutBox`, also with the tiles that the box itself divides
/// into.
std::vector<LayoutProposal> proposeLayouts(const SheetPixels& sheet, const Rect& box, std::span<const SheetCut> cuts,
                                           bool mayCutBox = true);

}  // namespace ledge
