#include "tiles/layouts/layout_score.h"

#include <bit>

#include "tiles/tile_chooser.h"

namespace ledge {
namespace {

constexpr int quarterSide = TileSample::side / 2;

/// A quarter of a tile, and what the layout says of it.
struct ClaimedQuarter {
    const TileSample* tile = nullptr;
    int column = 0;  // of the quarter in the tile
    int row = 0;
    bool isGround = true;
    bool joinsUpright = false;
    bool joinsBeside = false;
    bool joinsCorner = false;

    const SampleColor& at(int x, int y) const { return tile->colors[row * quarterSide + y][column * quarterSide + x]; }

    /// Along its upright side, or its level one, at the left or top (0) or the right or bottom (1).
    const SampleColor& rim(bool isUpright, int end, int along) const {
        if (isUpright)
            return end == column ? tile->rims[end ? 1 : 3][row * quarterSide + along]
                                 : at(end * (quarterSide - 1), along);
        return end == row ? tile->rims[end ? 2 : 0][column * quarterSide + along] : at(along, end * (quarterSide - 1));
    }

    int job() const { return isGround ? 1 + joinsUpright + 2 * joinsBeside + 4 * joinsCorner : 0; }
};

/// By the quarter of a cell in which they are drawn.
using ClaimedQuarters = std::array<std::vector<ClaimedQuarter>, 4>;

ClaimedQuarters quartersOf(std::span<const PlacedCase> cases, TileSamples& samples) {
    ClaimedQuarters all;
    for (const PlacedCase& placed : cases) {
        for (std::size_t i = 0; i < cellQuarters.size(); ++i) {
            if (placed.part != TilePart::whole && static_cast<std::size_t>(placed.part) != i + 1) continue;
            const bool atCorner = placed.tileCase.use == TileUse::corners;
            const auto around = atCorner ? neighboursIn(placed.tileCase.joins, i) : placed.tileCase.joins;
            const Neighbours joins = withoutLooseCorners(around.value_or(0));
            const CellQuarter& source = cellQuarters[atCorner ? i ^ 3 : i];
            const CellQuarter& own = cellQuarters[i];
            all[i].push_back({&samples.at(placed.place), source.column, source.row, around.has_value(),
                              (joins & own.upright) != 0, (joins & own.beside) != 0, (joins & own.corner) != 0});
        }
    }
    return all;
}

/// Compares differences that should be small with those that should be large.
class Contrast {
public:
    void add(bool shouldMatch, float difference) {
        sums_[shouldMatch] += difference;
        ++counts_[shouldMatch];
    }

    /// From -1 to 1. A few pairs may agree by luck, so they count for less.
    double value() const {
        if (counts_[0] == 0 || counts_[1] == 0) return 0;
        const double unlike = sums_[0] / counts_[0];
        const double alike = sums_[1] / counts_[1];
        return (unlike - alike) / (unlike + alike + 0.02) * counts_[1] / (counts_[1] + 4);
    }

private:
    std::array<double, 2> sums_ = {};
    std::array<int, 2> counts_ = {};
};

double likeness(const ClaimedQuarters& all) {
    Contrast contrast;
    for (const std::vector<ClaimedQuarter>& quarters : all) {
        for (std::size_t i = 0; i < quarters.size(); ++i) {
            for (std::size_t other = 0; other < i; ++other) {
                float sum = 0;
                for (int y = 0; y < quarterSide; ++y)
                    for (int x = 0; x < quarterSide; ++x)
                        sum += differenceOf(quarters[i].at(x, y), quarters[other].at(x, y));
                contrast.add(quarters[i].job() == quarters[other].job(), sum / (quarterSide * quarterSide));
            }
        }
    }
    return contrast.value();
}

/// Over the joints between cells, where `before` is to the left of `after`, or above it.
void addJoints(Contrast& contrast, std::span<const ClaimedQuarter> before, std::span<const ClaimedQuarter> after,
               bool isUpright) {
    const auto crosses = [&](const ClaimedQuarter& each) { return isUpright ? each.joinsBeside : each.joinsUpright; };
    const auto along = [&](const ClaimedQuarter& each) { return isUpright ? each.joinsUpright : each.joinsBeside; };
    for (const ClaimedQuarter& a : before) {
        for (const ClaimedQuarter& b : after) {
            if (!a.isGround || !b.isGround || (!crosses(a) && !crosses(b))) continue;
            const bool bothCross = crosses(a) && crosses(b);
            if (bothCross && a.joinsCorner != b.joinsCorner && along(a) && along(b)) continue;
            // An inner corner goes on as an edge.
            const bool fits = bothCross && a.joinsCorner == b.joinsCorner;
            float sum = 0;
            for (int i = 0; i < quarterSide; ++i) sum += differenceOf(a.rim(isUpright, 1, i), b.rim(isUpright, 0, i));
            contrast.add(fits, sum / quarterSide);
        }
    }
}

double smoothness(const ClaimedQuarters& all) {
    Contrast contrast;
    addJoints(contrast, all[1], all[0], true);
    addJoints(contrast, all[3], all[2], true);
    addJoints(contrast, all[2], all[0], false);
    addJoints(contrast, all[3], all[1], false);
    return contrast.value();
}

/// The share of the ground, away from its edges, that can be seen through.
double holes(const ClaimedQuarters& all) {
    double clear = 0;
    int count = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        for (const ClaimedQuarter& quarter : all[i]) {
            if (!quarter.isGround) continue;
            const int inset = quarter.joinsCorner ? 0 : quarterSide / 2;
            for (int y = inset; y < quarterSide; ++y)
                for (int x = inset; x < quarterSide; ++x, ++count)
                    clear += 1 - quarter.at(cellQuarters[i].column ? quarterSide - 1 - x : x,
                                            cellQuarters[i].row ? quarterSide - 1 - y : y)[3];
        }
    }
    return clear / std::max(1, count);
}

}  // namespace

double scoreOf(std::span<const PlacedCase> cases, TileSamples& samples) {
    const ClaimedQuarters all = quartersOf(cases, samples);
    const bool hasTwins = cases.front().part == TilePart::whole;  // otherwise each job is given only once
    const double agreement = hasTwins ? (likeness(all) + smoothness(all)) / 2 : smoothness(all);
    return agreement - 4 * holes(all);
}

}  // namespace ledge
