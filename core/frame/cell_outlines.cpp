#include "frame/cell_outlines.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "frame/colors.h"

namespace ledge {
namespace {

constexpr double smallestOutlinedCell = 4;  // device px
constexpr double smallestBox = 2;           // device px
constexpr double oneWayDepth = 0.25;        // share of a cell
constexpr Color solidColor{0x6c, 0xd4, 0xff};

/// Along one side of a cell, from 0 to 1.
struct SideStretch {
    double from = 0;
    double to = 0;
};

/// The sides of a cell, as the way to the neighbour there. Opposite ones differ in the lowest bit of their index.
constexpr std::array<CellPlace, 4> cellSides{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

Vec2 pointOnSide(std::size_t side, double along) {
    const auto across = static_cast<double>(side % 2);
    return side < 2 ? Vec2{across, along} : Vec2{along, across};
}

CellShape familyOf(CellShape shape) {
    return shape == CellShape::up || shape == CellShape::down ? CellShape::full : shape;
}

/// A kind's outline, with the edges that a neighbour may cover set apart.
struct SplitOutline {
    explicit SplitOutline(const CellKind& kind)
        : family(familyOf(kind.shape)), corners(shownOutlineOf(kind)), isBox(corners == cornersOf(Rect{0, 0, 1, 1})) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec2 a = corners[i];
            const Vec2 b = corners[(i + 1) % corners.size()];
            if (a.x == b.x && (a.x == 0 || a.x == 1))
                onSide[a.x == 0 ? 0 : 1].push_back({std::min(a.y, b.y), std::max(a.y, b.y)});
            else if (a.y == b.y && (a.y == 0 || a.y == 1))
                onSide[a.y == 0 ? 2 : 3].push_back({std::min(a.x, b.x), std::max(a.x, b.x)});
            else
                inside.emplace_back(a, b);
        }
        for (std::vector<SideStretch>& side : onSide) std::ranges::sort(side, {}, &SideStretch::from);
    }

    CellShape family;
    Polygon corners;
    bool isBox;
    std::array<std::vector<SideStretch>, 4> onSide;
    std::vector<std::pair<Vec2, Vec2>> inside;
};

class OutlineTracer {
public:
    explicit OutlineTracer(const Tilemap& tilemap) : tilemap_(tilemap), outlines_(tilemap.legend.size()) {}

    void trace(const CellRect& cells) {
        const CellRect around = grown(cells, 1);
        std::vector<CellValue> values;
        tilemap_.cells.read(around, values);
        const auto at = [&](CellPlace place) -> const SplitOutline& {
            return outlineOf(values[(place.row - around.row) * around.columns + place.column - around.column]);
        };
        for (int row = cells.row; row < cells.endRow(); ++row) {
            for (int column = cells.column; column < cells.endColumn(); ++column) {
                const CellPlace place{column, row};
                const SplitOutline& own = at(place);
                if (own.family == CellShape::none) continue;
                CellOutlines& out = found[own.family];
                addFill(out, own, place);
                for (const auto& [a, b] : own.inside) addEdge(out, place, a, b);
                for (std::size_t side = 0; side < cellSides.size(); ++side)
                    addOpenEdges(out, own, at(place + cellSides[side]), place, side);
            }
        }
    }

    /// Looks at one cell in each square of `step` x `step`, and takes it to fill that.
    void sample(const CellRect& cells, int step) {
        const auto firstOf = [step](int cell) { return cell + (step - cell % step) % step; };
        std::vector<CellValue> values;
        for (int row = firstOf(cells.row); row < cells.endRow(); row += step) {
            tilemap_.cells.read({cells.column, row, cells.columns, 1}, values);
            for (int column = firstOf(cells.column); column < cells.endColumn(); column += step)
                if (const CellShape family = outlineOf(values[column - cells.column]).family; family != CellShape::none)
                    addBox(found[family], {column, row, step, step});
        }
    }

    std::map<CellShape, CellOutlines> found;

private:
    const SplitOutline& outlineOf(CellValue value) {
        std::optional<SplitOutline>& outline = outlines_[value];
        if (!outline) outline.emplace(tilemap_.legend.kindOf(value));
        return *outline;
    }

    Vec2 pointIn(CellPlace place, Vec2 share) const {
        return tilemap_.cornerOf(place) + Vec2{share.x * tilemap_.cell.x, share.y * tilemap_.cell.y};
    }

    void addEdge(CellOutlines& out, CellPlace place, Vec2 from, Vec2 to) const {
        out.edges.push_back(pointIn(place, from));
        out.edges.push_back(pointIn(place, to));
    }

    void addBox(CellOutlines& out, const CellRect& cells) const {
        const Rect box = tilemap_.rectOf(cells);
        const bool goesOn = !out.boxes.empty() && out.boxes.back().top == box.top &&
                            box.left - out.boxes.back().right() < tilemap_.cell.x / 2;
        if (goesOn)
            out.boxes.back().width = box.right() - out.boxes.back().left;
        else
            out.boxes.push_back(box);
    }

    void addFill(CellOutlines& out, const SplitOutline& own, CellPlace place) const {
        if (own.isBox) return addBox(out, cellsBetween(place, place));
        Polygon& polygon = out.polygons.emplace_back();
        for (const Vec2 corner : own.corners) polygon.push_back(pointIn(place, corner));
    }

    void addOpenEdges(CellOutlines& out, const SplitOutline& own, const SplitOutline& neighbour, CellPlace place,
                      std::size_t side) const {
        const auto add = [&](double from, double to) {
            if (from < to) addEdge(out, place, pointOnSide(side, from), pointOnSide(side, to));
        };
        for (SideStretch open : own.onSide[side]) {
            if (neighbour.family == own.family) {
                for (const SideStretch& covered : neighbour.onSide[side ^ 1U]) {
                    add(open.from, std::min(open.to, covered.from));
                    open.from = std::max(open.from, covered.to);
                }
            }
            add(open.from, open.to);
        }
    }

    const Tilemap& tilemap_;
    std::vector<std::optional<SplitOutline>> outlines_;  // of each value, once it is needed
};

}  // namespace

Color colorOfCollision(CellShape shape) {
    if (shape == CellShape::oneWay) return colors::warning;
    if (shape == CellShape::hazard) return colors::danger;
    return shape == CellShape::ladder ? colors::success : solidColor;
}

Polygon shownOutlineOf(const CellKind& kind) {
    const bool isDeck = kind.shape == CellShape::oneWay && kind.polygon.empty();
    return isDeck ? cornersOf(Rect{0, 0, 1, oneWayDepth}) : outlineOf(kind);
}

std::map<CellShape, CellOutlines> cellOutlinesIn(const Tilemap& tilemap, const Rect& area, double pixel) {
    const CellRect cells = tilemap.cellsTouching(area);
    if (cells.isEmpty()) return {};
    OutlineTracer tracer(tilemap);
    const double side = std::sqrt(tilemap.cell.x * tilemap.cell.y) / pixel;
    if (side >= smallestOutlinedCell)
        tracer.trace(cells);
    else
        tracer.sample(cells, static_cast<int>(std::min(std::ceil(smallestBox / side), 1e4)));
    return std::move(tracer.found);
}

}  // namespace ledge
