#include <QDockWidget>
#include <QRandomGenerator>
#include <QStatusBar>
#include <QTest>
#include <set>

#include "app/editor/editor_driver.h"
#include "editor/panels/objects/elided_id.h"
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

/// The rows that a tree should have under that parent.
void appendRowsUnder(const std::string& parent, const Document& document, const std::set<std::string>& folded,
                     Ids& rows) {
    Ids children;
    document.forEachObject([&](const Object& object) {
        if (object.placement.parent == parent) children.insert(children.begin(), object.id);
    });
    for (const std::string& id : children) {
        rows.push_back(id);
        if (!folded.contains(id) && !document.childrenOf(id).empty()) appendRowsUnder(id, document, folded, rows);
    }
}

void clickRow(EditorDriver& editor, const std::string& id, Qt::KeyboardModifiers modifiers = {}, int column = 0) {
    editor.find<QDockWidget>("dock.objects").raise();
    editor.settle();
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

    void childrenAreUnderTheirParentAndFold() {
        Level level = listedLevel();
        level.objects.insert(level.objects.begin(), childOf("spikes", {"coin", Rect{0, -90, 8, 8}, Pickup{}}));
        level.objects.push_back(childOf("ferry", {"spikes", Rect{0, -60, 8, 8}, Hazard{}}));
        EditorDriver editor(level);
        const Ids open{"wall", "wheel", "ferry", "spikes", "coin", "ground"};
        QCOMPARE(listedIds(editor), open);
        QCOMPARE(editor.find<ObjectModel>().depthAt(4), 2);

        clickRow(editor, "coin");
        for (int press = 0; press < 4; ++press) editor.key(Qt::Key_Left);
        QCOMPARE(listedIds(editor), (Ids{"wall", "wheel", "ferry", "ground"}));
        QCOMPARE(editor.selection().ids(), Ids{"ferry"});
        const auto& view = editor.find<ObjectRows>();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {8, view.rowViewportPosition(2) + 10});
        QCOMPARE(listedIds(editor), (Ids{"wall", "wheel", "ferry", "spikes", "ground"}));
        editor.selection().set({"coin"});
        QCOMPARE(listedIds(editor), open);
        QVERIFY(editor.document().level() == level);
    }

    void anIdKeepsTheEndThatTellsMost_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("neighbour");
        QTest::addColumn<QString>("kept");
        QTest::newRow("alone") << "castle-drawbridge-over-the-moat"
                               << "wall"
                               << "castle";
        QTest::newRow("numbered") << "moving-platform-over-the-moat-12"
                                  << "wall"
                                  << "moat-12";
        QTest::newRow("same start") << "moving-platform-over-the-moat"
                                    << "moving-platform-over-the-pit"
                                    << "moat";
        QTest::newRow("same end") << "red-door-of-the-great-hall-1"
                                  << "blue-door-of-the-great-hall-1"
                                  << "red-";
        QTest::newRow("same ends") << "door-of-the-castle-red-in-the-great-hall"
                                   << "door-of-the-castle-blue-in-the-great-hall"
                                   << "red";
    }

    void anIdKeepsTheEndThatTellsMost() {
        QFETCH(QString, id);
        QFETCH(QString, neighbour);
        QFETCH(QString, kept);
        const QFontMetrics metrics{QFont()};
        const int width = metrics.horizontalAdvance("twelve-signs");
        const QString shown = elidedId(id, {neighbour}, metrics, width);
        QVERIFY2(shown.contains(kept) && metrics.horizontalAdvance(shown) <= width, qPrintable(shown));
    }

    void followsAnyEdit() {
        Document document;
        document.reset(listedLevel(), {});
        ObjectModel model(document, nullptr);
        std::set<std::string> folded;
        connect(&document, &Document::changed, &model, [&](const Change& change) {
            if (change.renamed && folded.contains(change.renamed->from)) folded.insert(change.renamed->to);
            for (const std::string& id : change.removed) folded.erase(id);
        });
        QRandomGenerator random(7);
        const auto anyId = [&] {
            Ids all;
            document.forEachObject([&](const Object& object) { all.push_back(object.id); });
            return all[random.bounded(static_cast<int>(all.size()))];
        };
        for (int step = 0; step < 600; ++step) {
            const std::string id = anyId();
            const int choice = random.bounded(11);
            Edit edit{"Edit"};
            for (const std::string& added : document.freshIds(Ids(choice == 0 ? 1 + 70 * (step % 20 == 0) : 0, "new")))
                edit.put.push_back(childOf(step % 3 == 0 ? "" : id, solid(added, Rect{0, 200, 8, 8})));
            if (choice == 1 && document.objectCount() > 4) edit.remove = {id};
            if (choice == 7 || choice == 8) edit.put = {childOf(step % 4 == 0 ? "" : anyId(), *document.find(id))};
            document.apply(edit);  // which refuses a ring
            if (choice == 2) document.sendToBack({id});
            if (choice == 3) document.bringToFront({id});
            if (choice == 4) document.rename(id, document.freshId("named"));
            if (choice == 5) document.undoStack().undo();
            if (choice == 6) document.undoStack().redo();
            if (choice == 9) model.setFolded(id, folded.erase(id) == 0 && folded.insert(id).second);

            Ids expected;
            appendRowsUnder("", document, folded, expected);
            Ids listed;
            for (int row = 0; row < model.rowCount(); ++row) listed.push_back(model.idAt(row));
            QCOMPARE(listed, expected);
        }
    }
};

LEDGE_SUITE(ObjectsPanelTest)

}  // namespace ledge::test

#include "objects_panel_test.moc"
