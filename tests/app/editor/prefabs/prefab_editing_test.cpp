#include <QLineEdit>
#include <QPushButton>

#include "app/editor/prefabs/prefab_files.h"
#include "app/editor/status_log.h"
#include "editor/canvas/membership.h"
#include "editor/checking/problem_watch.h"
#include "editor/commands/copies.h"
#include "editor/panels/form/field_row.h"
#include "editor/panels/objects/object_model.h"
#include "editor/prefabs/instance_edits.h"
#include "editor/prefabs/make_prefab.h"
#include "editor/workbench/workspace.h"
#include "fields/files.h"
#include "level/links.h"
#include "level/prefabs/members.h"
#include "sim/step.h"
#include "support/dice.h"
#include "support/random_levels.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

namespace {

constexpr Vec2 keyOfA{136, 328};
constexpr Vec2 doorOfA{264, 320};

/// The editor on a level in a folder with the sample prefabs. Unless told otherwise it holds the gates "a" and "b".
class PrefabDriver : private Scratch, public CanvasDriver {
public:
    using Scratch::folder;
    using Scratch::write;

    explicit PrefabDriver(std::vector<Object> objects = {instanceOf("a", "gate.prefab.json", {192, 352}),
                                                         instanceOf("b", "gate.prefab.json", {448, 192})}) {
        writeSamplePrefabs(*this);
        document().reset(smallLevel(std::move(objects)), folder());
        canvas().setZoom(1);
        canvas().panBy(canvas().toPixel({-24, -8}).toPoint());
    }

    void select(Ids ids) {
        selection().set(std::move(ids));
        settle();
    }

    void change(const std::string& id, FunctionRef<void(Object&)> edit) {
        Object changed = object(id);
        edit(changed);
        QCOMPARE(document().apply({"Change", {changed}}), std::nullopt);
    }

    void pressButton(const QString& name, const QString& within = "instance") {
        settle();
        find<QWidget>(within).findChild<QAbstractButton*>(name)->click();
        settle();
    }

    void nameThePrefab(const QString& name) {
        expectDialog([name](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText(name);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
    }

    const Members& setOf(const std::string& id) { return roleOf<Instance>(id).set; }
    Prefab prefabIn(const std::string& file) { return parsePrefab(readFile(folder() / file), file); }
    /// The level as a game would read it.
    Level reread() { return parseLevel(text(), folder() / "level.json"); }
};

/// Where the hero is on each tick of running to the right.
std::vector<Vec2> runThrough(const Level& level) {
    const sim::World world(level);
    sim::State state = sim::start(world);
    std::vector<Vec2> places;
    for (int tick = 0; tick < 180; ++tick) {
        sim::step(world, state, buttonsOf("right"));
        places.push_back(state.hero.feet);
    }
    return places;
}

/// Unpacked, and with the ids that its objects had before they were members. The simulation breaks ties by id, and a
/// crowded level has ties.
Level withOldIds(Level level) {
    unpackInstances(level.objects);
    for (Object& object : level.objects) {
        object.id = lastPartOf(object.id);
        rewriteLinks(object, [](std::string_view, std::string& id) { id = lastPartOf(id); });
    }
    return level;
}

/// About a third of the level's own objects, and at least one.
Ids someOf(const Document& document, Dice& dice) {
    Ids ids;
    document.forEachObject([&](const Object& object) {
        if (!object.isMember() && (ids.empty() || dice.oneIn(3))) ids.push_back(object.id);
    });
    return ids;
}

}  // namespace

class PrefabEditingTest : public QObject {
    Q_OBJECT

private slots:
    void makePrefabIsOneStepAndPlaysTheSame() {
        PrefabDriver editor({{"key", Rect{96.1, 330, 16, 16}, with(Pickup{}, &Pickup::counter, "key")},
                             with(solid("door", Rect{160, 256, 16, 96}), &Solid::lock, "key"),
                             childOf("door", {"flag", Rect{160, 240, 16, 16}, Marker{}}),
                             {"way", Rect{240, 320, 16, 32}, Portal{"flag"}}});
        const std::string before = editor.text();
        const std::vector<Vec2> run = runThrough(editor.reread());
        editor.select({"key", "door"});
        editor.nameThePrefab("Key & Door");
        editor.key(Qt::Key_K, Qt::ControlModifier);

        QCOMPARE(editor.selection().ids(), Ids{"key-door"});
        QCOMPARE(editor.document().membersOf("key-door"), (Ids{"key-door/key", "key-door/door", "key-door/flag"}));
        QCOMPARE(editor.roleOf<Portal>("way").to, "key-door/flag");
        QCOMPARE(editor.roleOf<Solid>("key-door/door").lock, "key-door/.key");
        QCOMPARE(editor.document().inDrawOrder({"way", "key-door"}), (Ids{"key-door", "way"}));
        QCOMPARE(editor.prefabIn("key-door.prefab.json").name, "Key & Door");
        QVERIFY(runThrough(editor.reread()) == run);
        QCOMPARE(editor.steps(), 1);
        editor.undo();
        QCOMPARE(editor.text(), before);
    }

    void anyPartOfAnyLevelCanBeMadeAPrefabCopiedAndUnpacked_data() {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 20; ++seed) QTest::addRow("seed %u", seed) << seed;
    }

