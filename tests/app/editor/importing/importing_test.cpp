#include <QTest>

#include "app/editor/editor_driver.h"
#include "app/editor/status_log.h"
#include "core/formats/imported.h"
#include "editor/importing/import_dialog.h"
#include "fields/files.h"
#include "formats/reimport.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "support/maps.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

constexpr int importPatienceMs = 20'000;

std::string mapOnTileset(const std::string& floor) {
    return "<map orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='16'>"
           "<tileset firstgid='1' source='set.tsx'/>" +
           tmxLayer("Ground", {"....", "....", floor}) +
           tmxObjects("O", tmxObject("id='1' name='&lt;b&gt;owl' x='40' width='8' height='8'")) + "</map>";
}

std::string tilesetWith(const std::string& tiles) {
    return "<tileset tilewidth='16' tileheight='16'><image source='tiles.png'/>" + tiles + "</tileset>";
}

std::filesystem::path writeMap(const MapFolder& folder) {
    folder.write("set.tsx", tilesetWith(""));
    return folder.write("map.tmx", mapOnTileset("11.."));
}

/// Chooses with the keyboard, and waits for the import that follows.
bool chooseRole(QDialog& dialog, int row, const QString& role) {
    const auto* list = dialog.findChild<GuessList*>();
    QTest::keyClicks(list->itemWidget(list->topLevelItem(row), 2), role);
    const auto* import = dialog.findChild<QPushButton*>("import");
    return !import->isEnabled() && QTest::qWaitFor([&] { return import->isEnabled(); }, importPatienceMs);
}

void openMap(EditorDriver& editor, const std::filesystem::path& map,
             const std::function<void(QDialog&)>& handle = &QDialog::accept) {
    editor.chooseFile(QString::fromStdString(map.string()));
    editor.expectDialog(handle);
    editor.action("Open").trigger();
}

/// A level imported from maps/map.tmx and saved. Tile 5 is in the second row of its sheet, if that is 4 tiles wide.
std::filesystem::path writeLevelWithMap(const MapFolder& folder) {
    folder.write("maps/tiles.png", blankPng(64, 64));
    folder.write("maps/set.tsx", tilesetWith(""));
    return folder.write(
        "level.json",
        formatLevel(importMap(folder.write("maps/map.tmx", mapOnTileset("15..")), folder.path(), qtIo()).level));
}

}  // namespace

class ImportingTest : public QObject {
    Q_OBJECT

private slots:
    void theDialogShowsTheGuessesAndTakesChanges() {
        const MapFolder folder;
        const std::filesystem::path map = writeMap(folder);
        ImportDialog dialog(map, tryImport(map, {}, {}).value());
        dialog.show();
        const auto* list = dialog.findChild<GuessList*>();
        QCOMPARE(list->topLevelItem(0)->text(0), "tiles in \"Ground\"");
        QCOMPARE(list->topLevelItem(1)->text(0), "\"<b>owl\" in \"O\"");
        const QImage before = dialog.findChild<MapPicture*>()->grab().toImage();

        QVERIFY(chooseRole(dialog, 1, "G"));
        QCOMPARE((dialog.level().objects.back()).info().type, ObjectType::goal);
        QCOMPARE(list->topLevelItem(1)->text(3), "your choice");
        QVERIFY(dialog.findChild<MapPicture*>()->grab().toImage() != before);
    }

