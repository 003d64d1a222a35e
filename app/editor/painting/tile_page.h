#pragma once

#include <QComboBox>
#include <QPushButton>

#include "editor/painting/paint_mode.h"
#include "editor/painting/tile_sheets.h"
#include "editor/pictures/sheet_view.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// The part of the palette where single tiles and stamps are chosen from a sheet.
class TilePage : public QWidget {
    Q_OBJECT

public:
    TilePage(Workbench& workbench, PaintMode& mode);

    /// Lists the sheets again.
    void refresh();

private:
    /// Null if there is none.
    const TileSheet* sheet() const;
    void showSheet();
    void showBrush();
    void choose(const QRect& box);
    void openSheet();
    void enlarge(TileSheet sheet);
    void animate();

    Workbench& workbench_;
    PaintMode& mode_;
    std::vector<TileSheet> sheets_;  // as listed
    std::vector<TileSheet> opened_;  // or given a grid, by the user
    std::filesystem::path folder_;   // from which their paths lead
    std::string material_;           // the brush's, as last shown
    int revision_ = -1;              // of the images, as last shown
    QComboBox* list_;
    SheetView* view_;
    QPushButton* animate_;
};

}  // namespace ledge
