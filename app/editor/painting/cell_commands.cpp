#include "editor/painting/cell_commands.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <algorithm>
#include <ledge/error.h>

#include "editor/commands/cell_edits.h"
#include "editor/commands/copies.h"
#include "editor/editing/terrains.h"

namespace ledge {
namespace {

constexpr auto cellsMimeType = "application/x-ledge-cells";  // marks the clipboard's level as loose cells
constexpr int tallestDecoration = 8;                         // cells

CellPlace cellsAcross(Vec2 move, Vec2 cell) {
    const auto whole = [](double cells) { return static_cast<int>(std::lround(std::clamp(cells, -1e8, 1e8))); };
    return {whole(move.x / cell.x), whole(move.y / cell.y)};
}

}  // namespace

class CellCommands::MoveDrag : public Drag {
public:
    MoveDrag(CellCommands& commands, Vec2 start, bool copies)
        : Drag(commands.context_, start),
          commands_(commands),
          before_(context().cells()),
          pose_(commands.pose()),
          levelBounds_(commands.levelBounds()),
          copies_(copies) {
        context().shown().hold(*context().document().world().find(before_.front().terrain));
    }

    void update(const Pointer& pointer) override {
        CellPlace by = cellsAcross(pose_.undo(pointer.at) - pose_.undo(start()), before_.front().cells.cell);
        if (pointer.shift) (std::abs(by.column) >= std::abs(by.row) ? by.row : by.column) = 0;
        if (by == by_) return;
        const auto arrange = [&] { return moved(copies_ ? stamped(before_) : before_, by); };
        if (by == CellPlace{})
            cancel();
        else if (!commands_.put(arrange, copies_ ? tr("Copy Cells") : tr("Move Cells"), levelBounds_, gesture()))
            return;
        by_ = by;
        setReadout(offsetText({1.0 * by.column, 1.0 * by.row}));
    }

    void cancel() override {
        Drag::cancel();
        context().selectCells(before_);
    }

    QString hint() const override { return tr("Shift keeps to one axis · Esc cancels"); }

private:
    CellCommands& commands_;
    CellSelection before_;
    sim::Pose pose_;
    Rect levelBounds_;
    bool copies_;
    CellPlace by_;
};

void CellCommands::selectArea(const Object& terrain, const CellRect& area) {
    select(terrain, [&](const Tilemap& tilemap, CellPlace shift) {
        std::vector<CellPlace> places;
        for (int row = 0; row < area.rows && places.size() <= mostCellsAtOnce; ++row)
            tilemap.cells.forEachIn({area.column + shift.column, area.row + shift.row + row, area.columns, 1},
                                    [&](CellPlace place, CellValue) { places.push_back(place); });
        return places;
    });
}

void CellCommands::selectBlock(const Object& terrain, CellPlace place) {
    const CellGrid& ground = terrain.tilemap()->cells;
    const std::vector<CellPlace> block =
        connectedCells(ground, place, ground.extent(), [](CellValue value) { return value != emptyCell; });
    select(terrain, [&](const Tilemap& tilemap, CellPlace shift) {
        std::vector<CellPlace> places;
        for (const CellPlace cell : block) {
            places.push_back(cell + shift);
            for (CellPlace above = cell - CellPlace{0, 1}; cell.row - above.row <= tallestDecoration; --above.row) {
                if (ground.at(above) != emptyCell || tilemap.cells.at(above + shift) == emptyCell) break;
                places.push_back(above + shift);
            }
        }
        return places;
    });
}

void CellCommands::selectAll() {
    const CanvasView view = context_.canvas().view();
    const PaintTarget target = targets_.at(view.cursor.value_or(view.visible.centre()));
    if (target.isNew) return;
    select(target.terrain, [](const Tilemap& tilemap, CellPlace) {
        std::vector<CellPlace> places;
        tilemap.cells.forEachIn(tilemap.cells.extent(), [&](CellPlace place, CellValue) {
            if (places.size() <= mostCellsAtOnce) places.push_back(place);
        });
        return places;
    });
}

sim::Pose CellCommands::pose() const {
    const Object* terrain = context_.document().find(context_.cells().front().terrain);
    return terrain ? targets_.of(*terrain).pose : sim::Pose{};
}

bool CellCommands::isOverSelection(Vec2 point) const {
    return !context_.cells().empty() && contains(boundsOfCells(context_.cells()), pose().undo(point));
}

std::unique_ptr<Drag> CellCommands::drag(Vec2 start, bool copies) {
    return std::make_unique<MoveDrag>(*this, start, copies);
}

void CellCommands::nudge(CellPlace by, bool repeated) {
    if (!repeated) nudging_ = context_.document().beginGesture();
    put([&] { return moved(context_.cells(), by); }, tr("Move Cells"), levelBounds(), nudging_);
}

void CellCommands::flip(std::span<const CellFlip> flips) {
    const auto arrange = [&] {
        CellSelection cells = context_.cells();
        for (const CellFlip flip : flips) cells = flipped(std::move(cells), flip);
        return cells;
    };
    put(arrange, flips.size() == 1 ? tr("Flip Cells") : tr("Turn Cells"), levelBounds());
}

void CellCommands::duplicate() {
    const CellSelection& cells = context_.cells();
    const CellPlace beside = cellsAcross({boundsOfCells(cells).width, 0}, cells.front().cells.cell);
    put([&] { return moved(stamped(cells), beside); }, tr("Duplicate Cells"), levelBounds());
}

void CellCommands::erase(const QString& text) {
    if (context_.apply(editToErase(context_.document(), context_.cells(), text))) context_.selectCells({});
}

void CellCommands::copy() {
    const Document& document = context_.document();
    auto* data = new QMimeData;
    data->setText(QString::fromStdString(clipboardTextOf(document, terrainsOf(document, context_.cells()))));
    data->setData(cellsMimeType, "1");
    QGuiApplication::clipboard()->setMimeData(data);
}

bool CellCommands::canPaste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(cellsMimeType);
}

