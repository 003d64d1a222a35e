#include "editor/painting/tile_menu.h"

#include <QWidgetAction>
#include <ledge/error.h>

#include "editor/materials/material_editing.h"
#include "editor/painting/sheet_dialogs.h"
#include "editor/panels/form/controls.h"
#include "tiles/material.h"

namespace ledge {

TileMenu::TileMenu(Workbench& workbench, PaintMode& mode, std::string terrain, CellPlace place)
    : QMenu(&mode.context.canvas()), workbench_(workbench), mode_(mode), terrain_(std::move(terrain)), place_(place) {
    setAttribute(Qt::WA_DeleteOnClose);
    const Tilemap& tilemap = *workbench.document().find(terrain_)->tilemap();
    kind_ = tilemap.kindAt(place);
    cell_ = tilemap.cell;
    if (kind_.tile) addShapes();
    addReplacements();
    if (!kind_.tile) return;
    addSeparator();
    addAction(tr("Animate…"), this, &TileMenu::animate);
}

void TileMenu::addHeading(const QString& text) {
    auto* heading = new QWidgetAction(this);
    QLabel* label = makeLabel("dim", text);
    label->setObjectName("menuHeading");
    heading->setDefaultWidget(label);
    heading->setEnabled(false);
    addAction(heading);
}

void TileMenu::addShapes() {
    const auto add = [this](QMenu& menu, const QString& text, const CellKind& shaped) {
        QAction* action = menu.addAction(text, this, [this, shaped] { setShape(shaped); });
        action->setCheckable(true);
        action->setChecked(kind_.shape == shaped.shape && kind_.polygon == shaped.polygon);
    };
    addHeading(tr("All such tiles are"));
    add(*this, tr("Solid"), {});
    add(*this, tr("One-way"), {.shape = CellShape::oneWay});
    add(*this, tr("A Slope Up"), {.shape = CellShape::up});
    add(*this, tr("A Slope Down"), {.shape = CellShape::down});
    add(*this, tr("A Hazard"), {.shape = CellShape::hazard});
    add(*this, tr("A Ladder"), {.shape = CellShape::ladder});
    add(*this, tr("Only Art"), {.shape = CellShape::none});

    QMenu& more = *addMenu(tr("Another Shape"));
    const auto addSlope = [&](const QString& text, TileUse use) {
        add(more, text, withOutline({}, outlineOfSlope(use)));
    };
    addSlope(tr("Gentle Slope Up, Lower Half"), TileUse::upLow);
    addSlope(tr("Gentle Slope Up, Upper Half"), TileUse::upHigh);
    addSlope(tr("Gentle Slope Down, Upper Half"), TileUse::downHigh);
    addSlope(tr("Gentle Slope Down, Lower Half"), TileUse::downLow);
    addSlope(tr("Ceiling Slope Up"), TileUse::ceilingUp);
    addSlope(tr("Ceiling Slope Down"), TileUse::ceilingDown);
    more.addSeparator();
    const Rect lower{0, 0.5, 1, 0.5};
    const Rect upper{0, 0, 1, 0.5};
    add(more, tr("Solid in the Lower Half"), withOutline({}, cornersOf(lower)));
    add(more, tr("Solid in the Upper Half"), withOutline({}, cornersOf(upper)));
    more.addSeparator();
    const auto addHazard = [&](const QString& text, const Rect& part) {
        add(more, text, withOutline({.shape = CellShape::hazard}, cornersOf(part)));
    };
    addHazard(tr("A Hazard on the Ceiling"), upper);
    addHazard(tr("A Hazard on the Left"), {0, 0, 0.5, 1});
    addHazard(tr("A Hazard on the Right"), {0.5, 0, 0.5, 1});
    addHazard(tr("A Hazard All Over"), {0, 0, 1, 1});
    addSeparator();
}

void TileMenu::addReplacements() {
    const CellTile* chosen = singleTileOf(mode_.state.choices().brush);
    const CellTile tile = chosen ? *chosen : CellTile{};
    addHeading(chosen ? tr("Replace it with the chosen tile") : tr("To replace it, first choose one tile under Tiles"));
    addAction(tr("Here"), this, [this, tile] { replaceHere(tile); })->setEnabled(chosen != nullptr);
    addAction(tr("Everywhere Like This"), this, [this, tile] {
        replaceEverywhere(tile);
    })->setEnabled(chosen != nullptr);
}

/// A tile that is flipped another way gets the shape flipped with it.
void TileMenu::setShape(const CellKind& shaped) {
    changeLikeKinds(tr("Change Tiles"), [&](CellKind& kind, const CellTile& tile) {
        CellKind turned = reflipped(shaped, *kind_.tile, tile, cell_);
        kind.shape = turned.shape;
        kind.polygon = std::move(turned.polygon);
    });
}

void TileMenu::replaceHere(const CellTile& tile) {
    CellKind kind = kind_;
    kind.tile = tile;
    CellPatch patch;
    patch.set(place_, kind);
    changeCells(tr("Replace Tile"), [&](Tilemap& tilemap) { patch.applyTo(tilemap); });
}

void TileMenu::replaceEverywhere(const CellTile& tile) {
    if (!kind_.tile) return static_cast<void>(setTileEverywhere(workbench_, terrain_, place_, tile));
    changeLikeKinds(tr("Replace Tiles"), [&](CellKind& kind, const CellTile& old) {
        kind.tile = reflipped({.shape = CellShape::none, .tile = tile}, *kind_.tile, old, cell_).tile;
    });
}

void TileMenu::animate() {
    const TileSheet sheet = sheetOf(*kind_.tile, sheetsInUse(mode_.state, mode_.images));
    if (const auto frames = chooseFrames(workbench_.window(), *kind_.tile, sheet, mode_.images))
        changeLikeKinds(tr("Animate Tiles"), [&](CellKind& kind, const CellTile&) { kind.tile->frames = *frames; });
}

void TileMenu::changeLikeKinds(const QString& text, FunctionRef<void(CellKind&, const CellTile&)> change) {
    changeCells(text, [&](Tilemap& tilemap) {
        tilemap.changeKinds([&](CellKind& kind) {
            if (const std::optional<CellTile> tile = kind.tile; tile && showsSamePicture(*tile, *kind_.tile))
                change(kind, *tile);
        });
    });
}

void TileMenu::changeCells(const QString& text, FunctionRef<void(Tilemap&)> change) {
    const Object* current = workbench_.document().find(terrain_);  // the file may have been read again meanwhile
    if (!current || !current->tilemap()) return;
    Object terrain = *current;
    try {
        change(*terrain.tilemap());
    } catch (const Error& error) {
        return workbench_.showMessage(QString::fromUtf8(error.what()));
    }
    mode_.context.apply({text, {std::move(terrain)}});
}

}  // namespace ledge
