#include "editor/painting/paint_tool.h"

#include <QMenu>

#include "editor/canvas/gizmos.h"
#include "editor/editing/terrains.h"
#include "editor/painting/cell_marks.h"
#include "tiles/tile_art.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::int64_t mostPickedCells = 10'000;
constexpr std::size_t mostPreviewedCells = 6000;  // of a fill, which is worked out for each frame

CellPlace arrowStep(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

}  // namespace

ToolEntry PaintTool::entryFor(PaintMode& mode) {
    return {"paint", tr("Paint"), Qt::Key_D, [&mode](EditContext&) { return std::make_unique<PaintTool>(mode); }};
}

void PaintTool::press(const Pointer& pointer) {
    abandonDrag();
    pressed_ = pointer;
    if (choices().method >= PaintMethod::select || drawsLine(pointer)) return;
    beginStroke(mode_.targets.at(pointer.at), {});
    stroke_->update(pointer);
}

void PaintTool::click(const Pointer& pointer) {
    if (!stroke_ && choices().method >= PaintMethod::select) {
        const std::optional<PaintTarget> seen = mode_.targets.seenAt(pointer.at, choices().layer);
        if (!seen) return context().selectCells({});
        if (choices().method == PaintMethod::select)
            return mode_.cells.selectBlock(seen->terrain, seen->placeAt(pointer.at));
        return emit mode_.state.tileClicked(seen->terrain.id, seen->placeAt(pointer.at));
    }
    if (!stroke_) {
        const PaintTarget target = mode_.targets.at(pointer.at);
        beginStroke(target, lineStartOn(target));
        stroke_->update(pointer);
    }
    drop();
}

void PaintTool::drag(const Pointer& pointer) {
    if (!isBusy() && choices().method != PaintMethod::tile) {
        const PaintTarget target = mode_.targets.at(pressed_.at);
        if (choices().method != PaintMethod::select)
            beginStroke(target, target.placeAt(pressed_.at));
        else if (mode_.cells.isOverSelection(pressed_.at))
            move_ = mode_.cells.drag(pressed_.at, pressed_.ctrl || pressed_.alt);
        else
            band_ = {target, target.placeAt(pressed_.at)};
    }
    if (stroke_) stroke_->update(pointer);
    if (move_) move_->update(pointer);
}

void PaintTool::drop() {
    if (band_ && context().pointer()) selectBand(context().pointer()->at);
    if (stroke_) {
        stroke_->drop();
        const std::string& id = stroke_->target().terrain.id;
        last_ = {id, stroke_->end()};
        if (choices().wantsNewTerrain && stroke_->target().isNew && context().document().find(id))
            mode_.state.chooseTerrain(id);
    }
    abandonDrag();
}

void PaintTool::abandonDrag() {
    stroke_.reset();
    move_.reset();
    band_.reset();
}

bool PaintTool::pressRight(const Pointer& pointer) {
    if (mode_.cells.isOverSelection(pointer.at)) {
        auto* menu = new QMenu(&context().canvas());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(mode_.actions.edits());
        menu->addSeparator();
        menu->addActions(mode_.actions.flips());
        menu->popup(context().canvas().viewport()->mapToGlobal(context().canvas().toPixel(pointer.at).toPoint()));
    } else {
        const PaintTarget target = mode_.targets.seenAt(pointer.at, {}).value_or(mode_.targets.at(pointer.at));
        band_ = {target, target.placeAt(pointer.at)};
    }
    return true;
}

void PaintTool::releaseRight(const Pointer& pointer) {
    if (const std::optional<Band> band = std::exchange(band_, {})) pick(band->target, band->cellsTo(pointer.at));
}

bool PaintTool::takesKey(const QKeyEvent& event) const {
    if (context().playback().isPlaying() && !event.modifiers().testFlag(Qt::ControlModifier)) return false;
    const bool nudges = arrowStep(event.key()) != CellPlace{} && !context().cells().empty();
    return nudges || mode_.actions.actionFor(event) != nullptr;
}

void PaintTool::pressKey(const QKeyEvent& event) {
    if (QAction* action = mode_.actions.actionFor(event)) return action->trigger();
    if (!context().cells().empty()) mode_.cells.nudge(arrowStep(event.key()), event.isAutoRepeat());
}