void CellCommands::paste() {
    Document& document = context_.document();
    Objects copied;
    try {
        copied = clipboardLevel(document, QGuiApplication::clipboard()->text().toStdString()).objects;
    } catch (const Error& error) {
        return emit context_.message(tr("Nothing to paste: %1.").arg(QString::fromUtf8(error.what())));
    }
    std::erase_if(copied, [](const Object& object) { return !object.tilemap(); });
    if (copied.empty()) return emit context_.message(tr("Nothing to paste: copy some cells first."));

    const CanvasView view = context_.canvas().view();
    const Vec2 point = view.cursor.value_or(view.visible.centre());
    PaintTarget ground = targets_.groundAt(point);
    if (ground.isNew)
        ground.terrain.shape =
            Tilemap{.cell = copied.front().tilemap()->cell, .material = copied.front().tilemap()->material};
    const Vec2 middle = boundsOf(copied).centre();
    const Gesture gesture = document.beginGesture();
    CellSelection pasted;
    for (const Object& object : copied) {
        const PaintTarget target = targetToPaste(object, ground, pasted);
        // Its cells take the size of those that they join.
        Tilemap cells = *object.tilemap();
        const CellPlace corner =
            ground.placeAt(point) + (cells.cells.extent().first() - cells.placeAt(middle + cells.cell / 4));
        cells.cell = ground.tilemap().cell;
        cells.position = ground.tilemap().cornerOf(corner);
        pasted.push_back({target.terrain.id, std::move(cells), target.tilemap()});
        if (!target.isNew) continue;
        Object terrain = target.terrain;
        terrain.shape = pasted.back().cells;  // until `put`, so that it is valid
        if (!context_.apply({tr("Paste Cells"), {std::move(terrain)}}, gesture)) return document.cancel(gesture);
        ground.isNew = ground.isNew && target.terrain.id != ground.terrain.id;
    }
    if (!put([&] { return pasted; }, tr("Paste Cells"), levelBounds(), gesture)) document.cancel(gesture);
}

/// Where it came from if that goes with the ground, so that an imported map keeps its layers. No two parts share one.
PaintTarget CellCommands::targetToPaste(const Object& copied, const PaintTarget& ground,
                                        const CellSelection& taken) const {
    PaintTarget target = targets_.layerOver(ground, layerOf(copied));
    if (!ground.isNew)
        for (const Object* terrain : targets_.familyOf(ground.terrain))
            if (terrain->id == copied.id) target = targets_.of(*terrain);
    const auto isTarget = [&](const SelectedCells& part) { return part.terrain == target.terrain.id; };
    return std::none_of(taken.begin(), taken.end(), isTarget) ? target : targets_.newLayerOver(ground, layerOf(copied));
}

void CellCommands::select(const Object& terrain,
                          FunctionRef<std::vector<CellPlace>(const Tilemap&, CellPlace shift)> placesIn) {
    const Tilemap& grid = *terrain.tilemap();
    CellSelection selection;
    for (const Object* member : targets_.familyOf(terrain)) {
        Tilemap rest = *member->tilemap();
        const std::vector<CellPlace> places = placesIn(rest, rest.placeAt(grid.cornerOf({}) + grid.cell / 2));
        if (places.size() > mostCellsAtOnce)
            return emit context_.message(
                tr("That is more than a million cells. Select fewer, or the whole terrain with the Select tool."));
        Tilemap cells = takeCells(rest, places);
        if (!cells.cells.extent().isEmpty()) selection.push_back({member->id, std::move(cells), std::move(rest)});
    }
    context_.selectCells(std::move(selection));
}

bool CellCommands::put(FunctionRef<CellSelection()> arrange, const QString& text, const Rect& bounds, Gesture gesture) {
    try {
        CellSelection cells = arrange();
        Edit edit{text, terrainsWith(context_.document(), cells)};
        growBounds(edit, context_.document(), bounds, boundsOfCells(cells));
        if (!context_.apply(std::move(edit), gesture)) return false;
        context_.selectCells(std::move(cells));
        return true;
    } catch (const Error& error) {
        emit context_.message(tr("Cannot put the cells there: %1.").arg(QString::fromUtf8(error.what())));
        return false;
    }
}

}  // namespace ledge
