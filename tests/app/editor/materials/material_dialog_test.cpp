#include <QTest>

#include "app/editor/editor_driver.h"
#include "editor/materials/case_examples.h"
#include "editor/materials/material_dialog.h"
#include "editor/materials/material_editing.h"
#include "fields/files.h"
#include "support/ground_sheets.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "view/paint/image_cache.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

namespace {

constexpr TileCase fillCase{TileUse::ground, toward::all};

QPoint viewPixelOf(SheetView& view, Vec2 point) { return view.toPixel(point).toPoint(); }

void clickIn(QDialog& dialog, const char* name, Vec2 point) {
    auto& view = *dialog.findChild<SheetView*>(name);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, viewPixelOf(view, point));
}

void dragOnSheet(QDialog& dialog, Vec2 from, Vec2 to) {
    auto& view = *dialog.findChild<SheetView*>("sheet");
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, viewPixelOf(view, from));
    QTest::mouseMove(view.viewport(), viewPixelOf(view, to));
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, viewPixelOf(view, to));
}

void pressButton(QDialog& dialog, const char* name) { dialog.findChild<QAbstractButton*>(name)->click(); }

/// A level, not yet saved, with a block of ground in a material of its folder or in a built-in one.
struct MaterialLevel {
    explicit MaterialLevel(const std::string& material = "m.material.json") {
        sheetOf(layoutNamed("3 × 3"), {}).save(fromPath(scratch / "sheet.png"));
        scratch.write("m.material.json", formatMaterial(materialFor(layoutNamed("3 × 3"), {})));
        Tilemap tilemap = tilemapOfRows({"###", "###", "###"});
        tilemap.material = material;
        Level level{{}, {{"land", tilemap, Terrain{}}}};
        level.settings.version = 2;
        editor.document().reset(level, scratch.folder());
        editor.window().images().setFolder(scratch.folder());
    }

    Material onDisk() const { return loadMaterial(scratch / "m.material.json"); }
    std::string usedName() { return editor.document().find("land")->tilemap()->material; }
    /// As the canvas has it.
    Vec2 fillTile() {
        Vec2 tile;
        forEachTilePiece(*editor.document().find("land")->tilemap(), {1, 1, 1, 1}, editor.window().images().materials(),
                         [&](const TilePiece& piece) { tile = piece.crop.topLeft(); });
        return tile;
    }

    Scratch scratch;
    EditorDriver editor;
};

}  // namespace

class MaterialDialogTest : public QObject {
    Q_OBJECT

private slots:
    void everyCaseHasAnExampleThatIsInIt() {
        const MaterialLibrary library;
        const std::vector<TileCase> cases = allTileCases(false);
        QCOMPARE(cases.size(), 47 + tileUseCount - 2);
        QSet<QString> titles;
        for (const TileCase each : cases) {
            QVERIFY2(tileCaseAt(exampleOf(each), {1, 1}, library) == each, qPrintable(titleOf(each)));
            titles.insert(titleOf(each));
        }
        QCOMPARE(titles.size(), std::ssize(cases));
    }

