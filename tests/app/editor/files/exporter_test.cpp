#include <QDesktopServices>
#include <QTest>
#include <QUrl>
#include <ledge/game.h>

#include "app/editor/project/project_driver.h"
#include "app/exporting/web_pages.h"
#include "sim/game.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

class ExporterTest : public QObject {
    Q_OBJECT

    QString opened_;

    static void openThreeLevels(ProjectDriver& game) {
        for (const char* level : {"a.json", "b.json", "c.json"}) game.files.write(level, smallLevel());
        game.open({"a.json", "b.json", "c.json"});
    }
    static std::size_t levelAfterFirst(const std::string& bundle) {
        return sim::parseGameInMemory(bundle, "").entranceFrom(0, sim::bodyIdOf("goal")).value().level;
    }

public slots:
    void noteOpened(const QUrl& url) { opened_ = url.toLocalFile(); }

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "noteOpened"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void theWholeGameGoesToTheWebWithUnsavedEditsAndAgainWithNoDialog() {
        const SmallWebPage page;
        ProjectDriver game;
        openThreeLevels(game);
        game.setGoal({.to = "c.json"});
        const auto file = game.files / "my #1.html";
        game.editor.answer("Whole Game");
        game.editor.chooseFile(fromPath(file));
        game.editor.answer("Play in Browser");
        game.editor.action("Export for the Web").trigger();
        QCOMPARE(opened_, fromPath(file));
        QCOMPARE(levelAfterFirst(SmallWebPage::bundleIn(file)), 2U);
        QCOMPARE(game.storedLink("a.json"), "");

        game.setGoal({.to = "b.json"});
        game.editor.action("Export Again").trigger();
        QCOMPARE(levelAfterFirst(SmallWebPage::bundleIn(file)), 1U);
    }

    void oneLevelOfAProjectBecomesABundle() {
        ProjectDriver game;
        openThreeLevels(game);
        game.editor.answer("This Level");
        game.editor.chooseFile(fromPath(game.files / "one.ledge"));
        game.editor.answer("Open Folder");
        game.editor.action("Bundle for Game Engines").trigger();
        QCOMPARE(opened_, fromPath(game.files.folder()));
        QCOMPARE(Game::load(game.files / "one.ledge").levels(), std::vector<std::string>{"a.json"});
    }

    void aBrokenLinkStopsIt() {
        ProjectDriver game;
        openThreeLevels(game);
        game.setGoal({.to = "nowhere.json"});
        game.editor.answer("Whole Game");
        game.editor.chooseFile(fromPath(game.files / "all.ledge"));
        game.editor.answer("OK");
        game.editor.action("Bundle for Game Engines").trigger();
        QVERIFY(game.editor.lastMessage().contains("nowhere.json"));
        QVERIFY(!exists(game.files / "all.ledge"));
    }

    void aMissingWebPlayerIsExplainedBeforeAnythingIsAsked() {
        const SmallWebPage page;
        remove(page.file());
        EditorDriver editor;
        editor.answer("OK");
        editor.action("Export for the Web").trigger();
        QVERIFY(editor.lastMessage().contains("./dev web"));
    }
};

LEDGE_SUITE(ExporterTest)
#include "exporter_test.moc"
