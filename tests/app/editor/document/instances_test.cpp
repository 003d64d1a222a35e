#include <QTest>

#include "editor/document/document.h"
#include "editor/document/wires.h"
#include "fields/json.h"
#include "level/level_file.h"
#include "level/prefabs/members.h"
#include "level/prefabs/prefab_library.h"
#include "support/dice.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class InstancesTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    Document document_;
    QUndoStack& stack_ = document_.undoStack();
    std::string saved_;

    static Object instance(const std::string& id, const std::string& source, Vec2 at) {
        return {id, at, Instance{source}};
    }

    static Prefab lift() {
        return {.objects = {platform("deck", {}, shuttle({0, -80}, 50, Start::onSwitch)),
                            {"plate", Rect{20, 0, 8, 8}, Switch{{"deck"}, ".on"}},
                            childOf("deck", onlyWhen(".on", false, solid("gate", Rect{40, 0, 8, 8})))}};
    }

    void changeLift(const Prefab& prefab) {
        scratch_.write("lift.json", formatPrefab(prefab));
        document_.prefabs()->refresh();
        document_.reloadPrefabs();
    }

    Edit move(const std::string& id, Vec2 by) const {
        Object object = *document_.find(id);
        translate(object, by);
        return {"Move", {object}};
    }

    Vec2 placeOf(const std::string& id) const { return anchorOf(document_.find(id)->shape); }
    Value setOf(const std::string& id) const { return document_.find(id)->instance()->set; }
    const Ids& targetsOfLever() const { return std::get<Switch>(document_.find("lever")->role).targets; }

    Edit unpack(const std::string& id) const {
        Edit edit{"Unpack", {}, {id}};
        for (const std::string& member : document_.membersOf(id)) {
            const Object& object = *document_.find(member);
            edit.put.push_back(object.instance() ? markerFor(object) : object);
        }
        return edit;
    }

    /// What the editor plays is what the saved file plays.
    bool playsAsSaved() const {
        const Level opened = parseLevel(formatLevel(document_.level()), scratch_ / "level.json");
        return opened.objects == document_.level().objects &&
               sim::World(opened).fingerprint() == document_.world().fingerprint();
    }

    void editAtRandom(Dice& dice) {
        const std::vector<Object> objects = document_.level().objects;
        Object object = objects.empty() ? ground() : objects[dice.below(static_cast<int>(objects.size()))];
        const int choice = objects.empty() ? 0 : dice.below(10);
        if (choice < 2) {
            const std::string id = document_.freshId("new");
            document_.apply({"Add", {instance(id, dice.pick({"lift.json", "street.json"}), {dice.between(0, 9), 0})}});
        } else if (choice < 4) {
            document_.apply(move(object.id, {dice.between(-50, 50), 8}));
        } else if (choice == 4) {
            document_.apply({"Delete", {}, {object.id}});
        } else if (choice == 5) {
            document_.rename(object.id, document_.freshId("renamed"));
        } else if (choice == 6) {
            document_.apply(unpack(object.id));
        } else if (choice == 7) {
            object.placement.parent = objects[dice.below(static_cast<int>(objects.size()))].id;
            document_.apply({"Attach", {object}});
        } else if (choice == 8) {
            document_.sendToBack({object.id});
        } else {
            stack_.undo();
        }
    }

