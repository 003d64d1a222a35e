#include <QSignalSpy>
#include <QTest>
#include <random>

#include "analysis/problems/find_problems.h"
#include "app/clocks.h"
#include "app/view/pictures.h"
#include "app/view/tilemaps.h"
#include "frame/cell_outlines.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "tiles/material_library.h"
#include "view/paint/body_painter.h"
#include "view/paint/image_file.h"
#include "view/paint/level_picture.h"
#include "view/paint/scene_painter.h"
#include "view/paint/terrain/terrain_cache.h"
#include "view/paint/terrain/tilemap_painter.h"

using namespace ledge;
using namespace ledge::test;

class TerrainPainterTest : public QObject {
    Q_OBJECT

    static constexpr Rect stage{96, 0, 128, 128};  // clear of the hero

    static QImage shotOf(const std::vector<Object>& objects, ImageCache& images, const Rect& area = stage,
                         double scale = 1, std::int64_t tick = 0) {
        const Frame frame = frameAt(sceneOf(objects), tick);
        return shot(area, scale, [&](QPainter& painter) { paintBodies(painter, frame, images, area); });
    }

    static Object terrainOf(const Tilemap& tilemap) { return {"land", tilemap, Terrain{}}; }

    static int clearPixelsIn(const QImage& image, const QRect& part) {
        int count = 0;
        for (int y = part.top(); y <= part.bottom(); ++y)
            for (int x = part.left(); x <= part.right(); ++x) count += qAlpha(image.pixel(x, y)) < 255 ? 1 : 0;
        return count;
    }

    /// Every case is the quarter of "quarters.png" at `position`.
    static void writeMaterial(const ImageFolder& art, Vec2 position) {
        const Material material{.image = "quarters.png",
                                .imageSize = {8, 8},
                                .tileSize = {4, 4},
                                .tiles = {{.joins = toward::all, .position = position}}};
        writeText(art, "own.material.json", formatMaterial(material));
    }

    static void writeText(const ImageFolder& art, const char* name, const std::string& text) {
        QFile file(art.folder.filePath(name));
        if (file.open(QIODevice::WriteOnly)) file.write(text.c_str());
    }

    static QString problemsOf(const Object& terrain, const ImageFolder& art) {
        ImageChecker checker;
        const LevelImages images{art.images.folder(), [&](const auto& file) { return checker.faultOf(file); },
                                 [&](const auto& file) { return checker.sizeOf(file); }};
        QStringList codes;
        for (const Problem& problem :
             ImageFinder(images).checkTerrain(*sim::World(sceneOf({terrain})).find(terrain.id)))
            codes += toQString(nameOf(problem.code));
        return codes.join(' ');
    }

private slots:
    void groundHasNoSeams_data() {
        QTest::addColumn<double>("scale");
        for (const double scale : {0.04, 0.23, 0.37, 1.0, 1.25, 1.5 * 1.1, 7.3}) QTest::addRow("%g", scale) << scale;
    }

    void groundHasNoSeams() {
        QFETCH(double, scale);
        ImageFolder art;
        const int side = static_cast<int>(40 / scale) + 4;  // cells, for more than two blocks
        const Vec2 corner{100.5, 3.25};
        const Rect inside{corner.x + 20, corner.y + 20, 600 / scale, 600 / scale};
        const QImage builtIn = shotOf({terrainBlock("land", corner, {}, side)}, art.images, inside, scale);
        QCOMPARE(clearPixelsIn(builtIn, builtIn.rect().adjusted(1, 1, -1, -1)), 0);

        const Vec2 next = corner + Vec2{16.0 * side, 0};
        const QImage joint =
            shotOf({terrainBlock("a", corner, coloredKind('r'), side), terrainBlock("b", next, coloredKind('g'), side)},
                   art.images, rectAround(next + Vec2{0, 8.0 * side}, Vec2{60, 60} / scale), scale);
        QCOMPARE(clearPixelsIn(joint, joint.rect()), 0);
        QCOMPARE(colorsAt(joint, {{28, 30}, {32, 30}}), "rg");
    }

    void pixelArtIsCopiedExactlyAtWholeScales() {
        ImageCache images;
        for (const std::string_view name : builtInMaterials()) {
            Tilemap tilemap = tilemapFromRows({"./#\\.H", "####-H", "#.##^H"});
            tilemap.material = name;
            const auto at = [&](double scale) {
                return shot(tilemap.bounds(), scale,
                            [&](QPainter& painter) { paintTilemap(painter, tilemap, images); });
            };
            QCOMPARE(at(3), at(1).scaled(at(3).size()));
            QCOMPARE(clearPixelsIn(at(1), {36, 4, 8, 40}), 0);
        }
        QVERIFY(images.missing().empty());
    }

    void whatIsKeptFollowsEdits_data() {
        QTest::addColumn<double>("scale");
        for (const double scale : {0.05, 0.2, 0.7, 2.0}) QTest::addRow("%g", scale) << scale;
    }

