#include "tiles/layouts/tile_matching.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "geometry/elementary.h"
#include "tiles/tile_chooser.h"

namespace ledge {
namespace {

constexpr int sampleSide = TileSample::side;
constexpr int searchRadius = 24;  // tiles

const PlacedCase* groundCase(std::span<const PlacedCase> known, int joins) {
    const auto found = std::find_if(known.begin(), known.end(), [&](const PlacedCase& each) {
        return each.tileCase == TileCase{TileUse::ground, withoutLooseCorners(static_cast<Neighbours>(joins))} &&
               each.part == TilePart::whole;
    });
    return found == known.end() ? nullptr : &*found;
}

/// The mean difference over a block of the samples.
float differenceIn(const TileSample& a, const TileSample& b, const CellRect& block) {
    float sum = 0;
    for (int y = block.row; y < block.endRow(); ++y)
        for (int x = block.column; x < block.endColumn(); ++x) sum += differenceOf(a.colors[y][x], b.colors[y][x]);
    return sum / static_cast<float>(block.count());
}

/// Tells a tile's case from the fill and the four edges of its block.
class CaseReader {
public:
    static std::optional<CaseReader> from(std::span<const PlacedCase> known, TileSamples& samples) {
        CaseReader reader;
        const PlacedCase* fill = groundCase(known, toward::all);
        if (!fill) return std::nullopt;
        reader.fill_ = &samples.at(fill->place);
        for (std::size_t side = 0; side < reader.edges_.size(); ++side) {
            const PlacedCase* edge = groundCase(known, toward::all ^ 1 << 2 * side);
            if (!edge) return std::nullopt;
            reader.edges_[side] = &samples.at(edge->place);
        }
        return reader;
    }

    const TileSample& fill() const { return *fill_; }

    /// A side is open if it is `caution` times nearer to the edge's than to the fill's.
    Neighbours joinsOf(const TileSample& tile, float caution = 1) const {
        int joins = 0;
        for (std::size_t side = 0; side < edges_.size(); ++side)
            if (differenceIn(tile, *fill_, middleOfSide[side]) <=
                caution * differenceIn(tile, *edges_[side], middleOfSide[side]))
                joins |= 1 << 2 * side;
        for (const CellQuarter& quarter : cellQuarters)
            if (std::max(cornerShare(tile, quarter, 1), cornerShare(tile, quarter, 2)) < 0.45F) joins |= quarter.corner;
        return withoutLooseCorners(static_cast<Neighbours>(joins));
    }

    /// How far the tile's very corner is from that of the nearer edge, which it should continue.
    float misfitAt(const TileSample& tile, const CellQuarter& quarter) const {
        const CellRect corner = cornerBlock(quarter, 1);
        return std::min(differenceIn(tile, *edges_[quarter.row ? 2 : 0], corner),
                        differenceIn(tile, *edges_[quarter.column ? 1 : 3], corner));
    }

private:
    static constexpr std::array<CellRect, 4> middleOfSide = {{{3, 0, 2, 2}, {6, 3, 2, 2}, {3, 6, 2, 2}, {0, 3, 2, 2}}};

    static CellRect cornerBlock(const CellQuarter& quarter, int size) {
        return {quarter.column * (sampleSide - size), quarter.row * (sampleSide - size), size, size};
    }

    /// How much the corner differs from the fill, as a share of how much an edge does there.
    float cornerShare(const TileSample& tile, const CellQuarter& quarter, int size) const {
        const CellRect corner = cornerBlock(quarter, size);
        const float edge = std::min(differenceIn(*fill_, *edges_[quarter.row ? 2 : 0], corner),
                                    differenceIn(*fill_, *edges_[quarter.column ? 1 : 3], corner));
        return differenceIn(tile, *fill_, corner) / (edge + 0.02F);
    }

