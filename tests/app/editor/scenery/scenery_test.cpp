#include <QMimeData>
#include <QPushButton>
#include <QStatusBar>

#include "app/editor/panels/form_driver.h"
#include "app/editor/pictures/sheets.h"
#include "app/view/pictures.h"
#include "editor/canvas/marks_layer.h"
#include "editor/scenery/background_edits.h"
#include "editor/tools/select_tool.h"
#include "formats/export.h"
#include "formats/import.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "view/paint/scene_painter.h"

namespace ledge::test {
namespace {

Level sceneryLevel() {
    Level level = sceneOf({solid("floor", Rect{0, 320, 960, 160})});
    level.settings.bounds = {0, 0, 960, 480};
    level.settings.spawn = {400, 320};
    level.settings.view = {320, 180};
    return level;
}

class SceneryDriver : public FormDriver {
public:
    explicit SceneryDriver(Level level = sceneryLevel()) : FormDriver(std::move(level)) { canvas().setZoom(1); }

    void dropFile(const std::filesystem::path& file, Vec2 at) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(fromPath(file))});
        const QPoint pixel = canvas().viewport()->mapTo(&window(), canvas().toPixel(at).toPoint());
        QDragEnterEvent enter(pixel, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &enter);
        QDropEvent drop(pixel, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &drop);
        settle();
    }

    void addBackground(const QString& name) {
        expectDialog([name](QDialog& dialog) {
            clickThumbnail(dialog, name);
            pressInDialog(dialog, "use");
        });
        action("Add Background Image").trigger();
        settle();
    }

    const Object& object(const char* id) {
        const Object* found = document().find(id);
        if (!found) throw Error(std::string("There is no object ") + id);
        return *found;
    }
    const std::vector<ArtLayer>& layers() { return document().settings().art->layers; }
    Rect layerBox(int layer) { return boundsOfBackground(layers().at(layer), window().images()); }
    int steps() { return document().undoStack().index(); }
};

/// What the game shows with the camera there.
QImage gameShot(const Level& level, ImageCache& images, const Rect& camera) {
    return shot(camera, 1, [&](QPainter& painter) {
        ScenePainter(images).paint(painter, frameAt(level), camera, camera.centre());
    });
}

}  // namespace

class SceneryTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedPictureIsAnObjectLikeAnyOther() {
        const Scratch scratch;
        SceneryDriver editor;
        editor.dropFile(savePicture(scratch, "tree.png", plainPicture({64, 70}, Qt::green)), {480, 300});
        QCOMPARE(editor.selection().ids(), Ids{"tree"});
        QCOMPARE(boundsOf(editor.object("tree")), (Rect{448, 250, 64, 70}));
        editor.drag({480, 280}, {512, 280});
        editor.drag({547, 247}, {579, 247}, Qt::ShiftModifier);
        QCOMPARE(boundsOf(editor.object("tree")), (Rect{480, 215, 96, 105}));
        editor.action("Flip Horizontally").trigger();
        QVERIFY(editor.object("tree").look.imageFlipX);
        QCOMPARE(editor.steps(), 4);