    void whatIsKeptFollowsEdits() {
        QFETCH(double, scale);
        ImageFolder art;
        CellKind tree = coloredKind('b', CellShape::none);
        tree.tile->size = {40, 90};
        const std::vector<CellKind> kinds{{},   {CellShape::up}, {CellShape::oneWay}, {.material = "castle"},
                                          tree, coloredKind('w')};
        const Rect area{-100, -100, 500, 400};
        std::mt19937 random(7);
        const auto below = [&](int end) { return static_cast<int>(random() % static_cast<unsigned>(end)); };
        std::vector<Tilemap> history{cavedTilemap(14, 10)};
        for (int edit = 0; edit < 30; ++edit) {
            Tilemap tilemap = history.back();
            const CellPlace place{below(22) - 4, below(16) - 3};
            below(3) == 0 ? eraseCell(tilemap, place) : paintCell(tilemap, place, kinds[below(6)]);
            if (edit % 10 == 9) tilemap.position += Vec2{3, 0.5};
            if (edit == 20) ++tilemap.seed;
            edit % 4 == 3 ? history.pop_back() : history.push_back(tilemap);

            const QImage fresh =
                shot(area, scale, [&](QPainter& painter) { paintTilemap(painter, history.back(), art.images); });
            QVERIFY2(shotOf({terrainOf(history.back())}, art.images, area, scale) == fresh,
                     qPrintable(QString::number(edit)));
        }
    }

    void aStrokeDrawsOnlyItsCellsAndTheirNeighbours() {
        ImageCache images;
        const Rect area{0, 0, 600, 600};
        Tilemap tilemap = cavedTilemap(100, 100);
        shotOf({terrainOf(tilemap)}, images, area);
        shotOf({terrainOf(tilemap)}, images, area, 0.5);
        const std::int64_t before = images.terrains().pixelsDrawn();
        shotOf({terrainOf(tilemap)}, images, area);
        QCOMPARE(images.terrains().pixelsDrawn(), before);
        paintCell(tilemap, {16, 16}, {.material = "factory"});
        shotOf({terrainOf(tilemap)}, images, area);
        QCOMPARE(images.terrains().pixelsDrawn() - before, 50 * 50);  // three cells and a pixel each side
    }

    void layersGoBehindAndInFrontOfObjectsAndTheHero() {
        ImageFolder art;
        Object wall = solid("wall", Rect{100, -32, 32, 32});
        wall.look = {.image = "quarters.png", .imageCrop = Rect{4, 4, 4, 4}};
        Level level =
            sceneOf({terrainBlock("leaves", {-8, -24}, coloredKind('g', CellShape::none), 1, TerrainLayer::front),
                     terrainBlock("vine", {100, -32}, coloredKind('g', CellShape::none), 1, TerrainLayer::front), wall,
                     terrainBlock("land", {116, -32}, coloredKind('r')),
                     terrainBlock("cave", {100, -32}, coloredKind('b', CellShape::none), 3, TerrainLayer::behind)});
        level.settings.bounds = {-50, -50, 200, 100};
        const std::initializer_list<QPoint> points{{50, 34}, {158, 26}, {174, 26}, {158, 42}, {190, 26}};
        QCOMPARE(colorsAt(pictureOf(frameAt(level), art.images, PictureContent::everything), points), "ggrwb");
        const QImage artOnly = pictureOf(frameAt(level), art.images, PictureContent::artOnly);
        QCOMPARE(colorsAt(artOnly, points), "ggrbb");
        QCOMPARE(colorsAt(artOnly, {{50, 46}}), ".");
    }

    void itFollowsItsPoseItsLookAndItsCondition() {
        ImageFolder art;
        const Object red = terrainBlock("land", {112, 16}, coloredKind('r'), 2);
        QCOMPARE(colorsAt(shotOf({moving(red, steady({60, 0}))}, art.images, stage, 1, 30),
                          {{45, 20}, {46, 20}, {77, 20}, {78, 20}}),
                 ".rr.");

        const Object hub = with(block("hub", {-8, -8, 16, 16}), &Platform::angle, 45);
        const Object turned = childOf("hub", terrainBlock("land", {-400, -400}, coloredKind('r'), 50));
        const QImage diamond = shotOf({hub, turned}, art.images, {-400, -400, 800, 800});
        QCOMPARE(clearPixelsIn(diamond, {130, 130, 540, 540}), 0);
        QCOMPARE(colorsAt(diamond, {{20, 20}, {400, 2}}), ".r");

        Object faint = red;
        faint.look.opacity = 0.5;
        QVERIFY(std::abs(qAlpha(shotOf({faint}, art.images).pixel(30, 30)) - 128) <= 1);
        const QImage absent = shotOf({onlyWhen("key", true, red)}, art.images);
        QCOMPARE(colorsAt(absent, {{32, 32}, {16, 32}}), ".?");
    }

