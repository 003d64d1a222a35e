#include <QMenu>

#include "app/editor/canvas_driver.h"
#include "editor/timeline/timeline_panel.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

/// Every drag must end when its release goes astray.
class LostReleaseTest : public QObject {
    Q_OBJECT

    enum class Loss : std::uint8_t { dialog, menu, hiding, unannounced };

    static std::vector<Object> wallAndFerry() {
        return {solid("wall", Rect{160, 224, 96, 64}), platform("ferry", {400, 96}, shuttle({160, 0}))};
    }

    /// Straight to the widget, as Qt goes on sending to the one that was pressed.
    static void send(QWidget& widget, QEvent::Type type, QPointF at, Qt::MouseButtons held) {
        const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::MouseButton(held.toInt());
        QMouseEvent event(type, at, widget.mapToGlobal(at), button, held, {});
        QApplication::sendEvent(&widget, &event);
    }

    /// Begins a drag, loses its release in the row's way, and moves the mouse on. `outcome` is what the drag changes.
    template <class Outcome>
    static void checkDrag(CanvasDriver& editor, QWidget& widget, QPointF from, Outcome outcome,
                          Qt::MouseButton button = Qt::LeftButton) {
        QFETCH_GLOBAL(Loss, loss);
        const auto before = outcome();
        send(widget, QEvent::MouseButtonPress, from, button);
        send(widget, QEvent::MouseMove, from + QPointF(40, 0), button);
        const auto dragged = outcome();
        QVERIFY(dragged != before);

        if (loss == Loss::dialog) {
            editor.expectDialog([](QDialog& dialog) { dialog.accept(); });
            editor.action("Keys").trigger();
        } else if (loss == Loss::menu) {
            editor.window().menus().menu(Menu::help).popup({});
            editor.settle();
            editor.window().menus().menu(Menu::help).close();
            editor.window().activateWindow();  // as a window manager would
        } else if (loss == Loss::hiding) {
            for (int count = 0; count < 2; ++count) editor.action("Preview Fills the Window").trigger();
        }
        editor.settle();
        // An interruption ends the drag at once, even if the button stays down.
        send(widget, QEvent::MouseMove, from + QPointF(130, 0), loss == Loss::unannounced ? Qt::NoButton : button);
        send(widget, QEvent::MouseMove, from + QPointF(170, 0), Qt::NoButton);
        QVERIFY(outcome() == dragged);
    }

    static void checkEdit(CanvasDriver& editor, Vec2 from) {
        checkDrag(editor, *editor.canvas().viewport(), editor.canvas().toPixel(from), [&] { return editor.text(); });
        QCOMPARE(editor.steps(), 1);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<Loss>("loss");
        QTest::newRow("a dialog opens") << Loss::dialog;
        QTest::newRow("a menu opens") << Loss::menu;
        QTest::newRow("the preview fills the window") << Loss::hiding;
        QTest::newRow("the button is found to be up") << Loss::unannounced;
    }

    void aMoveEnds() {
        CanvasDriver editor(wallAndFerry());
        checkEdit(editor, {200, 250});
    }

    void aResizeEnds() {
        CanvasDriver editor(wallAndFerry());
        editor.selection().set({"wall"});
        checkEdit(editor, {256, 288});
        QVERIFY(editor.boxOf("wall").width > 96);
    }

    void aDrawingEnds() {
        for (const Qt::Key tool : {Qt::Key_T, Qt::Key_N}) {
            CanvasDriver editor;
            editor.key(tool);
            checkEdit(editor, {96, 128});
        }
    }

    void aPanEnds() {
        CanvasDriver editor;
        const auto corner = [&] { return editor.canvas().visibleRect().topLeft(); };
        checkDrag(editor, *editor.canvas().viewport(), {100, 100}, corner, Qt::MiddleButton);
    }

    void aScrubEnds() {
        CanvasDriver editor;
        editor.playback().showRun(replayOf({{60}}));  // for a lane
        editor.settle();
        auto& panel = editor.find<TimelinePanel>();
        const auto tick = [&] { return editor.playback().state().tick; };
        checkDrag(editor, panel.ruler(), {50, 5}, tick);
        checkDrag(editor, panel.laneList(), QPointF(panel.laneList().stripLeft() + 20, 5), tick);
    }

    void aPhaseDragEndsAndTheShortcutsWorkAgain() {
        CanvasDriver editor(wallAndFerry());
        editor.selection().set({"ferry"});
        LaneList& lanes = editor.find<TimelinePanel>().laneList();
        checkDrag(editor, lanes, QPointF(lanes.stripLeft() + 20, 5), [&] { return editor.text(); });
        QCOMPARE(editor.steps(), 1);
        editor.undo();
        QCOMPARE(editor.steps(), 0);
    }
};

LEDGE_SUITE(LostReleaseTest)
#include "lost_release_test.moc"
