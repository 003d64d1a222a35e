#include "app/editor/canvas_driver.h"
#include "editor/document/points.h"
#include "sim/step.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class PieceToolsTest : public QObject {
    Q_OBJECT

    /// From the left edge of the enemy at one end of its path to its right edge at the other.
    static Interval patrolled(CanvasDriver& editor, const std::string& id = "enemy") {
        const std::vector<Vec2> ends = pointsOf(editor.object(id));
        const double half = editor.boxOf(id).width / 2;
        return {ends.at(0).x - half, ends.at(1).x + half};
    }

    static sim::State afterPlaying(CanvasDriver& editor, std::string_view buttons, int ticks) {
        const sim::World& world = editor.document().world();
        sim::State state = sim::start(world);
        while (state.tick < ticks) sim::step(world, state, buttonsOf(buttons));
        return state;
    }

private slots:
    void aPatrollingEnemyTakesTwoActions_data() {
        QTest::addColumn<std::vector<Object>>("scenery");
        QTest::addColumn<double>("left");
        QTest::addColumn<double>("right");
        using Scenery = std::vector<Object>;
        const Object ledge = solid("ledge", Rect{192, 224, 160, 32});
        QTest::newRow("a ledge") << Scenery{ledge} << 192.0 << 352.0;
        QTest::newRow("flush solids and platforms")
            << Scenery{ledge, solid("a", Rect{352, 224, 32, 64}), platform("b", {432, 224}),
                       solid("c", Rect{128, 224, 96, 8}), solid("lower", Rect{64, 226, 64, 8})}
            << 128.0 << 480.0;
        QTest::newRow("a wall and a slope") << Scenery{ledge, solid("wall", Rect{192, 160, 16, 64}),
                                                       solid("slope", Polygon{{320, 224}, {352, 192}, {352, 224}})}
                                            << 208.0 << 320.0;
        QTest::newRow("what it passes under or through") << Scenery{ledge,
                                                                    solid("roof", Rect{320, 100, 16, 60}),
                                                                    oneWaySolid("shelf", Rect{200, 216, 16, 4}),
                                                                    {"ladder", Rect{224, 128, 16, 96}, Ladder{}}}
                                                         << 192.0 << 352.0;
        QTest::newRow("a shut gate") << Scenery{ledge, moving(solid("gate", Rect{320, 160, 16, 64}),
                                                              shuttle({0, -64}, 100, Start::whileTrue))}
                                     << 192.0 << 320.0;
        QTest::newRow("the sides of the level") << Scenery{solid("long", Rect{-500, 224, 2000, 16})} << 0.0 << 640.0;
    }

    void aPatrollingEnemyTakesTwoActions() {
        QFETCH(std::vector<Object>, scenery);
        QFETCH(double, left);
        QFETCH(double, right);
        CanvasDriver editor(scenery);
        editor.chooseTool("enemy");
        editor.click({272, 60});
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.boxOf("enemy").bottom(), 224);
        QCOMPARE(patrolled(editor).low, left);
        QCOMPARE(patrolled(editor).high, right);
        const sim::World& world = editor.document().world();
        QVERIFY(length(sim::poseOf(world, sim::start(world), *world.find("enemy")).offset) < 0.5);
    }

    void anEnemyRidesAPlatformWhereThatIsSeen() {
        CanvasDriver editor({platform("ferry", {96, 256}, shuttle({400, 0}))});
        editor.playback().seek(120);
        editor.chooseTool("enemy");
        editor.click({312, 40});
        QCOMPARE(editor.object("enemy").placement, (Placement{.parent = "ferry"}));
        QCOMPARE(editor.boxOf("enemy").bottom(), 256);
        QCOMPARE(editor.boxOf("enemy").centre().x, 112);
    }

    void anEnemyMovedToAnotherLedgePatrolsThat() {
        CanvasDriver editor({solid("a", Rect{64, 224, 160, 32}), solid("b", Rect{320, 160, 256, 32})});
        editor.chooseTool("enemy");
        editor.click({128, 200});
        editor.key(Qt::Key_S);
        editor.drag({128, 216}, {448, 152});
        QVERIFY(patrolled(editor) == (Interval{320, 576}));
        QCOMPARE(editor.steps(), 2);
    }

    void aPatrolCanBeFittedAgainToALedgeThatChanged() {
        CanvasDriver editor({solid("ledge", Rect{64, 224, 320, 32})});
        editor.chooseTool("enemy");
        editor.click({128, 200});
        editor.document().apply({"Add Wall", {solid("wall", Rect{256, 160, 32, 64})}});
        editor.action("Patrol the Ledge").trigger();
        QVERIFY(patrolled(editor) == (Interval{64, 256}));
    }

    void anEnemyRidesOrPatrolsWhateverItIsDroppedOn() {
        CanvasDriver editor({solid("ledge", Rect{64, 224, 160, 32}), platform("ferry", {352, 160}, shuttle({0, -64})),
                             platform("shelf", {528, 256})});
        editor.chooseTool("enemy");
        editor.click({528, 200});
        QCOMPARE(editor.object("enemy").placement.parent, "shelf");
        QVERIFY(patrolled(editor) == (Interval{480, 576}));
        editor.key(Qt::Key_S);
        editor.drag({528, 244}, {352, 148});
        QCOMPARE(editor.object("enemy").placement, (Placement{.parent = "ferry"}));
        editor.drag({352, 148}, {128, 212});
        QCOMPARE(editor.object("enemy").placement.parent, "");
        QVERIFY(patrolled(editor) == (Interval{64, 224}));
        QCOMPARE(editor.steps(), 3);
    }

    void aKeyAndItsDoorTakeThreeActions() {
        CanvasDriver editor;
        editor.chooseTool("key");
        editor.click({128, 350});
        editor.click({256, 200});
        QCOMPARE(editor.boxOf("door").bottom(), 352);
        QVERIFY(editor.boxOf("door").height > editor.document().settings().hero.jumpHeight);
        QVERIFY(afterPlaying(editor, "right", 120).hero.feet.x > 300);
        editor.document().apply({.text = "Delete", .remove = {"key"}});
        QVERIFY(afterPlaying(editor, "right", 120).hero.feet.x < 256);
    }

    void keysAndDoorsPairUpInEitherOrder() {
        CanvasDriver editor({solid("roof", Rect{480, 240, 96, 16})});
        editor.chooseTool("door");
        editor.drag({96, 256}, {112, 352});
        editor.chooseTool("key");
        editor.click({192, 300});
        editor.click({256, 300});
        QCOMPARE(editor.toolName(), "door");
        editor.click({528, 300});
        QCOMPARE(editor.roleOf<Solid>("door").lock, editor.roleOf<Pickup>("key").counter);
        QCOMPARE(editor.roleOf<Solid>("door-2").lock, editor.roleOf<Pickup>("key-2").counter);
        QVERIFY(editor.roleOf<Solid>("door").lock != editor.roleOf<Solid>("door-2").lock);
        QCOMPARE(editor.boxOf("door-2").top, 256);
    }

    void aLadderReachesFromTheGroundToTheLedgeAbove() {
        CanvasDriver editor({solid("low", Rect{208, 256, 64, 96}), solid("high", Rect{208, 160, 64, 96}),
                             platform("shelf", {400, 96})});
        editor.chooseTool("ladder");
        editor.click({192, 300});
        QCOMPARE(editor.boxOf("ladder").top, 160);
        QCOMPARE(editor.boxOf("ladder").bottom(), 352);
        editor.click({400, 300});
        QCOMPARE(editor.boxOf("ladder-2").top, 96);
        editor.drag({560, 352}, {560, 128});
        QCOMPARE(editor.boxOf("ladder-3").height, 224);
        QCOMPARE(editor.boxOf("ladder-3").width, editor.boxOf("ladder").width);

        editor.chooseTool("switch");  // a ladder's top is no floor to stand things on
        editor.click({560, 60});
        QCOMPARE(editor.boxOf("switch").bottom(), 352);
    }

    void aLadderStepsAsideFromTheCornerOfItsLedge() {
        CanvasDriver editor({solid("ledge", Rect{256, 160, 128, 32})});
        editor.chooseTool("ladder");
        editor.click({256, 300});
        QCOMPARE(editor.boxOf("ladder"), (Rect{224, 160, 32, 192}));
        editor.click({384, 300});
        QCOMPARE(editor.boxOf("ladder-2"), (Rect{384, 160, 32, 192}));
        editor.click({320, 208});
        QCOMPARE(editor.boxOf("ladder-3"), (Rect{304, 208, 32, 144}));
    }

    void piecesAreSizedFromTheHero() {
        CanvasDriver editor;
        editor.chooseTool("portal");
        editor.click({128, 100});
        LevelSettings settings = editor.document().settings();
        settings.hero.size = {10, 16};
        editor.document().apply({.text = "Hero", .settings = settings});
        editor.click({384, 100});
        QCOMPARE(editor.boxOf("portal-2").size() * 2, editor.boxOf("portal").size());
        QCOMPARE(editor.boxOf("portal-2").bottom(), 352);
    }

    void oneDragMakesAPairOfPortals() {
        CanvasDriver editor({solid("ledge", Rect{384, 160, 160, 32})});
        editor.chooseTool("portal");
        editor.drag({128, 300}, {448, 60});
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.roleOf<Portal>("portal").to, "portal-2");
        QCOMPARE(editor.roleOf<Portal>("portal-2").to, "portal");
        QCOMPARE(afterPlaying(editor, "right", 40).hero.feet.y, 160);
    }

    void doorwaysWaitForUp() {
        CanvasDriver editor({solid("ledge", Rect{384, 160, 160, 32})});
        editor.chooseTool("doorway");
        editor.drag({32, 300}, {448, 60});
        QCOMPARE(afterPlaying(editor, "", 10).hero.feet.y, 352);
        const sim::World& world = editor.document().world();
        sim::State state = afterPlaying(editor, "", 10);
        sim::step(world, state, buttonsOf("up"));
        QCOMPARE(state.hero.feet, (Vec2{448, 160}));
    }

    void aPowerUpGivesAnAirJumpOnceItIsCollected() {
        CanvasDriver editor;
        editor.chooseTool("power-up");
        editor.click({96, 350});
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.selection().ids(), Ids{"power-up-effect"});
        const auto risesInTheAir = [&](std::string_view firstButtons) {
            sim::State state = afterPlaying(editor, firstButtons, 40);
            for (int tick = 0; tick < 32; ++tick)
                sim::step(editor.document().world(), state, buttonsOf(tick == 30 ? "" : "jump"));
            return state.hero.velocity.y < 0;
        };
        QVERIFY(!risesInTheAir(""));
        QVERIFY(risesInTheAir("right"));

        editor.click({320, 350});
        QCOMPARE(editor.roleOf<Pickup>("power-up-2").counter, "power-2");
        QVERIFY(editor.object("power-up-effect-2").when == (Condition{{{"power-2", true}}}));
    }

    void aDragLaysARowOrAnArcOfCoins() {
        CanvasDriver editor;
        editor.key(Qt::Key_Y);
        editor.drag({96, 128}, {224, 128});
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.selection().ids().size(), 5U);
        QCOMPARE(editor.boxOf("coin-2"), (Rect{120, 112, 16, 16}));

        editor.drag({320, 256}, {512, 256}, Qt::ShiftModifier);
        const Objects arc = objectsOf(editor.document(), editor.selection().ids());
        QCOMPARE(boundsOf(arc.front()).bottom(), 256);
        QCOMPARE(boundsOf(arc.back()).bottom(), 256);
        QVERIFY(boundsOf(arc).top < 200);

        editor.mouseDown({96, 32});
        editor.hover({300, 32});
        editor.key(Qt::Key_Escape);
        editor.mouseUp({300, 32});
        QCOMPARE(editor.steps(), 2);
    }

    void coinsLaidAlongAJumpAreCollectedByIt() {
        CanvasDriver editor;
        sim::State top = afterPlaying(editor, "right jump", 20);
        editor.key(Qt::Key_J);
        editor.click({32, 352});
        editor.click(top.hero.feet);
        QCOMPARE(editor.steps(), 1);
        const auto laid = std::ssize(editor.selection().ids());
        QVERIFY(laid > 4);
        QCOMPARE(afterPlaying(editor, "right jump", 45).counters[sim::counterIdOf("coin")].value, laid);
    }

    void waterAndWindAreMadeDirectly() {
        CanvasDriver editor;
        editor.chooseTool("water");
        editor.drag({0, 192}, {128, 352});
        QCOMPARE(afterPlaying(editor, "jump", 10).hero.state, HeroState::swimming);
        editor.chooseTool("wind");
        editor.drag({512, 64}, {256, 128});
        QCOMPARE(editor.roleOf<Region>("wind").wind, (Vec2{-120, 0}));
        editor.key(Qt::Key_S);
        editor.drag({324, 96}, {384, 32});
        QCOMPARE(editor.roleOf<Region>("wind").wind, (Vec2{0, -128}));
        editor.action("Flip Vertically").trigger();
        QCOMPARE(editor.roleOf<Region>("wind").wind, (Vec2{0, 128}));
    }

    void windThatIsDraggedUpwardsLiftsTheHero() {
        CanvasDriver editor;
        editor.chooseTool("wind");
        editor.drag({0, 352}, {96, 32});
        QVERIFY(afterPlaying(editor, "jump", 120).hero.feet.y < 96);
    }

    void breakableBlocksAndIceHaveTools() {
        CanvasDriver editor;
        editor.chooseTool("breakable");
        editor.click({96, 96});
        QCOMPARE(editor.roleOf<Solid>("brick").breaks, Breaks::head);
        editor.chooseTool("ice");
        editor.drag({192, 96}, {320, 128});
        QCOMPARE(editor.roleOf<Solid>("ice").grip, 0.1);
    }

    void aSeesawAndAPulleyTakeOneGestureAndHaveHandles() {
        CanvasDriver editor;
        editor.chooseTool("seesaw");
        editor.click({160, 96});
        editor.key(Qt::Key_S);
        editor.drag({160 + 83, 104 + 48}, {160 + 70, 104 + 70}, Qt::ShiftModifier);
        QCOMPARE(editor.motionOf<Seesaw>("seesaw").maxAngle, 45);

        editor.chooseTool("pulley");
        editor.drag({384, 128}, {544, 160});
        QCOMPARE(editor.steps(), 3);
        QCOMPARE(editor.motionOf<Falling>("pulley").partner, "pulley-2");
        QCOMPARE(anchorOf(editor.object("pulley-2").shape), (Vec2{544, 160}));
        editor.key(Qt::Key_S);
        editor.selection().set({"pulley"});
        editor.drag({384, 224}, {384, 288});
        QCOMPARE(editor.motionOf<Falling>("pulley").depth, 160);
    }

    void anEnemysBounceHasAHandle() {
        CanvasDriver editor({{"enemy", Rect{112, 320, 32, 32}, Enemy{}}});
        editor.selection().set({"enemy"});
        editor.drag({128, 260}, {128, 192});
        QCOMPARE(editor.roleOf<Enemy>("enemy").bounce, 128);
    }

    void aRegionOverTheWholeLevelIsPickedOnlyByItsEdge() {
        CanvasDriver editor({solid("wall", Rect{96, 96, 32, 32}),
                             {"pond", Rect{64, 64, 160, 160}, Region{}},
                             {"power", Rect{8, 8, 624, 368}, Region{}}});
        for (const auto& [point, picked] : std::vector<std::pair<Vec2, Ids>>{
                 {{112, 112}, {"wall"}}, {{400, 200}, {}}, {{200, 200}, {"pond"}}, {{400, 8}, {"power"}}}) {
            editor.selection().set({});
            editor.click(point);
            QCOMPARE(editor.selection().ids(), picked);
        }
        editor.selection().set({});
        editor.drag({400, 200}, {200, 200});
        QCOMPARE(editor.selection().ids(), Ids{"pond"});
        QCOMPARE(editor.steps(), 0);
    }
};

LEDGE_SUITE(PieceToolsTest)
#include "piece_tools_test.moc"
