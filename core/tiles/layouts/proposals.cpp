#include "tiles/layouts/proposals.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>

#include "tiles/layouts/layout_score.h"
#include "tiles/layouts/tile_matching.h"

namespace ledge {
namespace {

constexpr std::size_t mostProposals = 6;
constexpr double leastOverlap = 0.07;  // of a block with the box, for it to be tried
constexpr double leastPixelScore = -1;
// How much these count beside the pixels' score.
constexpr double weightOfOverlap = 0.7, weightOfCut = 0.9;

/// A layout at one place on the sheet.
struct Placing {
    std::string_view layout;
    TileSamples* samples = nullptr;
    std::vector<PlacedCase> cases = {};
    Rect block = {};
    double overlap = 0;
    double pixelScore = 0;
    double score = 0;
};

/// The area that they share over the area that they cover.
double overlapOf(const Rect& a, const Rect& b) {
    const double shared = std::max(0.0, std::min(a.right(), b.right()) - std::max(a.left, b.left)) *
                          std::max(0.0, std::min(a.bottom(), b.bottom()) - std::max(a.top, b.top));
    return shared / (a.width * a.height + b.width * b.height - shared);
}

/// The part of the box that is not clear.
Rect drawnPartOf(const SheetPixels& sheet, const Rect& box) {
    const auto within = [](double at, int length) { return static_cast<int>(std::clamp<double>(at, 0, length)); };
    const int left = within(box.left, sheet.width);
    const int right = within(box.right(), sheet.width);
    CellRect drawn;
    for (int y = within(box.top, sheet.height); y < within(box.bottom(), sheet.height); ++y) {
        int first = left;
        int end = right;
        while (first < end && sheet.at(first, y) >> 24 == 0) ++first;
        while (first < end && sheet.at(end - 1, y) >> 24 == 0) --end;
        drawn = united(drawn, {first, y, end - first, 1});
    }
    if (drawn.isEmpty()) return {};
    return {1.0 * drawn.column, 1.0 * drawn.row, 1.0 * drawn.columns, 1.0 * drawn.rows};
}

/// The tiles of which the box covers that share or more, each way.
CellRect tilesIn(const Rect& box, const TileSamples& samples, double share) {
    const SheetCut& cut = samples.cut();
    const Vec2 pitch = cut.tile + cut.spacing;
    const Vec2 from = box.topLeft() - cut.margin - cut.tile * (1 - share);
    const Vec2 to = box.topLeft() + box.size() - cut.margin - cut.tile * share;
    const CellPlace first{static_cast<int>(std::ceil(from.x / pitch.x)), static_cast<int>(std::ceil(from.y / pitch.y))};
    return intersection({first.column, first.row, static_cast<int>(std::floor(to.x / pitch.x)) + 1 - first.column,
                         static_cast<int>(std::floor(to.y / pitch.y)) + 1 - first.row},
                        samples.tiles());
}

/// The columns and rows of an area that hold anything. Some sheets leave an empty tile between all their tiles.
struct DrawnLines {
    std::vector<int> columns;
    std::vector<int> rows;
};

DrawnLines drawnLinesOf(const CellRect& area, TileSamples& samples) {
    std::set<int> columns;
    std::set<int> rows;
    for (int row = area.row; row < area.endRow(); ++row) {
        for (int column = area.column; column < area.endColumn(); ++column) {
            if (samples.at({column, row}).isEmpty()) continue;
            columns.insert(column);
            rows.insert(row);
        }
    }
    return {{columns.begin(), columns.end()}, {rows.begin(), rows.end()}};
}

class Proposer {
public:
    Proposer(const SheetPixels& sheet, const Rect& box) : sheet_(sheet), box_(box) {}

    void tryCut(const SheetCut& cut) {
        TileSamples& samples = samples_.emplace_back(sheet_, cut);
        const CellRect area = tilesIn(box_, samples, 0.3);
        if (area.count() > mostTiles) return;
        const std::size_t first = placings_.size();
        const DrawnLines lines = drawnLinesOf(area, samples);
        for (const BlockLayout& layout : blockLayouts()) slide(layout, lines, samples);
        const DrawnLines inner = drawnLinesOf(tilesIn(box_, samples, 0.55), samples);
        for (const BlockLayout& layout :
             stretchedLayouts(static_cast<int>(inner.columns.size()), static_cast<int>(inner.rows.size())))
            slide(layout, inner, samples);
        tryBlobInOwnOrder(first, tilesIn(box_, samples, 0.55), samples);
    }

    /// For a sheet whose blocks lie on no common grid, or whose tiles are not square.
    void tryCutsOfBox(std::span<const SheetCut> tried) {
        for (const BlockLayout& layout : blockLayouts()) {
            const Vec2 tile{box_.width / layout.columns, box_.height / layout.rows};
            if (tile.x != std::floor(tile.x) || tile.y != std::floor(tile.y)) continue;
            if (std::min(tile.x, tile.y) < 4 || std::max(tile.x, tile.y) > largestTileSide) continue;
            const double usualness = usualnessOfTileSide(static_cast<int>(tile.x));
            const double likelihood = usualness * usualness * usualness * (tile.x == tile.y ? 0.4 : 0.03);
            const SheetCut cut{tile, {std::fmod(box_.left, tile.x), std::fmod(box_.top, tile.y)}, {}, likelihood};
            if (std::any_of(tried.begin(), tried.end(), [&](const SheetCut& other) {
                    return other.tile == tile && other.margin == cut.margin && other.likelihood > likelihood;
                }))
                continue;
            TileSamples& samples = samples_.emplace_back(sheet_, cut);
            slide(layout, drawnLinesOf(tilesIn(box_, samples, 0.5), samples), samples);
        }
    }