void PaintTool::cancel() {
    if (stroke_) stroke_->cancel();
    if (move_) move_->cancel();
    abandonDrag();
}

QString PaintTool::hint() const {
    if (stroke_) return stroke_->hint();
    if (move_) return move_->hint();
    if (choices().method == PaintMethod::tile)
        return tr("Click a tile to change what all such tiles are, or to replace it");
    if (choices().method != PaintMethod::select) return paintingHint();
    if (context().cells().empty()) return tr("Drag a box to select cells, or click a block");
    return tr("Drag to move · Ctrl-drag copies · X and Y flip · P, or another motion, lifts them onto a track");
}

QCursor PaintTool::cursor() const {
    const bool moves = move_ || (!band_ && context().pointer() && mode_.cells.isOverSelection(context().pointer()->at));
    if (moves) return Qt::SizeAllCursor;
    return choices().method == PaintMethod::tile ? Qt::PointingHandCursor : Qt::CrossCursor;
}

void PaintTool::paint(QPainter& painter, const CanvasView& view) {
    if (!context().cells().empty()) markSelectedCells(painter, context().cells(), mode_.cells.pose(), view);
    if (move_) return move_->paint(painter);
    if (stroke_) {
        if (const Object* terrain = context().document().find(stroke_->target().terrain.id))
            markTarget(painter, mode_.targets.of(*terrain), view);
        return stroke_->paint(painter);
    }
    const std::optional<Pointer>& pointer = context().pointer();
    if (band_ && pointer) {
        const InPose inPose(painter, band_->target.pose);
        return markArea(painter, band_->target.tilemap().rectOf(band_->cellsTo(pointer->at)), palette::warning);
    }
    if (choices().method == PaintMethod::tile && pointer) paintLikeTiles(painter, pointer->at, view);
    if (choices().method >= PaintMethod::select) return;

    const PaintTarget target = mode_.targets.at(pointer ? pointer->at : view.visible.centre());
    markTarget(painter, target, view);
    if (!pointer) return;
    paintPreview(painter, target, *pointer);
    if (target.isNew && choices().paints())
        gizmo::label(painter, pointer->at, {18, 18}, tr("new terrain"), palette::accent);
}

void PaintTool::paintInPlay(QPainter& painter) {
    if (!context().cells().empty())
        markSelectedCells(painter, context().cells(), mode_.cells.pose(), context().canvas().view());
    if (!context().pointer()) return;
    const PaintTarget target = mode_.targets.at(context().pointer()->at);
    const CellPlace place = target.placeAt(context().pointer()->at);
    const InPose inPose(painter, target.pose);
    markArea(painter, target.tilemap().rectOf(cellsBetween(place, place)), palette::text);
}

bool PaintTool::drawsLine(const Pointer& pointer) const {
    return pointer.shift && (choices().method == PaintMethod::brush || choices().method == PaintMethod::eraser);
}

std::optional<CellPlace> PaintTool::lineStartOn(const PaintTarget& target) const {
    return last_ && !target.isNew && last_->terrain == target.terrain.id ? std::optional(last_->place) : std::nullopt;
}

void PaintTool::beginStroke(PaintTarget target, std::optional<CellPlace> lineStart) {
    stroke_ = std::make_unique<PaintStroke>(context(), choices(), std::move(target), pressed_.at, lineStart);
}

/// The box may have been begun on the grid of one terrain and drawn round another.
void PaintTool::selectBand(Vec2 end) {
    const PaintTarget& begun = band_->target;
    const Rect box = sim::boundsOf(begun.tilemap().rectOf(band_->cellsTo(end)), begun.pose);
    const Rect area = grown(box, -std::min(begun.tilemap().cell.x, begun.tilemap().cell.y) / 4);
    const std::optional<PaintTarget> seen = mode_.targets.seenIn(area, begun);
    if (!seen) return context().selectCells({});
    const bool isSame = seen->terrain.id == begun.terrain.id;
    mode_.cells.selectArea(seen->terrain,
                           isSame ? band_->cellsTo(end) : cellsSeenIn(seen->tilemap(), seen->pose, area));
}

