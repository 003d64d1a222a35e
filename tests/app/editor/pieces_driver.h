#pragma once

#include <QListWidget>

#include "app/editor/canvas_driver.h"
#include "editor/panels/pieces/piece_tile.h"

namespace ledge::test {

/// The same, with hands for the Pieces panel.
class PiecesDriver : public CanvasDriver {
public:
    using CanvasDriver::CanvasDriver;

    QListWidget& list() { return find<QListWidget>("pieceList"); }

    /// In the window, scrolling to it first.
    QPoint onTile(const QString& title) {
        settle();
        const QListWidgetItem* item = list().findItems(title, Qt::MatchExactly).value(0);
        if (!item) qFatal("There is no piece called %s", qPrintable(title));
        list().scrollToItem(item);
        return list().viewport()->mapTo(&window(), list().visualItemRect(item).center());
    }
    QPoint onCanvas(Vec2 at) { return canvas().viewport()->mapTo(&window(), canvas().toPixel(at).toPoint()); }

    void clickTile(const QString& title) {
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, onTile(title));
    }
    void carry(const QString& title, QPoint to) {
        QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, onTile(title));
        QTest::mouseMove(window().windowHandle(), to);
    }
    void letGo(QPoint at) { QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, at); }
    void dragTile(const QString& title, QPoint to) {
        carry(title, to);
        letGo(to);
    }

    QStringList marked() {
        QStringList titles;
        for (int row = 0; row < list().count(); ++row)
            if (list().item(row)->data(PieceTile::chosenRole).toBool()) titles.append(list().item(row)->text());
        return titles;
    }
};

}  // namespace ledge::test
