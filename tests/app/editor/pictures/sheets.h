#pragma once

#include <QAbstractButton>
#include <QDialog>
#include <QListWidget>
#include <QPainter>
#include <QRandomGenerator>
#include <QTest>

#include "app/clocks.h"
#include "editor/pictures/sheet_view.h"
#include "support/scratch.h"
#include "view/qt_conversions.h"

// Made-up pictures, and hands for the dialog that chooses among them.
namespace ledge::test {

/// Each tile has a colour of its own, with a little grain. Gaps and margins are clear.
inline QImage tileSheet(const SheetGrid& grid, int columns, int rows) {
    const QPoint end = grid.tileAt({columns - 1, rows - 1}).bottomRight() + grid.origin;
    QImage sheet(end.x() + 1, end.y() + 1, QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QRandomGenerator random(5);
    for (int cell = 0; cell < columns * rows; ++cell) {
        const QRect tile = grid.tileAt({cell % columns, cell / columns});
        const QColor color = QColor::fromHsv(random.bounded(360), 200, 180);
        for (int y = tile.top(); y <= tile.bottom(); ++y)
            for (int x = tile.left(); x <= tile.right(); ++x)
                sheet.setPixelColor(x, y, color.lighter(100 + random.bounded(20)));
    }
    return sheet;
}

inline QImage plainPicture(QSize size, const QColor& color) {
    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(color);
    return picture;
}

inline std::filesystem::path savePicture(const Scratch& scratch, const char* name, const QImage& picture) {
    const std::filesystem::path file = scratch.write(name, "");
    picture.save(fromPath(file));
    return file;
}

inline QPoint viewPointOf(const SheetView& view, QPoint pixel) {
    return view.toPixel({pixel.x() + 0.5, pixel.y() + 0.5}).toPoint();
}

inline void clickSheet(SheetView& view, QPoint pixel) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, viewPointOf(view, pixel));
}

inline void dragOnSheet(SheetView& view, QPoint from, QPoint to) {
    const QPoint end = viewPointOf(view, to);
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, viewPointOf(view, from));
    QMouseEvent move(QEvent::MouseMove, end, view.viewport()->mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(view.viewport(), &move);
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, end);
}

/// Waits for it to be listed.
inline void clickThumbnail(QDialog& dialog, const QString& name) {
    auto* list = dialog.findChild<QListWidget*>("pictures");
    QVERIFY(list);
    QTRY_VERIFY_WITH_TIMEOUT(!list->findItems(name, Qt::MatchExactly).isEmpty(), patienceMs);
    const QRect place = list->visualItemRect(list->findItems(name, Qt::MatchExactly).front());
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, place.center());
    QCoreApplication::processEvents();
}

inline void pressInDialog(QDialog& dialog, const char* button) {
    QTest::mouseClick(dialog.findChild<QAbstractButton*>(button), Qt::LeftButton);
    QCoreApplication::processEvents();
}

}  // namespace ledge::test
