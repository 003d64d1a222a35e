#pragma once

#include <QComboBox>
#include <QTabBar>
#include <QTimer>

#include "editor/painting/material_page.h"
#include "editor/painting/tile_page.h"

namespace ledge {

/// The panel of paint mode: how to paint, which shape, on which layer and terrain, and with what.
class PaintPalette : public QWidget {
    Q_OBJECT

public:
    PaintPalette(Workbench& workbench, PaintMode& mode, const QList<QAction*>& materialActions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refreshSoon();
    void refresh();
    void showChoices();
    void chooseTerrain(int index);

    PaintMode& mode_;
    QComboBox* terrains_;
    QTabBar* tabs_;
    MaterialPage* materials_;
    TilePage* tiles_;
    QTimer refreshing_;
    std::string material_;  // the brush's, as last shown
    bool hadTile_ = false;  // the same
};

}  // namespace ledge
