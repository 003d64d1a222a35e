#include "editor/painting/cell_marks.h"

#include <algorithm>

#include "editor/canvas/gizmos.h"
#include "editor/commands/cell_edits.h"
#include "editor/editing/terrains.h"
#include "view/paint/terrain/tilemap_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double tintOpacity = 0.22;
constexpr std::int64_t mostGhostCells = 2500;

}  // namespace

InPose::InPose(QPainter& painter, const sim::Pose& pose) : painter_(painter) {
    painter.save();
    painter.translate(toQt(pose.pivot + pose.offset));
    painter.rotate(pose.angle);
    painter.translate(toQt(-pose.pivot));
    painter.setRenderHint(QPainter::Antialiasing, pose.angle != 0);
}

void markArea(QPainter& painter, const Rect& area, const QColor& color) {
    painter.fillRect(toQt(area), palette::faded(color, tintOpacity));
    painter.setBrush(Qt::NoBrush);
    gizmo::casedOutline(painter, toQt(cornersOf(area)), gizmo::pen(color));
}

void markCells(QPainter& painter, const Tilemap& grid, std::vector<CellPlace> cells, const QColor& color) {
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    QList<QLineF> edges;
    const auto addEdge = [&](CellPlace from, CellPlace to) {
        edges.append({toQt(grid.cornerOf(from)), toQt(grid.cornerOf(to))});
    };
    for (std::size_t first = 0, last = 0; last < cells.size(); ++last) {
        const CellPlace place = cells[last];
        for (const int down : {0, 1})
            if (!std::binary_search(cells.begin(), cells.end(), place + CellPlace{0, 2 * down - 1}))
                addEdge(place + CellPlace{0, down}, place + CellPlace{1, down});
        if (last + 1 < cells.size() && cells[last + 1] == place + CellPlace{1, 0}) continue;
        painter.fillRect(toQt(grid.rectOf(cellsBetween(cells[first], place))), palette::faded(color, tintOpacity));
        addEdge(cells[first], cells[first] + CellPlace{0, 1});
        addEdge(place + CellPlace{1, 0}, place + CellPlace{1, 1});
        first = last + 1;
    }
    for (const QPen& pen : {gizmo::pen(palette::faded(palette::outside, 0.7), 3), gizmo::pen(color)}) {
        painter.setPen(pen);
        painter.drawLines(edges);
    }
}

void paintGhost(QPainter& painter, const Tilemap& onto, const CellPatch& patch, ImageCache& images) {
    const CellRect area = patch.paintedArea();
    if (area.isEmpty() || area.count() > mostGhostCells) return;
    // The art depends on the neighbours, so those next to a painted cell come along.
    Tilemap ghost = blankLike(onto);
    CellPatch neighbours;
    onto.cells.forEachIn(grown(area, 1),
                         [&](CellPlace place, CellValue value) { neighbours.set(place, onto.legend.kindOf(value)); });
    neighbours.applyTo(ghost);
    patch.applyTo(ghost);
    painter.setOpacity(0.75);
    paintCells(painter, ghost, area, images);
    painter.setOpacity(1);
}

void markTarget(QPainter& painter, const PaintTarget& target, const CanvasView& view) {
    if (target.isNew) return;
    const Rect box = target.tilemap().bounds();
    {
        const InPose inPose(painter, target.pose);
        painter.setBrush(Qt::NoBrush);
        gizmo::casedOutline(painter, toQt(cornersOf(grown(box, 3 / view.zoom))),
                            gizmo::pen(palette::accent, 1, Qt::DashLine));
    }
    constexpr double labelRise = 24;  // screen px
    const Rect seen = sim::boundsOf(box, target.pose);
    if (!touches(seen, view.visible)) return;
    const Vec2 corner{std::max(seen.left, view.visible.left + 4 / view.zoom),
                      std::max(seen.top, view.visible.top + (labelRise + 4) / view.zoom)};
    gizmo::label(painter, corner, {0, -labelRise}, toQString(target.terrain.id), palette::accent);
}

void markSelectedCells(QPainter& painter, const CellSelection& selection, const sim::Pose& pose,
                       const CanvasView& view) {
    const InPose inPose(painter, pose);
    const Tilemap& grid = selection.front().cells;
    std::vector<CellPlace> cells;
    for (const SelectedCells& part : selection) {
        const CellRect seen = cellsSeenIn(part.cells, pose, view.visible);
        if (seen.count() > mostMarkedCells) return markArea(painter, boundsOfCells(selection), palette::warning);
        const CellPlace shift = grid.placeAt(part.cells.cornerOf({}) + grid.cell / 2);
        part.cells.cells.forEachIn(seen, [&](CellPlace place, CellValue) { cells.push_back(place + shift); });
    }
    markCells(painter, grid, std::move(cells), palette::warning);
}

}  // namespace ledge
