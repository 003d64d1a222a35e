#pragma once

#include <QMenu>

#include "editor/painting/paint_mode.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// What can be done to the tile in one cell, and to all like it in its terrain. It deletes itself when it closes.
class TileMenu : public QMenu {
    Q_OBJECT

public:
    TileMenu(Workbench& workbench, PaintMode& mode, std::string terrain, CellPlace place);

private:
    void addHeading(const QString& text);
    void addShapes();
    void addReplacements();
    void setShape(const CellKind& shaped);
    void replaceHere(const CellTile& tile);
    void replaceEverywhere(const CellTile& tile);
    void animate();
    /// Changes each kind that shows the same tile, which it is given as it was.
    void changeLikeKinds(const QString& text, FunctionRef<void(CellKind&, const CellTile&)> change);
    void changeCells(const QString& text, FunctionRef<void(Tilemap&)> change);

    Workbench& workbench_;
    PaintMode& mode_;
    std::string terrain_;
    CellPlace place_;
    CellKind kind_;
    Vec2 cell_;
};

}  // namespace ledge