    std::vector<LayoutProposal> best() {
        std::stable_sort(placings_.begin(), placings_.end(),
                         [](const Placing& a, const Placing& b) { return a.score > b.score; });
        std::vector<LayoutProposal> proposals;
        for (const Placing& placing : placings_) {
            const auto isLike = [&](const LayoutProposal& other) { return other.layout == placing.layout; };
            if (std::none_of(proposals.begin(), proposals.end(), isLike)) proposals.push_back(proposalOf(placing));
            if (proposals.size() == mostProposals) break;
        }
        return proposals;
    }

private:
    static constexpr int mostTiles = 160;  // in a box: three times those of the largest layout

    Rect blockOf(const SheetCut& cut, CellPlace first, CellPlace last) const {
        return rectBetween(cut.cornerOf(first), cut.cornerOf(last) + cut.tile);
    }

    void slide(const BlockLayout& layout, const DrawnLines& lines, TileSamples& samples) {
        for (std::size_t row = 0; row + layout.rows <= lines.rows.size(); ++row) {
            for (std::size_t column = 0; column + layout.columns <= lines.columns.size(); ++column) {
                const auto onSheet = [&](CellPlace place) {
                    return CellPlace{lines.columns[column + place.column], lines.rows[row + place.row]};
                };
                const Rect block = blockOf(samples.cut(), onSheet({}), onSheet({layout.columns - 1, layout.rows - 1}));
                if (overlapOf(block, box_) < leastOverlap) continue;
                Placing placing{layout.name, &samples, layout.cases, block};
                for (PlacedCase& each : placing.cases) each.place = onSheet(each.place);
                if (std::none_of(placing.cases.begin(), placing.cases.end(),
                                 [&](const PlacedCase& each) { return samples.at(each.place).isEmpty(); }))
                    add(std::move(placing), layout.rarity);
            }
        }
    }

    void tryBlobInOwnOrder(std::size_t firstPlacing, const CellRect& area, TileSamples& samples) {
        constexpr std::size_t seeds = 8;
        std::vector<const Placing*> blocks;
        for (std::size_t i = firstPlacing; i < placings_.size(); ++i)
            if (placings_[i].layout == threeByThreeName || placings_[i].layout == edgeTilesName)
                blocks.push_back(&placings_[i]);
        std::stable_sort(blocks.begin(), blocks.end(),
                         [](const Placing* a, const Placing* b) { return a->pixelScore > b->pixelScore; });
        std::vector<PlacedCase> most;
        for (std::size_t i = 0; i < std::min(seeds, blocks.size()); ++i)
            if (auto cases = matchBlob(blocks[i]->cases, area, samples); cases.size() > most.size())
                most = std::move(cases);
        if (most.empty()) return;
        const Rect block = blockOf(samples.cut(), area.first(), {area.endColumn() - 1, area.endRow() - 1});
        add({blobLayoutName, &samples, std::move(most), block}, 0.03);
    }

    void add(Placing placing, double rarity) {
        placing.overlap = overlapOf(placing.block, box_);
        placing.pixelScore = scoreOf(placing.cases, *placing.samples);
        if (placing.pixelScore < leastPixelScore) return;
        placing.score = placing.pixelScore + weightOfOverlap * placing.overlap +
                        weightOfCut * std::sqrt(placing.samples->cut().likelihood) - rarity;
        placings_.push_back(std::move(placing));
    }

    static LayoutProposal proposalOf(const Placing& placing) {
        TileSamples& samples = *placing.samples;
        LayoutProposal proposal{placing.layout, samples.cut(), placing.block};
        const auto append = [&](std::vector<MaterialTile>& tiles, const std::vector<PlacedCase>& cases) {
            for (const PlacedCase& each : cases)
                tiles.push_back(
                    {each.tileCase.use, each.tileCase.joins, samples.cut().cornerOf(each.place), each.part});
        };
        append(proposal.tiles, placing.cases);
        append(proposal.foundElsewhere, matchInnerCorners(placing.cases, samples));
        append(proposal.foundElsewhere, matchSlopes(placing.cases, samples));
        proposal.score = placing.score;
        proposal.isSure = placing.overlap > 0.9 && placing.pixelScore > 0.3;
        return proposal;
    }

    const SheetPixels& sheet_;
    Rect box_;
    std::deque<TileSamples> samples_;  // placings point into it
    std::vector<Placing> placings_;
};

}  // namespace

std::vector<LayoutProposal> proposeLayouts(const SheetPixels& sheet, const Rect& box, std::span<const SheetCut> cuts,
                                           bool mayCutBox) {
    const Rect drawn = drawnPartOf(sheet, box);
    if (drawn.width <= 0) return {};
    Proposer proposer(sheet, drawn);
    for (const SheetCut& cut : cuts) proposer.tryCut(cut);
    if (mayCutBox) proposer.tryCutsOfBox(cuts);
    return proposer.best();
}

}  // namespace ledge
