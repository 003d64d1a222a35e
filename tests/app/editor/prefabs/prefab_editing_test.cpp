#include <QLineEdit>
#include <QPushButton>

#include "app/editor/prefabs/prefab_driver.h"
#include "app/editor/status_log.h"
#include "editor/canvas/membership.h"
#include "editor/checking/problem_watch.h"
#include "editor/commands/copies.h"
#include "editor/panels/form/field_row.h"
#include "editor/panels/objects/object_model.h"
#include "editor/prefabs/instance_edits.h"
#include "editor/workbench/workspace.h"
#include "fields/files.h"
#include "level/links.h"
#include "level/prefabs/members.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

class PrefabEditingTest : public QObject {
    Q_OBJECT

private slots:
    void anInstanceIsSelectedAndMovedWhole() {
        PrefabDriver editor;
        editor.drag(keyOfA, keyOfA + Vec2{32, -64});
        QCOMPARE(editor.selection().ids(), Ids{"a"});
        QCOMPARE(editor.boxOf("a/door").topLeft(), (Vec2{288, 224}));
        editor.key(Qt::Key_Left);
        QCOMPARE(editor.boxOf("a/door").left, 287);
        QVERIFY(editor.setOf("a").empty());

        editor.drag({600, 60}, {500, 150});
        QCOMPARE(editor.selection().ids(), Ids{"b"});
        editor.action("Select All").trigger();
        QCOMPARE(editor.selection().ids(), (Ids{"floor", "a", "b"}));
    }

    void aDoubleClickReachesAMemberWhoseEditIsAnOverride() {
        PrefabDriver editor;
        editor.doubleClick(keyOfA);
        QCOMPARE(editor.selection().ids(), Ids{"a/key"});
        editor.drag(keyOfA, keyOfA + Vec2{0, -128});
        QCOMPARE(editor.boxOf("a/key").top, 192);
        QCOMPARE(editor.boxOf("a/door").top, 288);
        QCOMPARE(editor.boxOf("b/key").top, 160);
        editor.click(doorOfA);
        QCOMPARE(editor.selection().ids(), Ids{"a/door"});
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.document().membersOf("a"), Ids{"a/key"});

