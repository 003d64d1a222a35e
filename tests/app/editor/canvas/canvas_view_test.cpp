#include <QApplication>
#include <QSettings>
#include <QWheelEvent>

#include "app/clocks.h"
#include "app/editor/canvas_driver.h"
#include "editor/canvas/cached_layer.h"
#include "support/suite.h"
#include "view/palette.h"

using namespace ledge;
using namespace ledge::test;

class CanvasViewTest : public QObject {
    Q_OBJECT

    static void turnWheel(Canvas& canvas, QPointF pixel, int notches, Qt::KeyboardModifiers modifiers = {}) {
        QWheelEvent event(pixel, canvas.viewport()->mapToGlobal(pixel), {}, {0, 120 * notches}, {}, modifiers,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas.viewport(), &event);
    }

    static QImage picture(Canvas& canvas) { return canvas.viewport()->grab().toImage(); }
    static QColor colorAt(Canvas& canvas, Vec2 point) {
        return picture(canvas).pixelColor(canvas.toPixel(point).toPoint());
    }

    /// Dashes and soft edges may differ by a shade where a line is cut.
    static int differingPixels(const QImage& a, const QImage& b) {
        int count = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 12 ? 1 : 0;
        return count;
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void itPansWithSpaceTheMiddleButtonAndTheWheel() {
        CanvasDriver editor;
        Canvas& canvas = editor.canvas();
        const Vec2 corner = canvas.visibleRect().topLeft();
        editor.press(Qt::Key_Space);
        editor.mouseDown({200, 200});
        editor.hover({240, 230});
        editor.mouseUp({200, 200});
        editor.release(Qt::Key_Space);
        QCOMPARE(canvas.visibleRect().topLeft(), (corner - Vec2{40, 30}));
        editor.mouseDown({200, 200}, Qt::MiddleButton);
        editor.hover({160, 170});
        editor.mouseUp({200, 200}, Qt::MiddleButton);
        QCOMPARE(canvas.visibleRect().topLeft(), corner);
        turnWheel(canvas, {100, 100}, -1);
        turnWheel(canvas, {100, 100}, -2, Qt::ShiftModifier);
        QCOMPARE(canvas.visibleRect().topLeft(), (corner + Vec2{160, 80}));
        QCOMPARE(editor.steps(), 0);
    }

    void itZoomsAtTheCursorAndFits() {
        CanvasDriver editor;
        Canvas& canvas = editor.canvas();
        const Vec2 under = canvas.toLevel({123, 77});
        turnWheel(canvas, {123, 77}, 8, Qt::ControlModifier);
        QCOMPARE(canvas.zoom(), 4.0);
        QVERIFY(distance(canvas.toLevel({123, 77}), under) < 0.25);
        editor.key(Qt::Key_Minus, Qt::ControlModifier);
        QCOMPARE(canvas.zoom(), 3.0);
        editor.key(Qt::Key_Slash, Qt::ControlModifier);
        QVERIFY(contains(canvas.visibleRect(), {0, 0}) && contains(canvas.visibleRect(), {640, 384}));
        editor.key(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(canvas.zoom(), 1.0);
    }

    void aDragPastTheEdgeScrolls() {
        CanvasDriver editor({solid("wall", Rect{160, 224, 96, 64})});
        const Rect visible = editor.canvas().visibleRect();
        editor.mouseDown({200, 250});
        editor.hover({visible.right() + 60, 250});
        QTRY_VERIFY_WITH_TIMEOUT(editor.boxOf("wall").left > visible.right() + 100, patienceMs);
        editor.mouseUp({editor.canvas().visibleRect().right(), 250});
        QCOMPARE(editor.steps(), 1);
    }

    void whatIsKeptAsAnImageFollowsEditsAndPans() {
        CanvasDriver editor({platform("lift", {400, 288}, elevatorThrough({{0, 0}, {0, -192}})),
                             solid("wall", Rect{96, 96, 64, 64}),
                             platform("ferry", {96, 224}, shuttle({160, 32}, 100, Start::onSwitch)),
                             {"lever", Rect{560, 32, 16, 16}, Switch{{"ferry"}}}});
        Canvas& canvas = editor.canvas();
        const auto matchesAFreshPicture = [&] {
            const QImage patched = picture(canvas);
            canvas.setGridShown(true);  // which paints it all again
            return differingPixels(patched, picture(canvas)) < 60;
        };
        for (const char* id : {"lift", "ferry", "wall"}) {
            picture(canvas);
            Object moved = editor.object(id);
            translate(moved, {48, -32});
            editor.document().apply({"Move", {moved}});
            QVERIFY2(matchesAFreshPicture(), id);
        }
        canvas.panBy({37, -21});
        QVERIFY(matchesAFreshPicture());
    }

    void aSlowLayerIsPaintedAfreshAfterAZoomThoughFramesGoOn() {
        ManualClock clock;
        double paintedAt = 0;
        const auto slowSource = [&](QPainter&, const CanvasView& part, bool) {
            clock.advance(std::chrono::milliseconds(30));
            paintedAt = part.zoom;
        };
        CachedLayer layer(slowSource, QImage::Format_RGB32, [] {});
        QImage screen(100, 100, QImage::Format_RGB32);
        QPainter painter(&screen);
        const auto frameAt = [&](double zoom) {
            layer.paint(painter, {{0, 0, 100 / zoom, 100 / zoom}, zoom, {}});
            return paintedAt;
        };
        frameAt(1);
        QCOMPARE(frameAt(2), 1.0);
        QTRY_COMPARE_WITH_TIMEOUT(frameAt(2), 2.0, patienceMs);
    }

    void aQuickLayerIsPaintedAfreshAtEachZoom() {
        const ManualClock clock;
        QList<double> paintedAt;
        CachedLayer layer([&](QPainter&, const CanvasView& part, bool) { paintedAt.append(part.zoom); },
                          QImage::Format_RGB32, [] {});
        QImage screen(100, 100, QImage::Format_RGB32);
        QPainter painter(&screen);
        for (const double zoom : {1, 2}) layer.paint(painter, {{0, 0, 100 / zoom, 100 / zoom}, zoom, {}});
        QCOMPARE(paintedAt, (QList<double>{1, 2}));
    }

    void inPlayNoToolDrawsUnderTheMouse() {
        CanvasDriver editor({solid("wall", Rect{160, 224, 96, 64})});
        editor.key(Qt::Key_F4);
        editor.key(Qt::Key_F5);
        const QImage plain = picture(editor.canvas());
        for (QAction* tool : editor.canvasEditor().toolbox().actions()) {
            tool->trigger();
            editor.hover({200, 226});
            QImage hovered = picture(editor.canvas());
            if (tool->objectName() == "tool.paint") {  // which marks the one cell under the mouse, and no more
                const QRect cell(editor.canvas().toPixel({189, 221}).toPoint(), QSize(22, 22));
                QPainter(&hovered).drawImage(cell, plain, cell);
            }
            QVERIFY2(hovered == plain, qPrintable(tool->text()));
        }
    }

    void inPlayADrawingInHandIsShown() {
        CanvasDriver editor;
        editor.key(Qt::Key_P);
        editor.key(Qt::Key_F4);
        editor.key(Qt::Key_F5);
        const QImage plain = picture(editor.canvas());
        editor.click({200, 128});
        QVERIFY(picture(editor.canvas()) != plain);
    }

    void fromFarOffSmallAndLargePlatformsAreBothDrawn() {
        CanvasDriver editor({platform("small", {2000, 2000}, shuttle({0, -800})),
                             platform("large", {4000, 2000}, shuttle({0, -800}), {640, 640})});
        editor.canvas().setZoom(1.0 / 16);
        editor.canvas().panBy(editor.canvas().toPixel({}).toPoint());
        QCOMPARE(colorAt(editor.canvas(), {2032, 2000}), palette::ofKind("path"));
        QVERIFY(colorAt(editor.canvas(), {4160, 2032}) != palette::outside);
        QCOMPARE(colorAt(editor.canvas(), {3000, 2000}), palette::outside);
    }

    void hiddenObjectsAreNotDrawnButInvisibleOnesAre() {
        Object ghost = solid("ghost", Rect{320, 96, 64, 64});
        ghost.look.opacity = 0;
        CanvasDriver editor({solid("wall", Rect{96, 96, 64, 64}), ghost});
        QVERIFY(colorAt(editor.canvas(), {120, 120}) != palette::background);
        QVERIFY(colorAt(editor.canvas(), {344, 120}) != palette::background);
        editor.document().setHidden({"wall"}, true);
        QCOMPARE(colorAt(editor.canvas(), {120, 120}), palette::background);
    }
};

LEDGE_SUITE(CanvasViewTest)
#include "canvas_view_test.moc"
