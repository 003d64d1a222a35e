#include <algorithm>

#include "app/editor/canvas_driver.h"
#include "app/view/pictures.h"
#include "app/view/tilemaps.h"
#include "editor/canvas/gizmos.h"
#include "editor/timeline/mark_painter.h"
#include "editor/timeline/overlays/screen_line.h"
#include "support/suite.h"
#include "view/palette.h"

using namespace ledge;
using namespace ledge::test;

class CanvasArtTest : public QObject {
    Q_OBJECT

    static QImage picture(Canvas& canvas) { return canvas.viewport()->grab().toImage(); }
    static QPoint pixelOf(Canvas& canvas, Vec2 point) { return canvas.toPixel(point).toPoint(); }

    static int darkestIn(const QImage& image, const QRect& part) {
        int darkest = 255;
        for (int y = part.top(); y <= part.bottom(); ++y)
            for (int x = part.left(); x <= part.right(); ++x) darkest = std::min(darkest, qGray(image.pixel(x, y)));
        return darkest;
    }

    /// On a level beside those images, with no grid.
    static void open(CanvasDriver& editor, const ImageFolder& art, std::vector<Object> objects) {
        Level level = smallLevel(std::move(objects));
        level.settings.version = 2;
        editor.document().reset(level, art.images.folder());
        editor.window().images().setFolder(art.images.folder());
        editor.canvas().setZoom(1);
        editor.canvas().setGridShown(false);
    }

private slots:
    void aStrokeDamagesOnlyItsSurroundings_data() {
        QTest::addColumn<int>("layer");
        QTest::newRow("ground") << static_cast<int>(TerrainLayer::ground);
        QTest::newRow("front") << static_cast<int>(TerrainLayer::front);
    }

    void aStrokeDamagesOnlyItsSurroundings() {
        QFETCH(int, layer);
        const ImageFolder art;
        CanvasDriver editor;
        Object land{"land", cavedTilemap(30, 15), Terrain{static_cast<TerrainLayer>(layer)}};
        land.tilemap()->position = {64, 64};
        open(editor, art, {land});
        Canvas& canvas = editor.canvas();
        const QImage before = picture(canvas);
        Rect damaged;
        connect(&canvas.shownLevel().extents(), &ExtentIndex::damaged, &canvas,
                [&](const Rect& area) { damaged = area; });

        paintCell(*land.tilemap(), {12, -1}, {.material = "castle"});
        QVERIFY(!editor.document().apply({"Paint", {land}}));
        QCOMPARE(damaged, (Rect{240, 32, 48, 48}));
        const QImage patched = picture(canvas);
        QVERIFY(patched != before);
        canvas.setGridShown(false);  // which paints it all again
        QCOMPARE(patched, picture(canvas));
        editor.undo();
        QCOMPARE(picture(canvas), before);

        editor.document().setHidden({"land"}, true);
        QCOMPARE(picture(canvas).pixelColor(pixelOf(canvas, {200, 100})), palette::background);
    }

    void animatedTilesScrub() {
        const ImageFolder art;
        CanvasDriver editor;
        open(editor, art,
             {terrainBlock("land", {200, 200}, blinkingKind()),
              terrainBlock("leaves", {400, 200}, blinkingKind(), 1, TerrainLayer::front)});
        QString seen;
        for (const int tick : {0, 70, 130, 190, 10}) {
            editor.playback().seek(tick);
            seen += colorsAt(picture(editor.canvas()),
                             {pixelOf(editor.canvas(), {208, 208}), pixelOf(editor.canvas(), {408, 208})});
        }
        QCOMPARE(seen, "rrggrrggrr");
    }

    void tracksShowOverArtInFront() {
        const ImageFolder art;
        CanvasDriver editor;
        open(editor, art,
             {platform("ferry", {200, 200}, shuttle({200, 0})),
              terrainBlock("fog", {256, 160}, coloredKind('w', CellShape::none), 6, TerrainLayer::front)});
        const QImage image = picture(editor.canvas());
        QVERIFY(darkestIn(image, QRect(pixelOf(editor.canvas(), {280, 196}), QSize(8, 8))) < 110);
        QCOMPARE(darkestIn(image, QRect(pixelOf(editor.canvas(), {280, 226}), QSize(8, 8))), 255);
    }

    void theTogglesDimArtAndShowCollision() {
        const ImageFolder art;
        CanvasDriver editor;
        open(editor, art, {terrainBlock("spikes", {200, 200}, coloredKind('w', CellShape::hazard))});
        const auto colorAt = [&](Vec2 point) {
            return picture(editor.canvas()).pixelColor(pixelOf(editor.canvas(), point));
        };
        editor.action("Show Collision").trigger();
        QCOMPARE(colorAt({208, 203}), QColor(Qt::white));
        QCOMPARE(colorAt({208, 208}), palette::danger);
        editor.action("Dim Art").trigger();
        QVERIFY(colorAt({208, 203}).lightness() < 110);
        QCOMPARE(colorAt({208, 208}), palette::danger);
        QCOMPARE(editor.steps(), 0);
    }

    void everyMarkShowsOnWhite() {
        const QPolygonF line{QList<QPointF>{{5, 20}, {35, 20}}};
        const QColor pale = palette::hero;
        const auto trail = [&](QPainter& painter, double width) {
            ScreenLine path(painter, {{0, 0, 40, 40}, 1, {}}, pale, width);
            path.moveTo({5, 20.5});
            path.lineTo({35, 20.5});
        };
        const std::map<std::string, std::function<void(QPainter&)>> marks{
            {"line", [&](QPainter& on) { gizmo::casedLine(on, line, gizmo::pen(pale, 1, Qt::DashLine)); }},
            {"dot",
             [&](QPainter& on) {
                 gizmo::dot(on, {20, 20}, 2, pale);
             }},
            {"ring",
             [&](QPainter& on) {
                 gizmo::dot(on, {20, 20}, 6, Qt::transparent, gizmo::pen(pale));
             }},
            {"square",
             [&](QPainter& on) {
                 gizmo::square(on, {20, 20}, 3, pale, gizmo::pen(pale));
             }},
            {"arrow",
             [&](QPainter& on) {
                 gizmo::arrowHead(on, {20, 20}, {1, 0}, pale);
             }},
            {"frame",
             [&](QPainter& on) { gizmo::shadowedRects(on, std::vector{QRectF(5.5, 5.5, 20, 20)}, gizmo::pen(pale)); }},
            {"jump",
             [&](QPainter& on) {
                 paintMark(on, EventType::jumped, {20, 20}, 4);
             }},
            {"trail", [&](QPainter& on) { trail(on, 2); }},
            {"old trail", [&](QPainter& on) { trail(on, 0); }}};
        for (const auto& mark : marks) {
            const QImage image = shot({0, 0, 40, 40}, 1, [&](QPainter& painter) {
                painter.fillRect(0, 0, 40, 40, Qt::white);
                painter.setRenderHint(QPainter::Antialiasing);
                mark.second(painter);
            });
            QVERIFY2(darkestIn(image, image.rect()) < 160, mark.first.c_str());
        }
    }
};

LEDGE_SUITE(CanvasArtTest)
#include "canvas_art_test.moc"