        editor.select({"a"});
        editor.action("Revert to Prefab").trigger();
        QVERIFY(editor.setOf("a").empty());
    }

    void arrangingGoesByTheMembers() {
        PrefabDriver editor;
        editor.select({"a", "floor"});
        editor.action("Align Left Edges").trigger();
        QCOMPARE(editor.boxOf("a/key").left, 0);
        editor.select({"a"});
        editor.action("Flip Horizontally").trigger();
        QCOMPARE(editor.boxOf("a/door").left, 0);
        editor.action("Flip Horizontally").trigger();
        QVERIFY(editor.setOf("a").empty());
    }

    void theEffectOfAPowerUpIsNoPartOfItsShape() {
        PrefabDriver editor({instanceOf("a", ":power-up", {192, 352})});
        editor.select({"a", "floor"});
        editor.action("Align Left Edges").trigger();
        QCOMPARE(editor.boxOf("a/gem").left, 0);
        QCOMPARE(editor.boxOf("floor").left, 0);
    }

    void copiesKeepTheirLinksAmongThemselves() {
        PrefabDriver editor({instanceOf("a", "gate.prefab.json", {192, 352}),
                             childOf("a/door", onlyWhen("a/.key", true, {"lamp", Rect{256, 272, 16, 16}, Marker{}}))});
        editor.change("a/key", [](Object& key) { key.placement.parent = "lamp"; });
        editor.select({"a"});
        editor.action("Duplicate").trigger();
        QCOMPARE(editor.selection().ids(), (Ids{"a-2", "lamp-2"}));
        QCOMPARE(editor.object("lamp-2").placement.parent, "a-2/door");
        QVERIFY(editor.object("lamp-2").when.requirements.contains("a-2/.key"));
        QCOMPARE(editor.object("a-2/key").placement.parent, "lamp-2");
    }

    void anInstanceIsPastedIntoAnotherFolder() {
        PrefabDriver editor({instanceOf("y", "yard.prefab.json", {192, 352})});
        editor.document().apply({.text = "Delete", .remove = {"y/gate/key"}});
        Document other;
        std::filesystem::create_directory(editor.folder() / "caves");
        other.reset(smallLevel(), editor.folder() / "caves");
        for (const char* id : {"y", "y/gate", "y/deck"})
            QCOMPARE(other.apply(editToPaste(other, clipboardText(editor.document(), {id}))), std::nullopt);
        QCOMPARE(other.find("y")->instance()->source, "../yard.prefab.json");
        QCOMPARE(other.membersOf("y"), editor.document().membersOf("y"));
        QCOMPARE(other.membersOf("gate"), Ids{"gate/door"});
        QVERIFY(!other.find("deck")->isMember());
    }

    void aWireLeadsToTheInstanceOrToItsMember() {
        PrefabDriver editor(
            {instanceOf("a", "gate.prefab.json", {192, 352}), {"lever", Rect{400, 320, 32, 32}, Switch{}}});
        editor.chooseTool("wire");
        editor.drag({416, 336}, doorOfA);
        QCOMPARE(editor.menuChoices().count("Disappears"), 2);
        editor.chooseInMenu("Disappears");
        QCOMPARE(editor.object("a").when.requirements.size(), 1U);
        QVERIFY(editor.setOf("a").empty());
    }

    void theInspectorMarksAndRevertsOneOverride() {
        PrefabDriver editor;
        editor.change("a/door", [](Object& door) {
            std::get<Solid>(door.role).bounce = 50;
            door.look.color = "#ff0000";
        });
        editor.select({"a/door"});
        QCOMPARE(editor.find<FieldRow>("bounce").findChild<QLabel*>()->property("role"), QVariant("overridden"));
        QCOMPARE(editor.find<FieldRow>("lock").findChild<QLabel*>()->property("role"), QVariant("changed"));
        editor.pressButton("reset", "bounce");
        QCOMPARE(editor.roleOf<Solid>("a/door").bounce, 0);
        QCOMPARE(editor.object("a/door").look.color, "#ff0000");
    }

    void applyingChangesTheFileInOneStep() {
        PrefabDriver editor;
        editor.change("a/door", [](Object& door) { translate(door, {32, 0}); });
        editor.change("a/key", [](Object& key) { key.look.color = "#ff0000"; });
        editor.select({"a"});
        editor.pressButton("prefab", "a/door:rect");
        QCOMPARE(editor.boxOf("b/door").left, 544);
        QCOMPARE(editor.boxOf("a/door").left, 288);
        QCOMPARE(editor.setOf("a").size(), 1U);
        QCOMPARE(editor.steps(), 3);

        editor.document().undoStack().undo();
        QVERIFY(editor.prefabIn("gate.prefab.json").objects == keyAndDoor());
        QCOMPARE(editor.boxOf("b/door").left, 512);
        QCOMPARE(editor.boxOf("a/door").left, 288);
    }

    void undoLeavesAPrefabThatHasChangedSince() {
        PrefabDriver editor;
        editor.change("a/door", [](Object& door) { translate(door, {32, 0}); });
        editor.select({"a"});
        editor.action("Apply to Prefab").trigger();
        editor.write("gate.prefab.json", formatPrefab({.name = "Newer", .objects = keyAndDoor()}));
        editor.document().undoStack().undo();
        QCOMPARE(editor.prefabIn("gate.prefab.json").name, "Newer");
    }

    void applyingKeepsWhatAnInnerInstanceRemoves() {
        PrefabDriver editor(
            {instanceOf("y", "yard.prefab.json", {192, 352}), instanceOf("z", "yard.prefab.json", {448, 352})});
        editor.document().apply({.text = "Delete", .remove = {"y/gate/key", "y/deck"}});
        editor.select({"y"});
        editor.pressButton("applyAll");
        QVERIFY(editor.setOf("y").empty());
        QCOMPARE(editor.document().membersOf("z"), (Ids{"z/gate", "z/gate/door"}));
        QVERIFY(editor.prefabIn("gate.prefab.json").objects == keyAndDoor());
    }

    void applyingGoesThroughThePrefabsTab() {
        PrefabDriver editor;
        Workbench& level = editor.workbench();
        editor.change("a/door", [](Object& door) { translate(door, {32, 0}); });
        editor.select({"a/door"});
        editor.action("Edit Prefab").trigger();
        Workbench& prefab = editor.workbench();
        QVERIFY(prefab.editsPrefab());
        editor.workspace().setCurrent(level);
        editor.action("Apply to Prefab").trigger();
        QCOMPARE(editor.boxOf("b/door").left, 544);
        QVERIFY(editor.setOf("a").empty());
        QVERIFY(editor.prefabIn("gate.prefab.json").objects == keyAndDoor());
        prefab.document().undoStack().undo();
        QTRY_COMPARE(editor.boxOf("b/door").left, 512);
    }

    void aBuiltInPrefabIsSavedAsOnesOwn() {
        PrefabDriver editor({instanceOf("a", builtInPrefabs().at(0), {192, 352})});
        Document& level = editor.document();
        const Ids members = level.membersOf("a");
        editor.select({"a"});
        editor.nameThePrefab("Mine");
        editor.action("Edit Prefab").trigger();
        QCOMPARE(level.find("a")->instance()->source, "mine.prefab.json");
        QCOMPARE(level.membersOf("a"), members);
        QVERIFY(editor.workbench().editsPrefab());
    }

    void unpackingPlaysTheSame() {
        PrefabDriver editor({instanceOf("y", "yard.prefab.json", {192, 352}),
                             moving(instanceOf("a", "gate.prefab.json", {448, 352}), shuttle({32, 0}))});
        const std::vector<Vec2> run = runThrough(editor.reread());
        editor.select({"y", "a"});
        editor.action("Unpack").trigger();
        QVERIFY(editor.document().instances().empty());
        QCOMPARE(editor.object("a/key").placement.parent, "a");
        QVERIFY(runThrough(editor.reread()) == run);
        QCOMPARE(editor.steps(), 1);
    }

    void theTreeFoldsInstances() {
        PrefabDriver editor({instanceOf("y", "yard.prefab.json", {192, 352})});
        auto& model = editor.find<ObjectModel>();
        QCOMPARE(model.rowCount(), 2);
        QVERIFY(model.hasChildrenAt(model.rowOf("y")));
        editor.select({"y/gate/key"});
        QCOMPARE(model.rowCount(), 6);
        QCOMPARE(model.depthAt(model.rowOf("y/gate/key")), 2);
        QCOMPARE(model.index(model.rowOf("y/gate/key"), 0).data(), QVariant("key"));
        model.setFolded("y", true);
        QCOMPARE(model.rowCount(), 2);
    }

    void aMissingPrefabIsShownListedAndMended() {
        PrefabDriver editor({instanceOf("a", "gone.prefab.json", {192, 256}),
                             instanceOf("b", "gone.prefab.json", {448, 256}),
                             {"way", Rect{400, 320, 16, 32}, Portal{"a/door"}}});
        const ProblemWatch watch(editor.document());
        QTRY_VERIFY(!watch.problems().empty());
        QCOMPARE(watch.problems().front().object, "a");
        QVERIFY(toQString(watch.problems().front().message).contains("gone.prefab.json"));
        editor.select({"way"});
        editor.canvas().viewport()->grab();  // its wire leads nowhere
        editor.action("Copy").trigger();

        editor.click({180, 220});
        QCOMPARE(editor.selection().ids(), Ids{"a"});
        QVERIFY(editor.find<QLabel>("fault").text().contains("gone.prefab.json"));
        editor.answer("OK");
        editor.action("Unpack").trigger();
        QCOMPARE(editor.steps(), 0);
        editor.chooseFile(fromPath(editor.folder() / "gate.prefab.json"));
        editor.action("Choose Prefab File").trigger();
        QVERIFY(editor.document().prefabFaults().empty());
        QCOMPARE(editor.roleOf<Portal>("way").to, "a/door");
    }
};

LEDGE_SUITE(PrefabEditingTest)
#include "prefab_editing_test.moc"