private slots:
    void init() {
        scratch_.write("street.json", formatPrefab({.objects = {instance("west", "lift.json", {-50, 0})}}));
        changeLift(lift());
        Level level = sceneOf({instance("a", "lift.json", {100, 0}),
                               instance("town", "street.json", {500, 0}),
                               {"lever", Rect{0, 0, 8, 8}, Switch{{"a/deck"}, "a/.on"}}});
        saved_ = formatLevel(level);
        document_.reset(level, scratch_.folder());
    }

    void cleanup() {
        document_.moveTo(scratch_.folder());
        changeLift(lift());
        QVERIFY(playsAsSaved());
        stack_.setIndex(0);
        QCOMPARE(formatLevel(document_.level()), saved_);
        QVERIFY(playsAsSaved());
    }

    void membersMoveWithTheirInstance() {
        QVERIFY(!document_.apply(move("town", {8, 16})));
        QCOMPARE(placeOf("town/west/deck"), (Vec2{458, 16}));
        QVERIFY(setOf("town").members().empty());
    }

    void movingAnInstanceWithItsMembersOverridesNothing() {
        Edit edit = move("a", {0.1, 0.7});
        for (const std::string& id : document_.membersOf("a")) edit.put.push_back(move(id, {0.1, 0.7}).put.front());
        QVERIFY(!document_.apply(edit));
        QVERIFY(setOf("a").members().empty());
    }

    void editingAMemberOverridesIt() {
        QVERIFY(!document_.apply(move("a/plate", {5, 0})));
        QVERIFY(!document_.apply({"Delete", {}, {"town/west/gate"}}));
        QCOMPARE(setOf("a"), parseJson(json("{'plate': {'rect': [25, 0, 8, 8]}}"), ""));
        QCOMPARE(setOf("town"), parseJson(json("{'west': {'set': {'gate': null}}}"), ""));
        QVERIFY(!document_.find("town/west/gate"));
        QCOMPARE(stack_.count(), 2);
    }

    void removingAMemberOrItsInstanceClearsLinksToIt() {
        for (const char* id : {"a/deck", "a"}) {
            QVERIFY(!document_.apply({"Delete", {}, {id}}));
            QVERIFY(targetsOfLever().empty());
            QVERIFY(playsAsSaved());
            stack_.undo();
        }
    }

    void unpackingKeepsTheMembersAsTheyPlay() {
        const auto before = document_.world().fingerprint();
        QVERIFY(!document_.apply(unpack("a")));
        QVERIFY(!document_.find("a") && !document_.find("a/deck")->isMember());
        QCOMPARE(document_.world().fingerprint(), before);
    }

    void anInstanceIsDrawnWhereWhatItReplacesWas() {
        QVERIFY(!document_.apply({"Replace", {instance("b", "lift.json", {})}, {"a"}}));
        QCOMPARE(document_.inDrawOrder({"town", "b/gate", "b"}), (Ids{"b", "b/gate", "town"}));
    }

    void renamingAnInstanceRenamesWhatIsInIt() {
        QVERIFY(!document_.rename("a", "b"));
        QCOMPARE(std::get<Switch>(document_.find("lever")->role), (Switch{{"b/deck"}, "b/.on"}));
        QVERIFY(!document_.find("a/deck"));
        QVERIFY(document_.rename("b/deck", "floor").value_or("").contains("prefab"));
    }

    void aMembersLinkToItsInstanceFollowsARename() {
        QVERIFY(!document_.apply({"Attach", {childOf("a", *document_.find("a/plate"))}}));
        QVERIFY(!document_.rename("a", "b"));
        QCOMPARE(setOf("b"), parseJson(json("{'plate': {'parent': 'b'}}"), ""));
    }

    void instancesFollowTheirPrefabThroughUndo() {
        document_.apply(move("a", {8, 0}));
        Prefab longer = lift();
        longer.objects.push_back(pickupAt("coin", 0));
        changeLift(longer);
        QVERIFY(document_.find("town/west/coin"));
        QCOMPARE(stack_.count(), 1);
        stack_.undo();
        QVERIFY(document_.find("a/coin") && playsAsSaved());
    }

    void aBrokenPrefabLosesNothing() {
        scratch_.write("lift.json", "{");
        document_.prefabs()->refresh();
        document_.reloadPrefabs();
        QVERIFY(!document_.find("a/deck"));
        QVERIFY(QString(document_.prefabFaults().at(0).what()).contains("lift.json"));
        QCOMPARE(formatLevel(document_.level()), saved_);

        QVERIFY(!document_.apply(move("lever", {8, 0})));
        QVERIFY(!document_.apply(move("a", {8, 0})));
        QCOMPARE(targetsOfLever(), Ids{"a/deck"});
        QVERIFY(wiresOf(document_, *document_.find("lever"), WireDetail::selected).empty());
        changeLift(lift());
        QVERIFY(document_.prefabFaults().empty());
        QCOMPARE(placeOf("a/deck"), (Vec2{108, 0}));
    }

    void anEditThatBreaksAnInstanceIsRefused() {
        Object broken = *document_.find("a");
        broken.instance()->set = parseJson(json("{'deck': {'motion': {'speed': -1}}}"), "").members();
        QVERIFY(document_.apply({"Set", {broken}}).value_or("").contains("speed"));
        const Edit clash{"Add", {instance("b", "lift.json", {}), solid("b/deck", Rect{0, 0, 8, 8})}};
        QVERIFY(document_.apply(clash).value_or("").contains("b/deck"));
        QCOMPARE(stack_.count(), 0);
    }

    void sourcesFollowSaveAs() {
        document_.moveTo(scratch_ / "deeper");
        QCOMPARE(document_.find("a")->instance()->source, "../lift.json");
        QVERIFY(document_.find("a/deck") && document_.prefabFaults().empty());
    }

    void anyEditsPlayAsTheyAreSaved() {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            for (int step = 0; step < 25; ++step) {
                editAtRandom(dice);
                const QString where = QString("seed %1, step %2, %3 ").arg(seed).arg(step).arg(stack_.undoText());
                bool plays = false;
                const QString error = errorOf([&] { plays = playsAsSaved(); });
                QVERIFY2(plays, qPrintable(where + error + formatLevel(document_.level()).c_str()));
            }
            stack_.setIndex(0);
            QCOMPARE(formatLevel(document_.level()), saved_);
        }
    }
};

LEDGE_SUITE(InstancesTest)
#include "instances_test.moc"