    void theDialogOffersTheLevelsOfAProject() {
        const MapFolder folder;
        const std::filesystem::path project = folder.write("world.ldtk", R"({"levels": [
            {"identifier": "Hall", "pxWid": 64, "pxHei": 64}, {"identifier": "Cave", "pxWid": 96, "pxHei": 64}]})");
        ImportDialog dialog(project, tryImport(project, {}, {}).value());
        dialog.findChild<QComboBox*>("levels")->setCurrentText("Cave");
        QTRY_COMPARE_WITH_TIMEOUT(dialog.level().settings.bounds.width, 96, importPatienceMs);
        QCOMPARE(mapOriginOf(dialog.level().settings).value().level, "Cave");
    }

    void cancellingLeavesTheOpenLevel() {
        const MapFolder folder;
        EditorDriver editor;
        const Level before = editor.document().level();
        openMap(editor, writeMap(folder), &QDialog::reject);
        QVERIFY(!editor.isExpectingDialog());
        QCOMPARE(editor.document().level(), before);
    }

    void aChangedMapIsOneUndoStepThatKeepsEditsAndChoices() {
        const MapFolder folder;
        EditorDriver editor;
        Document& document = editor.document();
        openMap(editor, writeMap(folder), [](QDialog& dialog) {
            dialog.done(chooseRole(dialog, 1, "H") ? QDialog::Accepted : QDialog::Rejected);
        });
        Object ground = *document.find("ground");
        const CellChange ladder{{0, 1}, ground.tilemap()->valueFor({CellShape::ladder})};
        ground.tilemap()->paint({&ladder, 1});
        document.apply({.text = "Add", .put = {{"ferry", TopBox{}, Platform{}}, ground}});
        const Level before = document.level();

        folder.write("map.tmx", mapOnTileset("111."));
        QTRY_VERIFY_WITH_TIMEOUT(shapesOf(*document.find("ground")) == "|H|###", importPatienceMs);
        QVERIFY(document.find("ferry"));
        QCOMPARE((*document.find("b-owl-1")).info().type, ObjectType::hazard);
        QCOMPARE(document.undoStack().count(), 2);
        document.undoStack().undo();
        QCOMPARE(document.level(), before);
    }

    void aChangedTilesetCountsToo() {
        const MapFolder folder;
        EditorDriver editor;
        openMap(editor, writeMap(folder));
        folder.write("map.tmx", mapOnTileset("112."));
        QTRY_VERIFY_WITH_TIMEOUT(shapesOf(*editor.document().find("ground")) == "||###", importPatienceMs);
        folder.write("set.tsx", tilesetWith("<tile id='1' type='Spikes'/>"));
        QTRY_VERIFY_WITH_TIMEOUT(shapesOf(*editor.document().find("ground")) == "||##^", importPatienceMs);
    }

    void aBrokenMapChangesNothingAndSaysWhy() {
        const MapFolder folder;
        EditorDriver editor;
        openMap(editor, writeMap(folder));
        const Level before = editor.document().level();
        const StatusLog status(editor);
        folder.write("map.tmx", "<map");
        QVERIFY(status.await("Not updated from the map", importPatienceMs));

        editor.answer("OK");
        editor.action("Update from Map").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(editor.lastMessage().contains("map.tmx"), importPatienceMs);
        QCOMPARE(editor.document().level(), before);

        editor.action("Stop Following the Map").trigger();
        QVERIFY(!mapOriginOf(editor.document().settings()));
        QVERIFY(!editor.action("Update from Map").isEnabled());
    }

    void aMissingImageIsNeverWrittenIntoTheLevel() {
        const MapFolder folder;
        const std::filesystem::path file = writeLevelWithMap(folder);
        const std::string before = readFile(file);
        remove(folder.path() / "maps/tiles.png");
        folder.write("maps/map.tmx", mapOnTileset("155."));
        EditorDriver editor;
        const StatusLog status(editor);
        QVERIFY(editor.window().openLevel().open(file));
        QVERIFY(status.await("\"tiles.png\" is missing", importPatienceMs));
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(file), before);

        folder.write("maps/tiles.png", blankPng(64, 64));
        QTRY_VERIFY_WITH_TIMEOUT(editor.document().find("solid@0,32+48x16"), importPatienceMs);
        QCOMPARE(*editor.document().settings().art,
                 *importMap(folder.path() / "maps/map.tmx", folder.path(), qtIo()).level.settings.art);
    }

    void aMapIsFollowedAgainWhenItsFilesComeBack_data() {
        QTest::addColumn<QString>("gone");
        QTest::newRow("the folder") << "maps";
        QTest::newRow("the tileset") << "maps/set.tsx";
    }

    void aMapIsFollowedAgainWhenItsFilesComeBack() {
        QFETCH(QString, gone);
        const MapFolder folder;
        const std::filesystem::path file = writeLevelWithMap(folder);
        folder.write("maps/map.tmx", mapOnTileset("155."));
        rename(folder.path() / gone.toStdString(), folder.path() / "away");
        EditorDriver editor;
        const StatusLog status(editor);
        QVERIFY(editor.window().openLevel().open(file));
        QVERIFY(status.await("Not updated from the map", importPatienceMs));
        rename(folder.path() / "away", folder.path() / gone.toStdString());
        QTRY_VERIFY_WITH_TIMEOUT(editor.document().find("solid@0,32+48x16"), importPatienceMs);
    }

    void savingTheRulesSparesTheMap() {
        const MapFolder folder;
        const std::filesystem::path map = writeMap(folder);
        ImportDialog dialog(map, tryImport(map, {}, {}).value());
        QVERIFY(chooseRole(dialog, 1, "G"));
        EditorDriver editor;  // to answer the dialogs
        editor.chooseFile(QString::fromStdString(map.string()));
        editor.answer("OK");
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text().contains("Save Rules")) button->click();
        QVERIFY(editor.lastMessage().contains("map.tmx: is used by"));
        QCOMPARE(readFile(map), mapOnTileset("11.."));
    }
};

LEDGE_SUITE(ImportingTest)
#include "importing_test.moc"
