#include <QMimeData>
#include <QTest>

#include "app/editor/panels/form_driver.h"
#include "app/view/pictures.h"
#include "editor/sprites/frame_grid.h"
#include "editor/sprites/sprite_chooser.h"
#include "editor/sprites/sprite_dialog.h"
#include "editor/sprites/sprite_editing.h"
#include "fields/files.h"
#include "io/pixels.h"
#include "level/hero_sprite.h"
#include "level/level_file.h"
#include "sprites/sprite_file.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "view/paint/body_painter.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// A row of figures for each count. `figure` is where one lies in its cell.
QImage figureSheet(const SheetGrid& grid, const QRect& figure, const QList<int>& counts, QSize extra = {0, 0},
                   const QColor& backdrop = Qt::transparent) {
    const QRect last = grid.tileAt({*std::ranges::max_element(counts) - 1, static_cast<int>(counts.size()) - 1});
    QImage sheet(QSize(last.right() + 1, last.bottom() + 1) + extra, paintFormat);
    sheet.fill(backdrop);
    QPainter painter(&sheet);
    for (int row = 0; row < counts.size(); ++row)
        for (int column = 0; column < counts[row]; ++column)
            painter.fillRect(figure.translated(grid.tileAt({column, row}).topLeft()),
                             QColor(60 * row, 40 * column, 200));
    return sheet;
}

/// Cells of 24 px, with a figure 16 px tall that stands 2 px above their foot.
QImage heroSheet() { return figureSheet({{24, 24}}, {7, 6, 10, 16}, {2, 4, 3}); }

QPoint middleOfCell(QDialog& dialog, QPoint cell) {
    return dialog.findChild<SheetView*>("sheet")->toPixel(Vec2{cell.x() + 0.5, cell.y() + 0.5} * 24).toPoint();
}

void clickCell(QDialog& dialog, QPoint cell, Qt::KeyboardModifiers modifiers = {}) {
    QWidget* view = dialog.findChild<SheetView*>("sheet")->viewport();
    QTest::mouseClick(dialog.windowHandle(), Qt::LeftButton, modifiers,
                      view->mapTo(&dialog, middleOfCell(dialog, cell)));
}

void dragCells(QDialog& dialog, QPoint from, QPoint to) {
    QWidget* view = dialog.findChild<SheetView*>("sheet")->viewport();
    QTest::mousePress(view, Qt::LeftButton, {}, middleOfCell(dialog, from));
    QTest::mouseMove(view, middleOfCell(dialog, to));
    QTest::mouseRelease(view, Qt::LeftButton, {}, middleOfCell(dialog, to));
}

void clickButton(QDialog& dialog, const char* name) { dialog.findChild<QAbstractButton*>(name)->click(); }

/// Two frames of 4 x 8 px. The first is red and then green from left to right, and the second is blue.
void saveTinySprite(const Scratch& scratch, SpriteFit fit = SpriteFit::stand) {
    QImage picture(8, 8, paintFormat);
    picture.fill(Qt::blue);
    QPainter painter(&picture);
    painter.fillRect(0, 0, 2, 8, Qt::red);
    painter.fillRect(2, 0, 2, 8, Qt::green);
    picture.save(fromPath(scratch / "tiny.png"));
    scratch.write("tiny.sprite.json", formatSprite({.image = "tiny.png",
                                                    .imageSize = Vec2{8, 8},
                                                    .frameSize = Vec2{4, 8},
                                                    .fit = fit,
                                                    .animations = {{"idle", {0, 1}}, {"glow", {1}}}}));
}

Level levelWithBug() {
    Level level = sceneOf({ground(), {"bug", Rect{100, -16, 16, 16}, Enemy{}}});
    level.settings.bounds = {-200, -200, 600, 300};
    level.settings.version = 2;
    return level;
}

QImage shotOfSprites(const Frame& frame, ImageCache& images, const Rect& area, double scale = 1) {
    return shot(area, scale,
                [&](QPainter& painter) { paintBodies(painter, frame, images, area, {.showsHero = true}); });
}