        editor.drag({520, 260}, {520, 324});
        editor.select({});
        editor.click({520, 350});
        QCOMPARE(editor.selection().ids(), Ids{"floor"});
    }

    void saveAsKeepsThePicturesOfANewLevel() {
        const Scratch scratch;
        SceneryDriver editor;
        const auto tree = savePicture(scratch, "art/tree.png", plainPicture({16, 16}, Qt::green));
        editor.dropFile(tree, {480, 200});
        editor.dropFile(savePicture(scratch, "art/sky.png", plainPicture({60, 90}, Qt::blue)), {400, 200});
        editor.clickOn(editor.find<QPushButton>("toBackground"));
        QVERIFY(!editor.document().find("sky"));
        for (const char* file : {"one/level.json", "two/deep/level.json"}) {
            const std::filesystem::path folder = scratch.write(std::string(file) + ".txt", "").parent_path();
            QVERIFY(editor.window().openLevel().saveTo(scratch / file));
            const Level saved = loadLevel(scratch / file);
            QVERIFY(equivalent(folder / saved.objects.back().look.image, tree));
            QVERIFY(equivalent(folder / backdropAt(saved.settings, 0)->image, scratch / "art/sky.png"));
        }
        editor.document().undoStack().undo();
        QCOMPARE(editor.object("sky").look.image, "../../art/sky.png");
    }

    void aDroppedFileThatCannotBeReadAddsNothing() {
        const Scratch scratch;
        SceneryDriver editor;
        editor.dropFile(scratch.write("broken.png", "not a picture"), {480, 200});
        QCOMPARE(editor.steps(), 0);
        QVERIFY(editor.window().statusBar()->currentMessage().contains("broken.png” cannot be read"));
    }

    void sceneryIsDrawnBehindOrInFrontAndReportsNothing() {
        const Scratch scratch;
        savePicture(scratch, "leaf.png", plainPicture({8, 8}, Qt::green));
        ImageCache images(scratch.folder());
        const auto levelWith = [](SceneryLayer layer, bool isLast) {
            Level level = sceneryLevel();
            const Object leaf{.id = "leaf",
                              .shape = Rect{360, 280, 80, 80},
                              .role = Marker{.scenery = layer},
                              .look = {.image = "leaf.png"}};
            level.objects.insert(isLast ? level.objects.end() : level.objects.begin(), leaf);
            return level;
        };
        // Its corner, the hero, and the floor.
        const auto colors = [&](const Level& level) {
            return colorsAt(gameShot(level, images, {360, 280, 80, 80}), {{0, 0}, {40, 30}, {40, 60}});
        };
        QCOMPARE(colors(levelWith(SceneryLayer::behind, true)), "g??");
        QCOMPARE(colors(levelWith(SceneryLayer::front, false)), "ggg");

        const auto zonesEntered = [&](SceneryLayer layer) {
            return frameAt(levelWith(layer, true), 2).after.insideZones.size();
        };
        QCOMPARE(zonesEntered(SceneryLayer::none), 1U);
        QCOMPARE(zonesEntered(SceneryLayer::behind), 0U);
    }

    void aTileIsChosenBySight() {
        const Scratch scratch;
        savePicture(scratch, "art/tiles.png", tileSheet({{18, 18}, {}, {1, 1}}, 8, 6));
        SceneryDriver editor;
        QVERIFY(editor.window().openLevel().saveTo(scratch / "level.json"));
        editor.select({"floor"});
        editor.expectDialog([](QDialog& dialog) {
            clickThumbnail(dialog, "tiles");
            clickSheet(*dialog.findChild<SheetView*>(), {45, 25});
            pressInDialog(dialog, "use");
        });
        editor.clickOn(editor.control<QPushButton>("image"));
        QVERIFY(editor.object("floor").look == (Look{.image = "art/tiles.png", .imageCrop = Rect{38, 19, 18, 18}}));
        QCOMPARE(editor.steps(), 1);
        editor.clickOn(editor.control<QToolButton>("image", "reset"));
        QVERIFY(editor.object("floor").look == Look{});
    }

    void sceneryKeepsItsScaleAndFootWhenCropped() {
        const Scratch scratch;
        SceneryDriver editor;
        editor.dropFile(savePicture(scratch, "tiles.png", tileSheet({{16, 16}}, 8, 6)), {480, 300});
        editor.expectDialog([](QDialog& dialog) {
            dragOnSheet(*dialog.findChild<SheetView*>(), {20, 20}, {40, 25});
            pressInDialog(dialog, "use");
        });
        editor.clickOn(editor.control<QPushButton>("image"));
        QCOMPARE(boundsOf(editor.object("tiles")), (Rect{464, 304, 32, 16}));
    }

    void aBackgroundFillsTheCameraAnywhere() {
        const Scratch scratch;
        savePicture(scratch, "sky.png", plainPicture({50, 70}, Qt::blue));
        ImageCache images(scratch.folder());
        Level level = sceneryLevel();
        level.objects.clear();
        level.settings.spawn = {900, 100};
        addBackground(level.settings, "sky.png", images);
        QCOMPARE(level.settings.art->background, "#0000ff");
        changeArt(level.settings, [](Art& art) { art.background = "#ff0000"; });
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{333, 300}}) {
            const QImage seen = gameShot(level, images, {corner.x, corner.y, 320, 180});
            QCOMPARE(colorsAt(seen, {{0, 0}, {319, 0}, {160, 90}, {0, 179}, {319, 179}}), "bbbbb");
        }
    }

    void aNewBackgroundMovesNoOtherInPlay() {
        ImageFolder folder;
        Level level = sceneryLevel();
        changeArt(level.settings, [](Art& art) {
            art.layers = {{.name = "hills",
                           .content = Backdrop{.image = "quarters.png", .scale = 10},
                           .offset = {120, 100},
                           .parallax = {0.5, 0.25}}};
        });
        const Rect camera{100, 60, 320, 180};
        const QImage before = gameShot(level, folder.images, camera);
        QCOMPARE(colorsAt(before, {{160, 160}, {220, 160}}), "rg");
        const int added = addBackground(level.settings, "quarters.png", folder.images);
        changeArt(level.settings, [&](Art& art) { art.layers[added].visible = false; });
        QCOMPARE(gameShot(level, folder.images, camera), before);
    }

    void backgroundsAreAddedMovedScaledOrderedAndRemoved() {
        const Scratch scratch;
        savePicture(scratch, "art/sky.png", plainPicture({120, 90}, Qt::blue));
        savePicture(scratch, "art/hills.png", plainPicture({60, 60}, Qt::green));
        SceneryDriver editor;
        QVERIFY(editor.window().openLevel().saveTo(scratch / "level.json"));
        editor.addBackground("sky");
        const Rect fitted = editor.layerBox(0);
        QVERIFY(editor.shown("art.parallaxOrigin"));
        QCOMPARE(fitted, rectAround(cameraAtSpawn(editor.document().settings()).centre(), {240, 180}));

        const Vec2 corner{fitted.right(), fitted.top};
        editor.drag(corner, corner + Vec2{-60, 45});
        QCOMPARE(editor.layerBox(0), (Rect{fitted.left, fitted.top + 45, 180, 135}));
        editor.drag({600, 300}, {600, 250}, Qt::ControlModifier);
        QCOMPARE(editor.layers()[0].offset.y, fitted.top - 5);
        QCOMPARE(editor.steps(), 3);
        editor.clickOn(editor.find<QToolButton>("layer.fit"));
        QCOMPARE(editor.layerBox(0), fitted);

        editor.addBackground("hills");
        QVERIFY(editor.layers()[1].parallax.x > editor.layers()[0].parallax.x);
        editor.enter("art.layers.1.parallax", "0,25", "x");
        editor.clickOn(editor.find<QToolButton>("layer.down"));
        QCOMPARE(std::get<Backdrop>(editor.layers()[0].content).image, "art/hills.png");
        QCOMPARE(editor.layers()[0].parallax.x, 0.25);
        editor.clickOn(editor.find<QToolButton>("layer.close"));
        QCOMPARE(editor.layers().size(), 1U);
        QCOMPARE(editor.layers()[0].name, "sky");
        editor.enter("art.background", "f80");
        QCOMPARE(editor.document().settings().art->background, "#ff8800");
        editor.key(Qt::Key_Delete);
        QVERIFY(editor.layers().empty());
        QVERIFY(dynamic_cast<SelectTool*>(&editor.canvasEditor().toolbox().tool()));
    }

    void sceneryAndScaleComeBackFromTiled() {
        const Scratch scratch;
        savePicture(scratch, "sky.png", plainPicture({50, 72}, Qt::blue));
        ImageCache images(scratch.folder());
        Level level = sceneryLevel();
        addBackground(level.settings, "sky.png", images);
        level.objects.push_back({.id = "cloud",
                                 .shape = Rect{0, 0, 25, 36},
                                 .role = Marker{.scenery = SceneryLayer::front},
                                 .look = {.image = "sky.png", .imageFit = ImageFit::stretch}});
        const std::vector<std::string> warnings = exportTiled(level, scratch.folder(), scratch / "map.tmx", qtIo());
        QCOMPARE(warnings, std::vector<std::string>{"layer \"sky\" is not scaled in Tiled"});
        const Level back = importMap(scratch / "map.tmx", scratch.folder(), qtIo()).level;
        QCOMPARE(std::get<Backdrop>(back.settings.art->layers.at(0).content).scale, 2.5);
        QVERIFY(back.objects.back() == level.objects.back());
    }

    void aScaleNeedsVersionTwoAndAnOldOneGainsNoMeaning() {
        Level level = sceneryLevel();
        level.settings.version = 1;
        changeArt(level.settings, [](Art& art) {
            art.layers = {{.name = "old", .content = Backdrop{"old.png"}, .unknown = {{"scale", 7}}}};
        });
        Document document;
        document.reset(level, {});
        changeArt(level.settings, [](Art& art) {
            art.layers.push_back({"new", Backdrop{.image = "a.png", .scale = 2}});
        });
        QVERIFY(!document.apply({.text = "Scale", .settings = level.settings}));
        QCOMPARE(document.settings().version, 2);
        QVERIFY(document.settings().art->layers[0].unknown.empty());
        QVERIFY(document.settings().properties == (Members{{"image.scale", 7}}));
    }
};

LEDGE_SUITE(SceneryTest)

}  // namespace ledge::test

#include "scenery_test.moc"
