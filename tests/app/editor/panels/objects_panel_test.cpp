#include <QRandomGenerator>
#include <QStatusBar>
#include <QTest>

#include "app/editor/editor_driver.h"
#include "editor/panels/objects/object_rows.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace ledge::test {
namespace {

Level listedLevel() {
    return sceneOf({ground(), platform("ferry", {0, -50}, shuttle({100, 0})),
                    platform("wheel", {0, -200}, Ellipse{{40, 40}}), solid("wall", Rect{200, -100, 20, 100})});
}

Ids listedIds(EditorDriver& editor) {
    const auto& model = editor.find<ObjectModel>();
    Ids ids;
    for (int row = 0; row < model.rowCount(); ++row) ids.push_back(model.idAt(row));
    return ids;
}

void clickRow(EditorDriver& editor, const std::string& id, Qt::KeyboardModifiers modifiers = {}, int column = 0) {
    const auto& view = editor.find<ObjectRows>();
    const auto& model = editor.find<ObjectModel>();
    const QPoint cell = view.visualRect(model.index(model.rowOf(id), column)).center();
    QTest::mouseClick(editor.window().windowHandle(), Qt::LeftButton, modifiers,
                      view.viewport()->mapTo(&editor.window(), cell));
}

}  // namespace

class ObjectsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void clicksAndArrowsSelect() {
        EditorDriver editor(listedLevel());
        clickRow(editor, "wall");
        clickRow(editor, "ferry", Qt::ShiftModifier);
        QCOMPARE(editor.selection().ids(), (Ids{"wall", "wheel", "ferry"}));
        clickRow(editor, "wheel", Qt::ControlModifier);
        QCOMPARE(editor.selection().ids(), (Ids{"wall", "ferry"}));
        editor.key(Qt::Key_Down);
        QCOMPARE(editor.selection().ids(), Ids{"ferry"});
        QVERIFY(editor.document().level() == listedLevel());
        editor.key(Qt::Key_Delete);
        QCOMPARE(listedIds(editor), (Ids{"wall", "wheel", "ground"}));
    }

    void filterMatchesIdsTypesAndKinds() {
        EditorDriver editor(listedLevel());
        editor.key(Qt::Key_F, Qt::ControlModifier);
        editor.type("PLATFORM");
        QCOMPARE(listedIds(editor), (Ids{"wheel", "ferry"}));
        editor.type(" ellipse");
        editor.key(Qt::Key_Return);
        QCOMPARE(editor.selection().ids(), Ids{"wheel"});
    }

    void renames() {
        EditorDriver editor(listedLevel());
        clickRow(editor, "ferry");
        for (const char* name : {"raft", "wall"}) {
            editor.key(Qt::Key_F2);
            editor.type(name);
            editor.key(Qt::Key_Return);
            QCOMPARE(listedIds(editor), (Ids{"wall", "wheel", "raft", "ground"}));
        }
        QVERIFY(editor.window().statusBar()->currentMessage().contains("wall"));
        QCOMPARE(editor.selection().ids(), Ids{"raft"});
    }

    void hidesAndLocks() {
        EditorDriver editor(listedLevel());
        editor.selection().set({"ferry", "wheel"});
        clickRow(editor, "wall", {}, ObjectModel::lockedColumn);
        QVERIFY(editor.document().isLocked("wall") && !editor.document().isLocked("ferry"));
        clickRow(editor, "ferry", {}, ObjectModel::shownColumn);
        QVERIFY(editor.document().isHidden("ferry") && editor.document().isHidden("wheel"));
        clickRow(editor, "wall", {}, ObjectModel::lockedColumn);
        QVERIFY(!editor.document().isLocked("wall"));
    }

    void followsAnyEdit() {
        EditorDriver editor(listedLevel());
        Document& document = editor.document();
        QRandomGenerator random(7);
        for (int step = 0; step < 300; ++step) {
            const Ids listed = listedIds(editor);
            const Ids some = listed.empty() ? Ids() : Ids{listed[random.bounded(static_cast<int>(listed.size()))]};
            const int choice = random.bounded(7);
            Edit edit{"Edit"};
            for (const std::string& id : document.freshIds(Ids(choice == 0 ? 1 + 70 * (step % 8 == 0) : 0, "new")))
                edit.put.push_back(solid(id, Rect{0, 200, 8, 8}));
            if (choice == 1) edit.remove = some;
            document.apply(edit);
            if (choice == 2) document.sendToBack(some);
            if (choice == 3) document.bringToFront(some);
            if (choice == 4 && !some.empty()) document.rename(some[0], document.freshId("named"));
            if (choice == 5) document.undoStack().undo();
            if (choice == 6) document.undoStack().redo();

            Ids expected;
            document.forEachObject([&](const Object& object) { expected.insert(expected.begin(), object.id); });
            QCOMPARE(listedIds(editor), expected);
        }
    }
};

LEDGE_SUITE(ObjectsPanelTest)

}  // namespace ledge::test

#include "objects_panel_test.moc"
