#include "app/editor/prefabs/prefab_driver.h"
#include "app/editor/status_log.h"
#include "editor/canvas/membership.h"
#include "editor/commands/copies.h"
#include "editor/prefabs/instance_edits.h"
#include "editor/prefabs/make_prefab.h"
#include "editor/workbench/workspace.h"
#include "level/links.h"
#include "level/prefabs/members.h"
#include "support/dice.h"
#include "support/random_levels.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

namespace {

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

class MakePrefabTest : public QObject {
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

    void aMemberCannotBeMadeAPrefabAndIsToldWhy() {
        PrefabDriver editor;
        const StatusLog status(editor);
        editor.select({"a/key"});
        editor.action("Make Prefab").trigger();
        QVERIFY(status.await("unpack it first", 5000));
    }
};

LEDGE_SUITE(MakePrefabTest)
#include "make_prefab_test.moc"
