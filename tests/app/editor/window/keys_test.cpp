#include "app/editor/panels/form_driver.h"
#include "app/view/real_keys.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace ledge::test {

/// Who gets a key, the game or the editor, and on which layouts.
class KeysTest : public QObject {
    Q_OBJECT

    static Level levelWithAWall() { return sceneOf({ground(), solid("wall", Rect{300, -64, 32, 64})}); }

    static void playWithTheWallSelected(FormDriver& editor) {
        editor.select({"wall"});
        editor.key(Qt::Key_F5);
    }

private slots:
    void aHeldGameKeyIsNoShortcutWithCtrl_data() {
        QTest::addColumn<UsPlace>("place");
        QTest::addColumn<QChar>("letter");
        QTest::newRow("D, which would duplicate") << UsPlace::d << QChar(u'd');
        QTest::newRow("A, which would select all") << UsPlace::a << QChar(u'a');
        QTest::newRow("X, which would cut") << UsPlace::x << QChar(u'x');
        QTest::newRow("French jump, which would undo") << UsPlace::w << QChar(u'z');
        QTest::newRow("Russian right, which would duplicate") << UsPlace::d << QChar(u'в');
    }

    void aHeldGameKeyIsNoShortcutWithCtrl() {
        QFETCH(UsPlace, place);
        QFETCH(QChar, letter);
        FormDriver editor(levelWithAWall());
        editor.document().apply({"Add", {solid("step", Rect{400, -16, 32, 16})}});
        playWithTheWallSelected(editor);
        const RealKey held(place, letter);
        held.press();
        held.repeat(Qt::ControlModifier);
        QCOMPARE(editor.document().undoStack().index(), 1);
        QCOMPARE(editor.selection().ids(), Ids{"wall"});

        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.document().level() == levelWithAWall());
        for (int tick = 0; tick < 2; ++tick) QVERIFY(editor.window().preview().takeButtons() != Buttons{});
    }

    void aHeldGameKeyDoesNothingOncePlayEnds() {
        for (const RealKey& held : {RealKey(UsPlace::x, u'x'), RealKey(UsPlace::up, Qt::Key_Up)}) {
            FormDriver editor(levelWithAWall());
            playWithTheWallSelected(editor);
            const auto isUntouched = [&] {
                return editor.action("Select").isChecked() && editor.document().undoStack().isClean();
            };
            held.press();
            editor.clickOn(editor.find<QToolButton>("playButton"));
            held.repeat();
            QVERIFY(isUntouched());
            held.release();
            held.tap();
            QVERIFY(!isUntouched());
        }
    }

    void aHeldGameKeyTypesNothing() {
        FormDriver editor(levelWithAWall());
        playWithTheWallSelected(editor);
        const RealKey held(UsPlace::d, u'd');
        held.press();
        editor.clickOn(editor.control("bounce"));
        held.repeat();
        QVERIFY(editor.control("bounce").hasFocus() && !editor.control("bounce").isModified());
    }

    void aGameKeyPressedAfterCtrlIsAShortcut() {
        FormDriver editor(levelWithAWall());
        playWithTheWallSelected(editor);
        const RealKey key(UsPlace::d, u'd');
        key.tap();
        key.tap(Qt::ControlModifier);
        QCOMPARE(editor.document().undoStack().undoText(), "Duplicate");
    }

    void shortcutsGoByPlaceWhereTheLettersAreNotLatin() {
        FormDriver editor(levelWithAWall());
        editor.select({"wall"});
        RealKey(UsPlace::d, u'в').tap(Qt::ControlModifier);
        QCOMPARE(editor.document().objectCount(), 3U);
        RealKey(UsPlace::z, u'я').tap(Qt::ControlModifier);
        QCOMPARE(editor.document().objectCount(), 2U);
        RealKey(UsPlace::z, u'ζ').tap(Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.document().objectCount(), 3U);
        RealKey(UsPlace::p, u'з').tap();
        QVERIFY(editor.action("Path").isChecked());
    }

    void shortcutsGoByLetterWhereTheLettersAreLatin() {
        FormDriver editor(levelWithAWall());
        RealKey(UsPlace::r, u'p').tap();
        QVERIFY(editor.action("Path").isChecked());
        RealKey(UsPlace::x, u'é').tap();
        QVERIFY(editor.action("Path").isChecked());
    }

    void aTextBoxTakesOtherLettersAndItsOwnShortcuts() {
        FormDriver editor(levelWithAWall());
        TextBox& name = editor.control("name");
        editor.typeInto(name, "x");
        RealKey(UsPlace::a, u'ф').tap(Qt::ControlModifier);
        RealKey(UsPlace::p, u'з').tap();
        QCOMPARE(name.text(), "з");
        QVERIFY(editor.action("Select").isChecked() && editor.selection().ids().empty());
    }

    void aRussianGameKeyComesUpAgain() {
        FormDriver editor(levelWithAWall());
        playWithTheWallSelected(editor);
        RealKey(UsPlace::d, u'в').tap();
        for (const bool held : {true, false}) QCOMPARE(editor.window().preview().takeButtons().right, held);
    }
};

LEDGE_SUITE(KeysTest)

}  // namespace ledge::test

#include "keys_test.moc"