/// One cell of a material gives that material and its shape. Anything else becomes a stamp, and nothing the eraser.
void PaintTool::pick(const PaintTarget& target, const CellRect& area) {
    if (area.count() > mostPickedCells)
        return emit context().message(tr("That is too large for a stamp. Select it and copy it."));
    Tilemap source = target.tilemap();
    std::vector<CellPlace> places;
    source.cells.forEachIn(area, [&](CellPlace place, CellValue) { places.push_back(place); });
    if (places.empty()) return mode_.state.change([](PaintChoices& next) { next.method = PaintMethod::eraser; });

    const CellKind kind = source.kindAt(places.front());
    if (places.size() == 1 && isPlain(kind)) {
        mode_.state.chooseMaterial(materialOf(source, kind));
        if (layerOf(target.terrain) == TerrainLayer::ground) mode_.state.chooseShape(brushShapeOf(kind.shape));
    } else {
        mode_.state.chooseStamp(takeCells(source, places), true);
    }
    mode_.state.change([&](PaintChoices& next) { next.layer = layerOf(target.terrain); });
}

QString PaintTool::paintingHint() const {
    const CanvasView view = context().canvas().view();
    const PaintTarget target = mode_.targets.at(view.cursor.value_or(view.visible.centre()));
    const QString name = target.isNew ? tr("a new terrain") : tr("“%1”").arg(toQString(target.terrain.id));
    switch (choices().method) {
        case PaintMethod::rectangle:
            return tr("Drag a rectangle on %1 · Right-click picks").arg(name);
        case PaintMethod::fill:
            return tr("Click to fill part of %1 · Right-click picks").arg(name);
        case PaintMethod::eraser:
            return target.isNew ? tr("Nothing to erase on this layer")
                                : tr("Drag to erase from %1 · Shift for a line").arg(name);
        default:
            return choices().brush.stamp
                       ? tr("Drag to stamp %1 · X and Y flip, Z turns · T replaces a tile everywhere · Right-click "
                            "picks")
                             .arg(name)
                       : tr("Drag to paint %1 · A diagonal lays a slope · Shift for a line · Right-click picks")
                             .arg(name);
    }
}

void PaintTool::paintPreview(QPainter& painter, const PaintTarget& target, const Pointer& pointer) const {
    const InPose inPose(painter, target.pose);
    const CellPlace place = target.placeAt(pointer.at);
    if (choices().method == PaintMethod::fill) {
        std::vector<CellPlace> cells = cellsToFill(target, place, context().document(), mostPreviewedCells);
        if (cells.size() > mostPreviewedCells) cells.resize(1);
        return markCells(painter, target.tilemap(), std::move(cells), palette::text);
    }
    const std::optional<CellPlace> from = drawsLine(pointer) ? lineStartOn(target) : std::nullopt;
    const std::vector<CellPlace> trail = from ? lineOfCells(*from, drawnToDiagonal(*from, place)) : std::vector{place};
    if (trail.size() > mostPreviewedCells) return;
    const CellPatch patch = patchForTrail(target.tilemap(), choices(), trail, !pointer.ctrl);
    paintGhost(painter, target.tilemap(), patch, mode_.images);
    std::vector<CellPlace> cells;
    for (const CellChange& change : patch.changes()) cells.push_back(change.place);
    markCells(painter, target.tilemap(), std::move(cells),
              choices().method == PaintMethod::eraser ? palette::danger : palette::text);
}

void PaintTool::paintLikeTiles(QPainter& painter, Vec2 point, const CanvasView& view) const {
    const std::optional<PaintTarget> target = mode_.targets.seenAt(point, choices().layer);
    if (!target) return;
    markTarget(painter, *target, view);
    const Tilemap& tilemap = target->tilemap();
    std::vector<CellPlace> cells{target->placeAt(point)};
    const CellKind& kind = tilemap.kindAt(cells.front());
    if (const CellRect seen = cellsSeenIn(tilemap, target->pose, view.visible);
        kind.tile && seen.count() <= mostMarkedCells) {
        tilemap.cells.forEachIn(seen, [&](CellPlace place, CellValue value) {
            const std::optional<CellTile>& tile = tilemap.legend.kindOf(value).tile;
            if (tile && showsSamePicture(*tile, *kind.tile)) cells.push_back(place);
        });
    }
    const InPose inPose(painter, target->pose);
    markCells(painter, tilemap, std::move(cells), palette::warning);
}

}  // namespace ledge