    const TileSample* fill_ = nullptr;
    std::array<const TileSample*, 4> edges_ = {};  // top, right, bottom, left
};

/// The tile round `centre` with the least misfit below `most`. Of two that are alike the nearer wins.
template <typename Misfit>
std::optional<CellPlace> bestTileNear(CellPlace centre, TileSamples& samples, double most, Misfit misfitOf) {
    const CellRect area = intersection(grown({centre.column, centre.row, 1, 1}, searchRadius), samples.tiles());
    std::optional<CellPlace> best;
    double least = std::numeric_limits<double>::infinity();
    for (int row = area.row; row < area.endRow(); ++row) {
        for (int column = area.column; column < area.endColumn(); ++column) {
            const TileSample& tile = samples.at({column, row});
            const double misfit = tile.isEmpty() ? most : misfitOf(tile);
            const double cost = misfit + 0.0005 * elementary::hypot(column - centre.column, row - centre.row);
            if (misfit >= most || cost >= least) continue;
            least = cost;
            best = {column, row};
        }
    }
    return best;
}

/// How far the ground lies below the top of a slope's cell in each column of a sample, in rows.
std::array<double, sampleSide> surfaceOf(TileUse slope) {
    const Polygon outline = outlineOfSlope(slope);
    std::array<double, 2> ends = {1, 1};
    for (const Vec2 point : outline) ends[point.x > 0] = std::min(ends[point.x > 0], point.y);
    std::array<double, sampleSide> rows = {};
    for (int x = 0; x < sampleSide; ++x) rows[x] = std::lerp(ends[0], ends[1], (x + 0.5) / sampleSide) * sampleSide;
    return rows;
}

/// Infinite if the outline is wrong. Otherwise how far the colours just under the surface are from those of the top.
double misfitAsSlope(const TileSample& tile, const std::array<double, sampleSide>& surface, const TileSample& top) {
    double wrongOutline = 0;
    double wrongColor = 0;
    int count = 0;
    for (int x = 0; x < sampleSide; ++x) {
        for (int y = 0; y < sampleSide; ++y) {
            const double depth = y + 0.5 - surface[x];
            wrongOutline += std::abs(tile.colors[y][x][3] - std::clamp(depth + 0.5, 0.0, 1.0));
            if (depth < 0.9 || depth > 4) continue;
            float nearest = 1;  // bands of colour are thicker or thinner on a slope
            for (int row = std::max(0, static_cast<int>(depth) - 2); row <= static_cast<int>(depth) + 1; ++row)
                for (const SampleColor& color : top.colors[row])
                    nearest = std::min(nearest, differenceOf(tile.colors[y][x], color));
            wrongColor += nearest;
            ++count;
        }
    }
    return wrongOutline > 4.5 ? std::numeric_limits<double>::infinity() : wrongColor / std::max(1, count);
}

/// Whether the slope's art goes on into the tile below it, and that ends as the fill begins.
bool liesUnder(const TileSample& slope, const TileSample& below, const TileSample& fill) {
    float above = 0;
    float beneath = 0;
    for (int x = 0; x < sampleSide; ++x) {
        above += differenceOf(slope.rims[2][x], below.rims[0][x]) / sampleSide;
        beneath += differenceOf(below.rims[2][x], fill.rims[0][x]) / sampleSide;
    }
    return below.opacity > 0.97F && above < 0.15F && beneath < 0.08F;
}

}  // namespace

std::vector<PlacedCase> matchBlob(std::span<const PlacedCase> known, const CellRect& area, TileSamples& samples) {
    constexpr std::size_t fewestCases = 44, mostTiles = 64;
    const auto reader = CaseReader::from(known, samples);
    if (!reader) return {};
    std::vector<CellPlace> others;
    for (int row = area.row; row < area.endRow(); ++row) {
        for (int column = area.column; column < area.endColumn(); ++column) {
            const CellPlace place{column, row};
            const auto isHere = [&](const PlacedCase& each) { return each.place == place; };
            if (!samples.at(place).isEmpty() && std::none_of(known.begin(), known.end(), isHere))
                others.push_back(place);
        }
    }
    if (known.size() + others.size() > mostTiles) return {};

    std::vector<PlacedCase> most;
    for (const float caution : {1.0F, 1.6F, 2.5F}) {  // the art round two inner corners can look like an edge
        std::vector<PlacedCase> cases(known.begin(), known.end());
        for (const CellPlace place : others)
            if (const Neighbours joins = reader->joinsOf(samples.at(place), caution); !groundCase(cases, joins))
                cases.push_back({place, {TileUse::ground, joins}});
        if (cases.size() > most.size()) most = std::move(cases);
    }
    return most.size() >= fewestCases ? most : std::vector<PlacedCase>();
}

std::vector<PlacedCase> matchInnerCorners(std::span<const PlacedCase> known, TileSamples& samples) {
    const auto reader = CaseReader::from(known, samples);
    if (!reader) return {};
    std::vector<PlacedCase> cases;
    for (const CellQuarter& quarter : cellQuarters) {
        const Neighbours joins = toward::all ^ quarter.corner;
        if (groundCase(known, joins)) return {};
        const auto misfitOf = [&](const TileSample& tile) -> double {
            // The three other quarters, less a border, must be the fill's.
            const float rest = (differenceIn(tile, reader->fill(), {quarter.column ? 0 : 5, 0, 3, sampleSide}) +
                                differenceIn(tile, reader->fill(), {0, quarter.row ? 0 : 5, sampleSide, 3})) /
                               2;
            return reader->joinsOf(tile) == joins ? rest + reader->misfitAt(tile, quarter) / 8 : 1;
        };
        const auto place = bestTileNear(groundCase(known, toward::all)->place, samples, 0.045, misfitOf);
        if (!place) return {};
        cases.push_back({*place, {TileUse::ground, joins}});
    }
    return cases;
}

std::vector<PlacedCase> matchSlopes(std::span<const PlacedCase> known, TileSamples& samples) {
    const PlacedCase* top = groundCase(known, toward::all ^ toward::n);
    const PlacedCase* fill = groundCase(known, toward::all);
    if (!top || !fill) return {};
    std::vector<PlacedCase> cases;
    const std::vector<std::vector<TileUse>> sets = {
        {TileUse::up}, {TileUse::down}, {TileUse::upLow, TileUse::upHigh}, {TileUse::downHigh, TileUse::downLow}};
    for (const std::vector<TileUse>& set : sets) {
        std::vector<PlacedCase> found;
        for (const TileUse slope : set) {
            const auto surface = surfaceOf(slope);
            const TileSample& topTile = samples.at(top->place);
            const auto place = bestTileNear(top->place, samples, 0.06, [&](const TileSample& tile) {
                return misfitAsSlope(tile, surface, topTile);
            });
            const CellPlace below = place.value_or(CellPlace()) + CellPlace{0, 1};
            const std::optional<TileUse> under = useUnder(slope);
            if (!place || !under || !liesUnder(samples.at(*place), samples.at(below), samples.at(fill->place))) break;
            found.push_back({*place, {slope}});
            found.push_back({below, {*under}});
        }
        if (found.size() == 2 * set.size()) cases.insert(cases.end(), found.begin(), found.end());
    }
    return cases;
}

}  // namespace ledge
