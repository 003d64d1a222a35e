#include <QApplication>
#include <QClipboard>
#include <QStatusBar>

#include "app/editor/canvas_driver.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class LevelVersionTest : public QObject {
    Q_OBJECT

    /// To version 1, `when` is the game's own key.
    static Level oldLevel() {
        Level level =
            smallLevel({{.id = "sign", .shape = Rect{96, 96, 32, 32}, .role = Marker{}, .unknown = {{"when", "dusk"}}},
                        {"saw", Rect{224, 96, 32, 32}, Hazard{}},
                        platform("ferry", {400, 224}, shuttle({96, 0}))});
        level.settings.version = 1;
        return level;
    }

    static void open(CanvasDriver& editor, Level level) {
        editor.document().reset(std::move(level), {});
        editor.canvas().setZoom(1);
    }

    static int versionIn(CanvasDriver& editor) { return parseLevel(editor.text(), "saved.json").settings.version; }

    static void copy(CanvasDriver& editor, const std::string& id) {
        editor.selection().set({id});
        editor.key(Qt::Key_C, Qt::ControlModifier);
    }

private slots:
    void aNewLevelIsVersion2() { QCOMPARE(EditorDriver().document().settings().version, 2); }

    void anOldLevelKeepsItsVersionThroughOldEdits() {
        CanvasDriver editor;
        open(editor, oldLevel());
        editor.drag({112, 112}, {112, 176});
        editor.drag({240, 112}, {400, 208});
        QCOMPARE(editor.object("saw").placement.parent, "ferry");
        QCOMPARE(editor.steps(), 2);
        QCOMPARE(versionIn(editor), 1);
        QCOMPARE(editor.object("sign").unknown, (Members{{"when", "dusk"}}));
    }

    void theFirstEditThatNeedsItRaisesItInTheSameStep() {
        CanvasDriver editor;
        open(editor, oldLevel());
        const std::string before = editor.text();
        editor.selection().set({"sign"});
        editor.key(Qt::Key_C);
        editor.drag({112, 112}, {176, 176});

        QCOMPARE(versionIn(editor), 2);
        QCOMPARE(editor.object("sign").properties, (Members{{"when", "dusk"}}));
        QVERIFY(editor.object("sign").unknown.empty());
        QVERIFY(editor.window().statusBar()->currentMessage().contains("version 2"));
        QCOMPARE(editor.steps(), 1);
        editor.undo();
        QCOMPARE(editor.text(), before);
    }

    void aParentThatIsNoPlatformRaisesItForEveryObject() {
        CanvasDriver editor;
        open(editor, oldLevel());
        editor.selection().set({"saw", "floor"});
        editor.key(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(versionIn(editor), 2);
        QCOMPARE(editor.object("sign").properties, (Members{{"when", "dusk"}}));
    }

    void aStrokeThatOnlyPassesOverAnAttachmentLeavesItOld() {
        CanvasDriver editor;
        open(editor, oldLevel());
        editor.key(Qt::Key_R);
        editor.mouseDown({368, 192});
        editor.hover({400, 224});
        QCOMPARE(versionIn(editor), 2);
        editor.mouseUp({560, 128});
        QCOMPARE(versionIn(editor), 1);
        QCOMPARE(editor.steps(), 1);
    }

    void anOldKeyPastedIntoANewLevelBecomesAProperty() {
        CanvasDriver editor;
        open(editor, oldLevel());
        copy(editor, "sign");
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.object("sign-2").unknown, (Members{{"when", "dusk"}}));

        open(editor, smallLevel());
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.object("sign").properties, (Members{{"when", "dusk"}}));
    }

    void pastingRaisesAnOldLevelOnlyIfItMustAndBringsTheClocks() {
        Level blinking =
            smallLevel({with(solid("beat-block", Rect{0, 0, 32, 32}), &Object::when, Condition{{{"beat", true}}})});
        blinking.settings.clocks = {{"beat", {.period = 3}}, {"other", {}}};
        for (const auto& [id, version] : {std::pair("floor", 1), std::pair("beat-block", 2)}) {
            CanvasDriver editor;
            open(editor, blinking);
            copy(editor, id);
            open(editor, oldLevel());
            editor.key(Qt::Key_V, Qt::ControlModifier);
            QCOMPARE(editor.steps(), 1);
            QCOMPARE(versionIn(editor), version);
            QCOMPARE(editor.document().settings().clocks.size(), version == 2 ? 1U : 0U);
        }
    }

    void noEditLetsAnObjectWriteAClock() {
        Document document;
        document.reset(smallLevel({{"lever", Rect{0, 0, 16, 16}, Switch{.counter = "red"}}}), {});
        LevelSettings settings = document.settings();
        settings.clocks = {{"red", {}}};
        QVERIFY(document.apply({.text = "Clock", .settings = settings}).value_or("").contains("lever"));
        settings.clocks = {{"beat", {}}};
        QVERIFY(!document.apply({.text = "Clock", .settings = settings}));
        QVERIFY(document.apply({"Wire", {{"lever", Rect{0, 0, 16, 16}, Switch{.counter = "beat"}}}})
                    .value_or("")
                    .contains("clock"));
    }
};

LEDGE_SUITE(LevelVersionTest)
#include "level_version_test.moc"
