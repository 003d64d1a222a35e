#include "editor/painting/paint_stroke.h"

#include <algorithm>
#include <cmath>
#include <ledge/error.h>
#include <utility>

#include "editor/commands/cell_edits.h"
#include "editor/painting/cell_marks.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::int64_t mostLiveCells = 10'000;  // a larger rectangle is painted only when the drag ends
constexpr double longestReach = 20'000;         // cells

}  // namespace

CellPatch patchForTrail(const Tilemap& onto, const PaintChoices& choices, std::span<const CellPlace> trail,
                        bool laysSlopes) {
    if (choices.method != PaintMethod::eraser) return patchAlong(onto, choices.brushForLayer(), trail, laysSlopes);
    CellPatch patch;
    for (const CellPlace place : trail) patch.set(place, emptyCell);
    return patch;
}

std::vector<CellPlace> cellsToFill(const PaintTarget& target, CellPlace start, const Document& document,
                                   std::size_t most) {
    const Tilemap& tilemap = target.tilemap();
    CellRect area = tilemap.cells.extent();
    const sim::Body* body = document.world().find(target.isNew ? target.terrain.placement.parent : target.terrain.id);
    if (!body || !body->canMove()) {
        const Rect level = grown(document.settings().bounds, -1e-3);
        area = united(area,
                      cellsBetween(tilemap.placeAt(level.topLeft()), tilemap.placeAt(level.topLeft() + level.size())));
    }
    const CellValue value = tilemap.cells.at(start);
    return connectedCells(
        tilemap.cells, start, area, [value](CellValue other) { return other == value; }, most);
}

PaintStroke::PaintStroke(EditContext& context, PaintChoices choices, PaintTarget target, Vec2 start,
                         std::optional<CellPlace> lineStart)
    : Drag(context, start),
      choices_(std::move(choices)),
      target_(std::move(target)),
      levelBounds_(context.document().settings().bounds),
      first_(target_.placeAt(start)),
      end_(first_),
      lineStart_(lineStart),
      trail_(cellsTo(start)) {
    const Object& terrain = target_.terrain;
    const sim::Body* body = context.document().world().find(target_.isNew ? terrain.placement.parent : terrain.id);
    if (body && body->canMove()) context.shown().hold(*body);
}

void PaintStroke::update(const Pointer& pointer) {
    const Vec2 at = cellsTo(pointer.at);
    const CellPlace before =
        std::exchange(end_, {static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))});
    const bool isFirst = !std::exchange(hasBegun_, true);
    if (choices_.method == PaintMethod::fill) {
        if (isFirst) fill();
    } else if (choices_.method == PaintMethod::rectangle) {
        const CellRect area = cellsBetween(first_, end_);
        setReadout(sizeText({1.0 * area.columns, 1.0 * area.rows}));
        if ((isFirst || end_ != before) && area.count() <= mostLiveCells) paintRectangle();
    } else {
        trail_.extendTo(at);
        followTrail(pointer);
    }
}

void PaintStroke::drop() {
    if (choices_.method == PaintMethod::rectangle && cellsBetween(first_, end_).count() > mostLiveCells)
        paintRectangle();
    const Object* terrain = context().document().find(target_.terrain.id);
    if (choices_.method != PaintMethod::eraser || !terrain || *terrain == target_.terrain) return;
    Edit edit{undoText(), {*terrain}};
    dropEmptyTerrains(edit, context().document());
    apply(std::move(edit));
}

QString PaintStroke::hint() const {
    const QString id = toQString(target_.terrain.id);
    if (choices_.method == PaintMethod::eraser) return tr("Erasing from “%1” · Esc cancels").arg(id);
    const bool laysSlopes = choices_.method == PaintMethod::brush && !choices_.brush.stamp &&
                            choices_.brushForLayer().shape == BrushShape::solid;
    return laysSlopes ? tr("Painting “%1” · Hold Ctrl for steps in place of slopes · Esc cancels").arg(id)
                      : tr("Painting “%1” · Esc cancels").arg(id);
}

void PaintStroke::paint(QPainter& painter) const {
    if (choices_.method != PaintMethod::fill) {
        const InPose inPose(painter, target_.pose);
        const CellRect area = cellsBetween(choices_.method == PaintMethod::rectangle ? first_ : end_, end_);
        markArea(painter, target_.tilemap().rectOf(area),
                 choices_.method == PaintMethod::eraser ? palette::danger : palette::text);
    }
    Drag::paint(painter);
}

Vec2 PaintStroke::cellsTo(Vec2 point) const {
    const Tilemap& tilemap = target_.tilemap();
    const Vec2 offset = target_.pose.undo(point) - tilemap.cornerOf(first_);
    return {first_.column + std::clamp(offset.x / tilemap.cell.x, -longestReach, longestReach),
            first_.row + std::clamp(offset.y / tilemap.cell.y, -longestReach, longestReach)};
}

void PaintStroke::followTrail(const Pointer& pointer) {
    if (lineStart_) end_ = drawnToDiagonal(*lineStart_, end_);
    std::vector<CellPlace> cells = lineStart_ ? lineOfCells(*lineStart_, end_) : trail_.cells();
    if (cells == painted_ && laidSlopes_ != pointer.ctrl) return;
    painted_ = std::move(cells);
    laidSlopes_ = !pointer.ctrl;
    put(patchForTrail(target_.tilemap(), choices_, painted_, laidSlopes_));
}

void PaintStroke::paintRectangle() {
    const CellRect area = cellsBetween(first_, end_);
    if (static_cast<std::size_t>(area.count()) > mostCellsAtOnce) {
        cancel();
        return emit context().message(tr("That is more than a million cells. Paint it in several parts."));
    }
    std::vector<CellPlace> cells;
    cells.reserve(static_cast<std::size_t>(area.count()));
    for (int row = area.row; row < area.endRow(); ++row)
        for (int column = area.column; column < area.endColumn(); ++column) cells.push_back({column, row});
    put(patchOver(target_.tilemap(), choices_.brushForLayer(), cells, area.first()));
}

void PaintStroke::fill() {
    const std::vector<CellPlace> cells = cellsToFill(target_, first_, context().document(), mostCellsAtOnce);
    if (cells.empty()) return emit context().message(tr("A fill stays within the level and the terrain."));
    if (cells.size() > mostCellsAtOnce)
        return emit context().message(tr("That is more than a million cells. Wall part of it off first."));
    put(patchOver(target_.tilemap(), choices_.brushForLayer(), cells, first_));
}

void PaintStroke::put(const CellPatch& patch) {
    const Document& document = context().document();
    if (target_.isNew && patch.paintedArea().isEmpty()) return;
    Tilemap cells = target_.tilemap();
    try {
        patch.applyTo(cells);
    } catch (const Error& error) {
        return emit context().message(tr("Cannot paint there: %1.").arg(QString::fromUtf8(error.what())));
    }
    const sim::Body* parent = document.world().find(target_.terrain.placement.parent);
    if (target_.isNew && !(parent && parent->canMove())) startAtLeftEdge(cells, levelBounds_);

    Edit edit{undoText()};
    if (!patch.paintedArea().isEmpty()) growBounds(edit, document, levelBounds_, cells.rectOf(patch.paintedArea()));
    edit.put.push_back(withCells(target_.terrain, std::move(cells)));
    apply(std::move(edit));
}

QString PaintStroke::undoText() const {
    if (choices_.method == PaintMethod::eraser) return tr("Erase");
    return choices_.method == PaintMethod::fill ? tr("Fill") : tr("Paint");
}

}  // namespace ledge