    void anyPartOfAnyLevelCanBeMadeAPrefabCopiedAndUnpacked() {
        QFETCH(unsigned, seed);
        const Scratch scratch;
        Dice dice(seed);
        Document document;
        document.reset(randomLevel(seed, 12), scratch.folder());
        const auto reread = [&] { return parseLevel(formatLevel(document.level()), scratch / "level.json"); };
        const std::vector<Vec2> run = runThrough(reread());
        for (const char* file : {"inner.prefab.json", "outer.prefab.json"}) {
            const MadePrefab made = makePrefab(document, {someOf(document, dice), "", scratch / file});
            scratch.write(file, formatPrefab(made.prefab));
            QCOMPARE(document.apply(made.edit).value_or(""), "");
            QVERIFY(runThrough(withOldIds(reread())) == run);
        }
        QCOMPARE(document.apply(editToUnpack(document, document.instances())).value_or(""), "");
        QVERIFY(runThrough(withOldIds(reread())) == run);
        document.undoStack().undo();

        QCOMPARE(document.apply(editToPaste(document, clipboardText(document, document.instances()))).value_or(""), "");
        QCOMPARE(errorOf(reread), "");
    }

    void aPrefabTakesItsClocksAndPathsButNoSharedCounter() {
        Object block = onlyWhen("beat", true, onlyWhen("on", true, solid("block", Rect{64, 64, 32, 32})));
        block.look.image = "art/block.png";
        PrefabDriver editor({platform("ferry", {96, 96}, shuttle({64, 0})), childOf("ferry", block),
                             childOf("ferry", {"lever", Rect{96, 64, 16, 32}, Switch{{"ferry"}, "on"}}),
                             onlyWhen("on", true, solid("other", Rect{300, 64, 32, 32}))});
        LevelSettings settings = editor.document().settings();
        settings.clocks = {{"beat", {}}, {"unread", {}}};
        editor.document().apply({.text = "Clocks", .settings = settings});

        const MadePrefab made =
            makePrefab(editor.document(), {{"block", "lever"}, "", editor.folder() / "sub/x.prefab.json"});
        QCOMPARE(made.prefab.clocks.size(), 1U);
        QCOMPARE(made.prefab.objects[0].look.image, "../art/block.png");
        QVERIFY(!made.prefab.objects[0].hasParent());
        QCOMPARE(made.edit.put.front().placement.parent, "ferry");
        QVERIFY(std::get<Switch>(made.prefab.objects[1].role) == (Switch{{"ferry"}, "on"}));
    }

    void whatNamedAnInstanceFollowsItIntoAPrefab() {
        PrefabDriver editor({instanceOf("a", "gate.prefab.json", {192, 352}),
                             onlyWhen("a/.key", true, {"way", Rect{400, 320, 16, 32}, Portal{"a/door"}})});
        editor.select({"a"});
        editor.nameThePrefab("outer");
        editor.action("Make Prefab").trigger();
        QCOMPARE(editor.roleOf<Portal>("way").to, "outer/a/door");
        QVERIFY(editor.object("way").when.requirements.contains(editor.roleOf<Pickup>("outer/a/key").counter));
    }

    void selectedCellsBecomeAPrefab() {
        PrefabDriver editor(std::vector<Object>{});
        editor.action("Paint").trigger();
        editor.drag({100, 100}, {200, 100});
        const Object& terrain = *editor.document().firstTerrain();
        const Tilemap cells = *terrain.tilemap();
        Tilemap rest = cells;
        rest.setCells({});
        editor.workbench().editContext().selectCells({{terrain.id, cells, rest}});
        editor.nameThePrefab("ledge");
        editor.action("Make Prefab").trigger();
        QCOMPARE(editor.document().firstTerrain()->memberOf, "ledge");
        QCOMPARE(editor.steps(), 2);
    }

    void makePrefabReplacesNoFile() {
        PrefabDriver editor;
        editor.select({"floor"});
        editor.expectDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText("Gate");
            QTest::keyClick(&dialog, Qt::Key_Return);
            const bool isStillOpen = dialog.isVisible();
            dialog.reject();
            QVERIFY(isStillOpen);
        });
        editor.action("Make Prefab").trigger();
        QVERIFY(editor.prefabIn("gate.prefab.json").objects == keyAndDoor());
        QCOMPARE(editor.steps(), 0);
    }

    void makePrefabDoesNotTakeTheNameOfAnOpenOneWhoseFileHasGone() {
        PrefabDriver editor;
        const std::filesystem::path file = editor.folder() / "gate.prefab.json";
        QVERIFY(editor.workbench().workspace().open(file, Workspace::Show::behind));
        std::filesystem::remove(file);
        editor.select({"floor"});
        editor.nameThePrefab("gate");
        editor.answer("OK");
        editor.action("Make Prefab").trigger();
        QVERIFY(!std::filesystem::exists(file));
        QCOMPARE(editor.steps(), 0);
    }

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

    void aMemberCannotBeMadeAPrefabAndIsToldWhy() {
        PrefabDriver editor;
        const StatusLog status(editor);
        editor.select({"a/key"});
        editor.action("Make Prefab").trigger();
        QVERIFY(status.await("unpack it first", 5000));
    }
};

LEDGE_SUITE(PrefabEditingTest)
#include "prefab_editing_test.moc"