/// A saved level with a sheet beside it.
struct SpriteLevel {
    SpriteLevel() {
        heroSheet().save(fromPath(scratch / "Fox.png"));
        scratch.write("level.json", formatLevel(levelWithBug()));
        editor.workspace().open(scratch / "level.json");
        editor.settle();
    }

    void drop(const std::filesystem::path& file, Vec2 at) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(fromPath(file))});
        const QPoint pixel = editor.canvas().viewport()->mapTo(&editor.window(), editor.canvas().toPixel(at).toPoint());
        QDragEnterEvent enter(pixel, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&editor.window(), &enter);
        QDropEvent dropped(pixel, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&editor.window(), &dropped);
        editor.settle();
    }

    SpriteSheet onDisk(const char* file) const { return parseSprite(readFile(scratch / file), file); }
    SpriteWearer hero() { return heroAsWearer(editor.document()); }
    int steps() { return editor.document().undoStack().index(); }

    Scratch scratch;
    FormDriver editor;
};

}  // namespace

class SpriteEditingTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheFrames_data() {
        QTest::addColumn<QImage>("sheet");
        QTest::addColumn<QSize>("frame");
        QTest::addColumn<QSize>("spacing");
        const QSize none(0, 0);
        QTest::newRow("ragged rows") << heroSheet() << QSize(24, 24) << none;
        QTest::newRow("small figures") << figureSheet({{96, 64}}, {36, 34, 24, 30}, {6, 4}) << QSize(96, 64) << none;
        QTest::newRow("odd size") << figureSheet({{33, 32}}, {6, 8, 20, 24}, {4, 6, 4}) << QSize(33, 32) << none;
        QTest::newRow("tall strip") << figureSheet({{16, 32}}, {2, 2, 12, 30}, {5}) << QSize(16, 32) << none;
        QTest::newRow("spaced") << figureSheet({{24, 24}, {}, {1, 1}}, {0, 0, 24, 24}, {9, 9, 8}) << QSize(24, 24)
                                << QSize(1, 1);
        QTest::newRow("padded") << figureSheet({{24, 24}}, {3, 3, 18, 21}, {5, 5}, {8, 16}) << QSize(24, 24) << none;
        QTest::newRow("solid strip") << figureSheet({{16, 16}}, {0, 0, 16, 16}, {4}) << QSize(16, 16) << none;
        QTest::newRow("one figure") << figureSheet({{40, 60}}, {4, 4, 30, 50}, {1}) << QSize(40, 60) << none;
        QTest::newRow("one pixel") << figureSheet({{1, 1}}, {}, {1}) << QSize(1, 1) << none;
    }

    void findsTheFrames() {
        QFETCH(QImage, sheet);
        const SheetGrid grid = guessFrameGrid(sheet);
        QTEST(grid.tile, "frame");
        QTEST(grid.spacing, "spacing");
    }

    void aPlainBackdropIsNotDrawn() {
        const SpriteDraft draft({"/a.png"}, figureSheet({{24, 24}}, {7, 6, 10, 16}, {3}, {0, 0}, Qt::magenta),
                                {20, 32});
        QCOMPARE(draft.sheet().transparentColor, "#ff00ff");
        QCOMPARE(draft.sheet().frameCount(), 3);
    }

    void animationsKeepTheirPlaceWhenTheGridChanges() {
        SpriteDraft draft({"/a.png"}, heroSheet(), {20, 32});
        draft.put({"run", {4, 5, 6, 7}});
        draft.setGrid({{90, 70}});
        draft.setGrid({{900, 24}});
        draft.setGrid({{24, 36}});
        QCOMPARE(draft.sheet().animations.front().frames, (std::vector{4, 5, 6, 7}));
        draft.undo();
        QCOMPARE(draft.sheet().frameSize, (Vec2{24, 24}));
    }

    void aSheetBecomesAnAnimatedHeroInSevenActions() {
        SpriteLevel level;
        level.editor.action("Hero Settings").trigger();
        level.editor.expectDialog([](QDialog& dialog) {
            auto& list = *dialog.findChild<QListWidget*>("sprites");
            QTRY_COMPARE(list.count(), 1);
            const QPoint item = list.visualItemRect(list.item(0)).center();
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, item);
            QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, item);
        });
        level.editor.expectDialog([](QDialog& dialog) {
            clickCell(dialog, {3, 0});
            clickCell(dialog, {1, 1});
            dragCells(dialog, {0, 2}, {1, 2});
            clickCell(dialog, {2, 2}, Qt::ControlModifier);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        level.editor.clickOn(level.editor.control<QPushButton>("hero.sprite"));
        QTRY_COMPARE(level.hero().sprite, "fox.sprite.json");

        const SpriteSheet sheet = level.onDisk("fox.sprite.json");
        QVERIFY((sheet.animations == std::vector<Animation>{{"idle", {0, 1}},
                                                            {"run", {4, 5, 6, 7}},
                                                            {"jump", {8, 9}, PlayDirection::forward, 1},
                                                            {"fall", {10}}}));
        QCOMPARE(sheet.image, "Fox.png");
        QCOMPARE(sheet.anchor, (Vec2{12, 22}));
        QCOMPARE(sheet.scale, 2.0);
        QCOMPARE(level.steps(), 1);
        level.editor.document().undoStack().undo();
        QCOMPARE(level.hero().sprite, "");
    }

    void changingASpriteIsOneUndoStep() {
        SpriteLevel level;
        level.editor.expectDialog([](QDialog& dialog) { clickButton(dialog, "save"); });
        dressFromFile(level.editor.workbench(), level.hero(), level.scratch / "Fox.png");
        const SpriteSheet first = level.onDisk("fox.sprite.json");
        QCOMPARE(first.animations.front().frames.size(), 9U);  // all that are drawn

        level.editor.expectDialog([](QDialog& dialog) {
            dragCells(dialog, {1, 1}, {0, 0});
            dialog.findChild<QDoubleSpinBox*>("rate")->setValue(4);
            QTest::keyClick(dialog.findChild<SpritePreview*>(), Qt::Key_Up);
            clickButton(dialog, "save");
        });
        editSpriteOf(level.editor.workbench(), level.hero());
        const SpriteSheet second = level.onDisk("fox.sprite.json");
        QVERIFY((second.animations.front() == Animation{.name = "idle", .frames = {5, 4, 1, 0}, .seconds = 0.25}));
        QCOMPARE(second.anchor, (Vec2{12, 23}));
        QCOMPARE(level.steps(), 2);
        level.editor.document().undoStack().undo();
        QVERIFY(level.onDisk("fox.sprite.json") == first);
    }

    void aFailedSaveKeepsTheDialogAndItsWork() {
        SpriteLevel level;
        level.editor.expectDialog([&](QDialog& dialog) {
            clickCell(dialog, {0, 0});
            create_directory(level.scratch / "fox.sprite.json");
            QTimer::singleShot(0, &dialog, [&] { clickButton(dialog, "save"); });
        });
        level.editor.answer("OK");
        level.editor.expectDialog([&](QDialog& dialog) {
            remove(level.scratch / "fox.sprite.json");
            clickButton(dialog, "save");
        });
        dressFromFile(level.editor.workbench(), level.hero(), level.scratch / "Fox.png");
        QVERIFY(level.editor.lastMessage().contains("could not be saved"));
        QCOMPARE(level.onDisk("fox.sprite.json").animations.front().frames, (std::vector{0, 1}));
    }

    void aDroppedExportDressesWhatItFallsOnAndIsFollowed() {
        SpriteLevel level;
        const QString text = toQString(readFile(sourceFolder() / "tests/fuzz/seeds/aseprite/hash.json"));
        figureSheet({{34, 16}}, {0, 0, 34, 16}, {1}).save(fromPath(level.scratch / "hero.png"));
        level.editor.expectDialog([](QDialog& dialog) { clickButton(dialog, "save"); });
        level.drop(level.scratch.write("hero.json", text.toStdString()), {108, -8});
        QTRY_COMPARE(level.editor.document().find("bug")->look.sprite, "hero.sprite.json");
        const SpriteSheet sheet = level.onDisk("hero.sprite.json");
        QVERIFY(sheet.aseprite == "hero.json" && sheet.animations.empty() && sheet.frames.empty());

        level.editor.select({"bug"});
        QVERIFY(!level.editor.shown("color") && level.editor.shown("imageFlipX"));
        level.editor.clickOn(level.editor.control("animation"));
        level.editor.type("Walk-2");
        level.editor.key(Qt::Key_Return);
        QCOMPARE(level.editor.document().find("bug")->look.animation, "Walk-2");

        level.drop(level.scratch / "hero.sprite.json", {0, -9});
        QCOMPARE(level.hero().sprite, "hero.sprite.json");
        level.editor.answer("New Scenery");
        level.drop(level.scratch / "hero.sprite.json", {200, -120});
        QTRY_COMPARE(level.editor.document().objectCount(), 3U);
        QCOMPARE(level.steps(), 4);
    }

    void theSpriteStaysThroughPresetsAndHeroFiles() {
        SpriteLevel level;
        saveTinySprite(level.scratch);
        dressFromFile(level.editor.workbench(), level.hero(), level.scratch / "tiny.sprite.json");
        level.editor.action("Hero Settings").trigger();
        level.editor.pick(*level.editor.shown<QComboBox>("preset"), "Floaty");
        create_directory(level.scratch / "heroes");
        level.editor.chooseFile(fromPath(level.scratch / "heroes/fox.json"));
        level.editor.action("Move the Hero to a File").trigger();
        QVERIFY(toQString(readFile(level.scratch / "heroes/fox.json")).contains("../tiny.sprite.json"));
        QCOMPARE(level.hero().sprite, "tiny.sprite.json");
        level.editor.action("Keep the Hero in This Level").trigger();
        QCOMPARE(level.editor.document().settings().hero.sprite.text(), "tiny.sprite.json");
    }

    void framesAreCrispAndFollowTheTickAndTheDisk() {
        const Scratch scratch;
        saveTinySprite(scratch);
        ImageCache images(scratch.folder());
        Level level = levelWithBug();
        level.settings.hero.sprite = SharedText("tiny.sprite.json");
        const Rect area{-4, -10, 8, 10};
        const auto colors = [&](const Frame& frame) {
            return colorsAt(shotOfSprites(frame, images, area, 3),
                            {{5, 9}, {6, 9}, {11, 9}, {12, 9}, {17, 9}, {18, 9}, {9, 5}, {9, 6}});
        };
        QCOMPARE(colors(frameAt(level, 5)), ".rrgg..r");
        QCOMPARE(colors(frameAt(level, 6)), ".bbbb..b");
        Frame turned = frameAt(level);
        turned.after.hero.facing = -1;
        QCOMPARE(colors(turned), ".ggrr..g");

        scratch.write("tiny.sprite.json", "broken");
        QTRY_VERIFY(colors(frameAt(level)).contains('?'));  // the built-in figure
        saveTinySprite(scratch);
        QTRY_COMPARE(colors(frameAt(level)), ".rrgg..r");
    }

    void anObjectsSpriteStandsOrFillsItsBox() {
        Level level = levelWithBug();
        level.objects.back().look.sprite = "tiny.sprite.json";
        QStringList colors;
        for (const SpriteFit fit : {SpriteFit::stand, SpriteFit::stretch, SpriteFit::tile}) {
            const Scratch scratch;
            saveTinySprite(scratch, fit);
            ImageCache images(scratch.folder());
            colors.append(colorsAt(shotOfSprites(frameAt(level), images, {100, -16, 16, 16}),
                                   {{0, 0}, {3, 0}, {6, 15}, {9, 15}, {15, 15}}));
        }
        QCOMPARE(colors.join(' '), "..rg. rrrgg rggrg");
    }
};

LEDGE_SUITE(SpriteEditingTest)
#include "sprite_editing_test.moc"
