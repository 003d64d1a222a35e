#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTest>

#include "editor/window/main_window.h"
#include "editor/window/window_placement.h"
#include "support/suite.h"

namespace ledge::test {

class WindowPlacementTest : public QObject {
    Q_OBJECT

    /// With the frame that a desktop might put round it.
    static QRect framed(const QWidget& window) { return window.geometry() + QMargins(4, 37, 4, 4); }

private slots:
    void cleanup() { QSettings().clear(); }

    void theWindowFitsTheScreen_data() {
        QTest::addColumn<QRect>("room");
        QTest::addColumn<bool>("maximised");
        QTest::newRow("1920 x 1080") << QRect(0, 0, 1920, 1080) << false;
        QTest::newRow("1600 x 900") << QRect(0, 0, 1600, 900) << true;
        QTest::newRow("1366 x 768 under a panel") << QRect(0, 32, 1366, 736) << true;
        QTest::newRow("1280 x 720 beside another") << QRect(1920, 0, 1280, 720) << true;
        QTest::newRow("1024 x 600") << QRect(0, 0, 1024, 600) << true;
    }

    void theWindowFitsTheScreen() {
        QFETCH(QRect, room);
        MainWindow window;
        window.setWindowState(Qt::WindowNoState);
        placeFirstWindow(window, room);
        QTEST(window.isMaximized(), "maximised");
        QVERIFY(room.contains(framed(window)));
        QCOMPARE(window.size().expandedTo(window.minimumSizeHint()), window.size());

        window.setGeometry(500, 300, 2400, 1300);
        keepOnScreen(window, room);
        QVERIFY(room.contains(framed(window)));
    }

    void aWindowThatFitsStaysWhereItWas() {
        const QRect place(30, 60, 700, 600);
        {
            MainWindow earlier;
            earlier.setGeometry(place);
            QVERIFY(earlier.close());
        }
        QCOMPARE(MainWindow().geometry(), place);
    }

    void aWindowRememberedFromALargerScreenShowsItsStatusBar() {
        {
            MainWindow earlier;
            earlier.setGeometry(QRect({30, 60}, earlier.screen()->size() * 2));
            QVERIFY(earlier.close());
        }
        MainWindow window;
        window.show();
        const QWidget& bar = *window.statusBar();
        QVERIFY(window.screen()->availableGeometry().contains(QRect(bar.mapToGlobal(QPoint()), bar.size())));
    }
};

LEDGE_SUITE(WindowPlacementTest)

}  // namespace ledge::test

#include "window_placement_test.moc"
