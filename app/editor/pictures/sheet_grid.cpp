#include "editor/pictures/sheet_grid.h"

#include <algorithm>

namespace ledge {
namespace {

int dividedDown(int length, int step) { return length / step - (length % step < 0 ? 1 : 0); }

}  // namespace

QPoint SheetGrid::cellAt(QPoint pixel) const {
    const QSize step = (tile + spacing).expandedTo({1, 1});
    return {dividedDown(pixel.x() - origin.x(), step.width()), dividedDown(pixel.y() - origin.y(), step.height())};
}

QRect SheetGrid::tileAt(QPoint cell) const {
    const QSize step = tile + spacing;
    return {origin + QPoint(cell.x() * step.width(), cell.y() * step.height()), tile};
}

QRect SheetGrid::cellsOn(QSize sheet) const {
    return {cellAt({-1, -1}) + QPoint(1, 1), cellAt({sheet.width() - tile.width(), sheet.height() - tile.height()})};
}

QRect SheetGrid::snapped(const QRect& box, QSize sheet) const {
    const QRect cells = cellsOn(sheet);
    if (cells.isEmpty()) return {};
    const auto tileNear = [&](QPoint pixel) {
        const QPoint cell = cellAt(pixel);
        return tileAt(
            {std::clamp(cell.x(), cells.left(), cells.right()), std::clamp(cell.y(), cells.top(), cells.bottom())});
    };
    return tileNear(box.topLeft()) | tileNear(box.bottomRight());
}

}  // namespace ledge
