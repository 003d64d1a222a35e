#include <QTest>

#include "app/editor/canvas_driver.h"
#include "editor/document/document.h"
#include "editor/document/selection.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class DocumentTest : public QObject {
    Q_OBJECT

    static Level linkedLevel() {
        return smallLevel({platform("ferry", {100, 100}, shuttle({200, 0}, 100, Start::onSwitch)),
                           {"spikes", Rect{84, 84, 32, 16}, Hazard{}, {.parent = "ferry"}},
                           {"lever", Rect{0, 300, 16, 16}, Switch{{"ferry"}}},
                           platform("rain", {300, 50}, Looping{})});
    }

    Edit move(const std::string& id, Vec2 by) const {
        Object object = *document_.find(id);
        translate(object, by);
        return {"Move", {object}};
    }

    const std::string& parentOfSpikes() const { return document_.find("spikes")->placement.parent; }
    const Ids& targetsOfLever() const { return std::get<Switch>(document_.find("lever")->role).targets; }

    Ids order() const {
        Ids ids;
        document_.forEachObject([&](const Object& object) { ids.push_back(object.id); });
        return ids;
    }

    Document document_;
    QUndoStack& stack_ = document_.undoStack();

private slots:
    void init() { document_.reset(linkedLevel(), "/levels"); }

    // Whatever a test did, the world is that of the level, and undoing it all gives the first level back.
    void cleanup() {
        QCOMPARE(document_.world().fingerprint(), sim::World(document_.level()).fingerprint());
        QVERIFY(validate(document_.level()).empty());
        document_.moveTo("/levels");
        stack_.setIndex(0);
        QCOMPARE(formatLevel(document_.level()), formatLevel(linkedLevel()));
    }

    void aChangeNamesWhatItTouched() {
        Change last;
        const QObject listener;
        connect(&document_, &Document::changed, &listener, [&](const Change& change) { last = change; });
        Edit edit = move("floor", {0, 8});
        edit.put.push_back(solid("wall", Rect{0, 0, 8, 8}));
        edit.remove = {"rain"};
        QVERIFY(!document_.apply(edit));
        QCOMPARE((std::vector{last.added, last.modified, last.removed}),
                 (std::vector<Ids>{{"wall"}, {"floor"}, {"rain"}}));
        stack_.undo();
        QCOMPARE((std::vector{last.added, last.modified, last.removed}),
                 (std::vector<Ids>{{"rain"}, {"floor"}, {"wall"}}));
    }

    void aGestureIsOneStep() {
        const Gesture gesture = document_.beginGesture();
        document_.apply(move("floor", {8, 0}), gesture);
        document_.apply(move("rain", {8, 0}), gesture);
        QCOMPARE(stack_.count(), 1);
        document_.apply(move("floor", {8, 0}), document_.beginGesture());
        QCOMPARE(stack_.count(), 2);
    }

    void whatChangesNothingIsNoStep() {
        const Gesture gesture = document_.beginGesture();
        document_.apply(move("ferry", {8, 0}), gesture);
        document_.apply(move("ferry", {-8, 0}), gesture);
        document_.apply({"Same", {*document_.find("floor")}, {"nobody"}, document_.settings()});
        QCOMPARE(stack_.count(), 0);
        QVERIFY(stack_.isClean());
    }

    void aCancelledGestureLeavesNothingToRedo() {
        document_.apply(move("rain", {8, 0}));
        const Level before = document_.level();
        const Gesture gesture = document_.beginGesture();
        document_.apply(move("floor", {8, 0}), gesture);
        stack_.setClean();  // a save in the middle of a drag splits its step
        document_.apply(move("floor", {8, 0}), gesture);
        document_.cancel(gesture);
        QCOMPARE(document_.level(), before);
        QCOMPARE(stack_.count(), 1);
        QVERIFY(!stack_.isClean());
    }

    void anInvalidEditIsRefusedWhole() {
        Edit edit = move("rain", {8, 0});
        edit.put.push_back(solid("flat", Rect{0, 0, 0, 8}));
        QVERIFY(document_.apply(edit).value_or("").contains("flat"));
        QVERIFY(
            document_.apply({"Link", {{"lever", Rect{0, 0, 8, 8}, Switch{{"rain"}}}}}).value_or("").contains("rain"));
        QVERIFY(document_.apply({"Attach", {{"spikes", Rect{0, 0, 8, 8}, Hazard{}, {.parent = "spikes"}}}}));
        QVERIFY(document_.apply({.text = "Rate", .settings = LevelSettings{.tickRate = 1}}));
        QCOMPARE(stack_.count(), 0);
    }

    void attachedObjectsComeAlong() {
        document_.apply(move("ferry", {16, 32}));
        QCOMPARE(boundsOf(*document_.find("spikes")), (Rect{100, 116, 32, 16}));
        QCOMPARE(boundsOf(*document_.find("lever")), (Rect{0, 300, 16, 16}));
    }

    void deletingClearsLinks() {
        document_.apply({.text = "Delete", .remove = {"ferry"}});
        QVERIFY(parentOfSpikes().empty());
        QVERIFY(targetsOfLever().empty());
    }

    void aPathThatStartsByItselfIsNoTarget() {
        document_.apply({"Start", {platform("ferry", {100, 100}, shuttle({200, 0}))}});
        QVERIFY(targetsOfLever().empty());
        QCOMPARE(parentOfSpikes(), "ferry");
    }

    void renamingKeepsLinksPlaceAndSelection() {
        Selection selection(document_);
        selection.set({"ferry", "rain"});
        QVERIFY(document_.rename("ferry", "rain"));
        QVERIFY(document_.rename("ferry", ""));
        QVERIFY(!document_.rename("ferry", "barge"));
        QCOMPARE(parentOfSpikes(), "barge");
        QCOMPARE(targetsOfLever(), Ids{"barge"});
        QCOMPARE(order(), (Ids{"floor", "barge", "spikes", "lever", "rain"}));
        QCOMPARE(selection.ids(), (Ids{"barge", "rain"}));
        stack_.undo();
        QCOMPARE(selection.ids(), (Ids{"ferry", "rain"}));
    }

    void theSelectionForgetsWhatIsGone() {
        Selection selection(document_);
        selection.set({"ferry", "ferry", "nobody"});
        selection.setPoint(1);
        QCOMPARE(selection.point(), 1U);
        document_.apply({"Kind", {platform("ferry", {100, 100})}});
        QVERIFY(!selection.point());
        document_.apply({.text = "Delete", .remove = {"ferry"}});
        QVERIFY(selection.ids().empty());
        QVERIFY(!selection.contains("ferry"));
    }

    void aDefaultSpanFollowsTheBounds() {
        const double period = document_.world().find("rain")->mover->period();
        LevelSettings settings = document_.settings();
        settings.bounds.height += 600;
        document_.apply({.text = "Bounds", .settings = settings});
        QCOMPARE(document_.world().find("rain")->mover->period(), period + 10);
    }

    void drawOrderChanges() {
        document_.bringToFront({"spikes", "floor"});
        document_.sendToBack({"rain", "lever"});
        QCOMPARE(order(), (Ids{"lever", "rain", "ferry", "floor", "spikes"}));
        QVERIFY(document_.world().find("lever")->order < document_.world().find("ferry")->order);
    }

    void freshIdsAreFreeAndDistinct() {
        QCOMPARE(document_.freshId("boat"), "boat");
        QCOMPARE(document_.freshIds({"ferry", "ferry-2", "boat", "boat"}),
                 (Ids{"ferry-2", "ferry-3", "boat", "boat-2"}));
    }

    void hiddenAndLockedAreSaved() {
        document_.setHidden({"rain"}, true);
        document_.setLocked({"floor"}, true);
        document_.rename("rain", "snow");
        const std::string saved = formatLevel(document_.level());
        Document reopened;
        reopened.reset(parseLevel(saved, "saved.json"), {});
        QVERIFY(reopened.isHidden("snow") && !reopened.isLocked("snow") && reopened.isLocked("floor"));
        QCOMPARE(formatLevel(reopened.level()), saved);
    }

    void aTerrainsMaterialsAndTilesFollowAMove() {
        Tilemap tilemap{.material = "art/moss.material.json"};
        const CellChange stamp{{}, tilemap.valueFor({.tile = CellTile{"art/sheet.png", {0, 0, 16, 16}}})};
        tilemap.paint({&stamp, 1});
        document_.apply({"Paint", {{"land", tilemap, Terrain{}}}});
        document_.moveTo("/levels/world");
        QCOMPARE(document_.find("land")->tilemap()->material, "../art/moss.material.json");
        QCOMPARE(document_.world().find("land")->tilemap()->kindAt({}).tile.value().image, "../art/sheet.png");
    }

    void pathsFollowAMoveInTheHistoryToo() {
        Object floor = *document_.find("floor");
        for (const char* image : {"art/old.png", "art/new.png"}) {
            floor.look.image = image;
            document_.apply({"Image", {floor}});
        }
        document_.moveTo("/levels/world");
        QCOMPARE(document_.world().find("floor")->details->look.image, "../art/new.png");
        stack_.undo();
        QCOMPARE(document_.find("floor")->look.image, "../art/old.png");
    }
};

LEDGE_SUITE(DocumentTest)
#include "document_test.moc"
