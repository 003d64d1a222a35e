#pragma once

#include <QRect>

namespace ledge {

/// How a sheet is cut into tiles. All is in px of the sheet.
struct SheetGrid {
    QSize tile;
    QPoint origin = {};      // the corner of the tile in column 0, row 0
    QSize spacing = {0, 0};  // between tiles

    /// The column and row. A gap counts as part of the tile before it.
    QPoint cellAt(QPoint pixel) const;
    QRect tileAt(QPoint cell) const;
    /// The columns and rows of the tiles that lie wholly on a sheet of that size.
    QRect cellsOn(QSize sheet) const;
    /// The whole tiles of such a sheet that the box touches, or those nearest to it. Empty if the sheet has none.
    QRect snapped(const QRect& box, QSize sheet) const;

    friend bool operator==(const SheetGrid&, const SheetGrid&) = default;
};

}  // namespace ledge
