#pragma once

#include <array>
#include <map>

#include "tiles/layouts/sheet_cuts.h"

namespace ledge {

/// Blue, green and red multiplied by the alpha, and then the alpha, each from 0 to 1.
using SampleColor = std::array<float, 4>;

/// From 0 for the same to about 1 for black against white.
float differenceOf(const SampleColor& a, const SampleColor& b);

/// A tile reduced to 8 x 8 mean colours, so that tiles compare by their look and not by their grain.
struct TileSample {
    static constexpr int side = 8;

    std::array<std::array<SampleColor, side>, side> colors = {};  // by row, then column
    /// The outermost pixels at the top, right, bottom and left, each from the left or the top.
    std::array<std::array<SampleColor, side>, 4> rims = {};
    float opacity = 0;

    bool isEmpty() const { return opacity < 0.02F; }
};

/// The tiles of a sheet as one cut gives them, each sampled when first asked for.
class TileSamples {
public:
    TileSamples(const SheetPixels& sheet, const SheetCut& cut) : sheet_(sheet), cut_(cut) {}

    const SheetCut& cut() const { return cut_; }
    CellRect tiles() const { return cut_.tilesOn(sheet_); }
    /// Empty off the sheet.
    const TileSample& at(CellPlace place);

private:
    SheetPixels sheet_;
    SheetCut cut_;
    std::map<CellPlace, TileSample> samples_;
};

}  // namespace ledge