    void aTileMayOverhangIntoView() {
        ImageFolder art;
        CellKind tree = coloredKind('g', CellShape::none);
        tree.tile->size = {64, 160};
        const Object land = terrainBlock("land", {112, 200}, tree);
        QCOMPARE(colorsAt(shotOf({land}, art.images), {{16, 56}, {16, 55}, {79, 127}, {80, 127}}), "g.g.");
        QCOMPARE(colorsAt(shotOf({land}, art.images, stage, 0.125), {{6, 10}}), "g");
    }

    void animatedTilesFollowTheTickBothWays() {
        ImageFolder art;
        QString seen;
        for (const int tick : {0, 59, 60, 130, 70, 10})
            seen += colorsAt(shotOf({terrainBlock("land", {112, 16}, blinkingKind())}, art.images, stage, 1, tick),
                             {{20, 20}});
        QCOMPARE(seen, "rrgrgr");
    }

    void aFaultySheetIsAPlaceholderAndAWarning_data() {
        QTest::addColumn<bool>("isOwnTile");
        QTest::addColumn<QString>("code");
        QTest::newRow("no material") << false << "bad-material";
        QTest::newRow("broken material") << false << "bad-material";
        for (const bool isOwnTile : {false, true}) {
            QTest::addRow("no sheet %d", isOwnTile) << isOwnTile << "missing-image";
            QTest::addRow("broken sheet %d", isOwnTile) << isOwnTile << "unreadable-image";
            QTest::addRow("resized sheet %d", isOwnTile) << isOwnTile << "resized-sheet";
        }
    }

    void aFaultySheetIsAPlaceholderAndAWarning() {
        QFETCH(bool, isOwnTile);
        QFETCH(QString, code);
        ImageFolder art;
        writeMaterial(art, {4, 0});
        const CellKind kind = isOwnTile ? coloredKind('g', CellShape::up)
                                        : CellKind{.shape = CellShape::up, .material = "own.material.json"};
        Object land = terrainBlock("land", {112, 16}, kind);
        QCOMPARE(colorsAt(shotOf({land}, art.images), {{29, 29}}), "g");
        QCOMPARE(problemsOf(land, art), "");

        const QString fault = QTest::currentDataTag();
        const char* file = fault.contains("material") ? "own.material.json" : "quarters.png";
        if (fault.startsWith("no")) QFile::remove(art.folder.filePath(file));
        if (fault.startsWith("broken")) writeText(art, file, "{");
        if (fault.startsWith("resized")) QImage(art.folder.filePath(file)).scaled(6, 6).save(art.folder.filePath(file));
        art.images.refresh();
        const QImage slope = shotOf({land}, art.images);
        QCOMPARE(colorsAt(slope, {{29, 29}, {18, 18}}), "?.");
        QCOMPARE(qAlpha(slope.pixel(29, 29)), 255);
        QCOMPARE(problemsOf(land, art), code);

        paintCell(*land.tilemap(), {0, 0}, {});
        QCOMPARE(problemsOf(land, art), "");
    }

    void aMaterialThatChangesOnDiskIsShown() {
        ImageFolder art;
        const Object land = terrainBlock("land", {112, 16}, {.material = "own.material.json"});
        QCOMPARE(colorsAt(shotOf({land}, art.images), {{24, 24}}), "?");
        const QSignalSpy changes(&art.images, &ImageCache::changed);
        writeMaterial(art, {0, 4});
        QTRY_COMPARE_WITH_TIMEOUT(changes.count(), 1, patienceMs);
        QCOMPARE(colorsAt(shotOf({land}, art.images), {{24, 24}}), "b");
    }

    void collisionIsOutlinedOnlyWhereItMeetsSomethingElse() {
        Tilemap tilemap = tilemapFromRows({"/#.--H", "###^^H"});
        paintCell(tilemap, {2, 0}, {.polygon = cornersOf(Rect{0, 0.5, 1, 0.5})});
        paintCell(tilemap, {6, 0}, coloredKind('r', CellShape::none));
        std::map<CellShape, double> lengths;
        for (const auto& [shape, outlines] : cellOutlinesIn(tilemap, tilemap.bounds(), 1))
            for (std::size_t end = 1; end < outlines.edges.size(); end += 2)
                lengths[shape] += distance(outlines.edges[end - 1], outlines.edges[end]) / 16;
        QCOMPARE(lengths.size(), 4U);
        QCOMPARE(lengths[CellShape::full], 8 + std::sqrt(2));
        QCOMPARE(lengths[CellShape::oneWay], 4.5);
        QCOMPARE(lengths[CellShape::hazard], 5.0);
        QCOMPARE(lengths[CellShape::ladder], 6.0);
    }
};

LEDGE_SUITE(TerrainPainterTest)
#include "terrain_painter_test.moc"