    void aBoxAndEnterMakeAMaterialInALevelThatWasNeverSaved() {
        const Scratch scratch;
        const SheetCut cut{{18, 18}, {}, {1, 1}};
        sheetOf(layoutNamed("16 edge tiles"), cut, {1, 1}).save(fromPath(scratch / "My Tiles.png"));
        scratch.write("my-tiles.material.json", "someone's");
        EditorDriver editor;
        editor.expectDialog([](QDialog& dialog) {
            dragOnSheet(dialog, {16, 17}, {97, 99});
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        const auto name = newMaterial(editor.workbench(), fromPath(scratch / "My Tiles.png"));

        const auto made = editor.window().images().materials().find(name.value_or(""));
        QCOMPARE(made->file.filename(), "my-tiles-2.material.json");
        QCOMPARE(made->material.tiles.size(), 16u);
        QCOMPARE(made->material.tileSize, Vec2({18, 18}));
        QCOMPARE(loadMaterial(made->file).image, "My Tiles.png");
        QCOMPARE(readFile(scratch / "my-tiles.material.json"), "someone's");
    }

    void aFileThatIsNoPictureIsRefused() {
        const Scratch scratch;
        EditorDriver editor;
        editor.answer("Cancel");
        QVERIFY(!newMaterial(editor.workbench(), fromPath(scratch.write("a.png", "text"))));
        QCOMPARE(scratch.listing(), "a.png");
    }

    void aCaseTakesATileVariantsAndFramesInOneUndoStep() {
        MaterialLevel level;
        const Material before = level.onDisk();
        level.editor.expectDialog([](QDialog& dialog) {
            clickIn(dialog, "testShape", Vec2{14.5, 9.5} * 16);
            clickIn(dialog, "sheet", {4, 4});
            pressButton(dialog, "addVariants");
            clickIn(dialog, "sheet", {20, 4});
            dialog.findChild<QDoubleSpinBox*>("weight")->setValue(3);
            pressButton(dialog, "addFrames");
            clickIn(dialog, "sheet", {36, 4});
            clickIn(dialog, "sheet", {36, 20});
            pressButton(dialog, "undo");
            pressButton(dialog, "save");
        });
        QVERIFY(editMaterial(level.editor.workbench(), "m.material.json") == "m.material.json");

        std::vector<MaterialTile> fill = level.onDisk().tiles;
        std::erase_if(fill, [](const MaterialTile& tile) { return tile.tileCase() != fillCase; });
        QCOMPARE(fill.size(), 2u);
        QCOMPARE(fill[0].position, Vec2({0, 0}));
        QCOMPARE(fill[1].weight, 3);
        QVERIFY((fill[1].frames == std::vector<TileFrame>{{{16, 0}}, {{32, 0}}}));
        level.editor.document().undoStack().undo();
        QVERIFY(level.onDisk() == before);
    }

    void aCaseCanBePickedFromTheList() {
        MaterialLevel level;
        level.editor.expectDialog([](QDialog& dialog) {
            clickIn(dialog, "testShape", Vec2{14.5, 9.5} * 16);
            dialog.findChild<CasePicker*>()->setCurrentIndex(1);
            auto& list = *dialog.findChild<QListWidget*>("cases");
            const auto placeOf = [&](int row) { return list.visualItemRect(list.item(row)); };
            const int last = list.count() - 1;
            QVERIFY(!placeOf(last).intersects(placeOf(last - 1)));
            list.scrollToBottom();
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, placeOf(last).center());
            clickIn(dialog, "sheet", {4, 4});
            pressButton(dialog, "save");
        });
        editMaterial(level.editor.workbench(), "m.material.json");
        QVERIFY(level.onDisk().tiles.back().tileCase() == allTileCases(false).back());
    }

    void cancellingAsksBeforeItDropsChosenTiles() {
        MaterialLevel level;
        const Material before = level.onDisk();
        level.editor.expectDialog([](QDialog& dialog) {
            clickIn(dialog, "testShape", Vec2{14.5, 9.5} * 16);
            clickIn(dialog, "sheet", {4, 4});
            QTimer::singleShot(0, &dialog, &QDialog::reject);
        });
        level.editor.answer("Discard");
        QVERIFY(!editMaterial(level.editor.workbench(), "m.material.json"));
        QVERIFY(!level.editor.isExpectingDialog());
        QVERIFY(level.onDisk() == before);
    }

    void aSheetThatWasEnlargedNeedsOnlyItsTileSize() {
        MaterialLevel level;
        sheetOf(layoutNamed("3 × 3"), {{32, 32}}).save(fromPath(level.scratch / "sheet.png"));
        level.editor.expectDialog([](QDialog& dialog) {
            QVERIFY(dialog.findChild<QLabel*>("prompt")->text().contains("128 × 128"));
            dialog.findChild<QSpinBox*>("tileAcross")->setValue(32);
            pressButton(dialog, "save");
        });
        editMaterial(level.editor.workbench(), "m.material.json");
        QVERIFY(level.onDisk() == materialFor(layoutNamed("3 × 3"), {{32, 32}}));
    }

    void everywhereChangesTheFileAndCanBeUndoneAfterSaveAs() {
        MaterialLevel level;
        Document& document = level.editor.document();
        QCOMPARE(level.fillTile(), Vec2({16, 16}));
        QVERIFY(setTileEverywhere(level.editor.workbench(), "land", {1, 1}, {"sheet.png", {32, 0, 16, 16}}));
        QCOMPARE(level.fillTile(), Vec2({32, 0}));
        document.moveTo(level.scratch.write("other/level.json", "").parent_path());
        document.cancel(document.beginGesture());
        document.undoStack().undo();
        QVERIFY(level.onDisk() == materialFor(layoutNamed("3 × 3"), {}));
        document.undoStack().redo();
        QCOMPARE(level.onDisk().tiles[4].position, Vec2({32, 0}));
    }

    void everywhereCopiesABuiltInMaterial() {
        MaterialLevel level("");
        const std::string sheet = MaterialLibrary().find({})->material.image;
        const auto copy = setTileEverywhere(level.editor.workbench(), "land", {1, 1}, {sheet, {32, 0, 16, 16}});
        QVERIFY(copy == level.usedName());
        QCOMPARE(level.fillTile(), Vec2({32, 0}));
        const auto loaded = level.editor.window().images().materials().find(level.usedName());
        QCOMPARE(readFile(level.scratch / loaded->material.image), builtInSheet(sheet));
        level.editor.document().undoStack().undo();
        QCOMPARE(level.usedName(), "");
    }

    void everywhereRefusesATileOfAnotherSheet() {
        MaterialLevel level;
        level.editor.answer("OK");
        QVERIFY(!setTileEverywhere(level.editor.workbench(), "land", {1, 1}, {"other.png", {0, 0, 16, 16}}));
        QCOMPARE(level.editor.document().undoStack().count(), 0);
    }
};

LEDGE_SUITE(MaterialDialogTest)
#include "material_dialog_test.moc"
