#include <QTemporaryDir>
#include <QTest>

#include "core/analysis/problems/hall.h"
#include "io/qt_io.h"
#include "sim/intervene.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "support/random_levels.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Object hoist(Motion motion) { return block("hoist", {500, 0, 100, 16}, std::move(motion)); }

/// Over the hoist, which rises 200 px.
Object roof(double headroom, double left = 450) { return solid("roof", Rect{left, -220 - headroom, 200, 20}); }

}  // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void findsJustWhatIsWrong_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, std::vector<Object> objects, const char* expected) {
            objects.push_back(pickupAt("ruby", -80, "red"));  // so that conditions may read its counter
            QTest::newRow(name) << hallWith(objects) << expected;
        };
        row("nothing", {}, "");
        row("spawn in a wall", {solid("wall", Rect{5, -50, 20, 50})}, "spawn-blocked wall");
        row("spawn in spikes", {{"spikes", Rect{-5, -5, 10, 5}, Hazard{}}}, "spawn-blocked spikes");
        row("spawn in a one-way solid", {oneWaySolid("shelf", Rect{-50, -20, 100, 8})}, "");
        row("press over the spawn", {block("press", {-50, -200, 100, 20}, steady({0, 180}, 1))}, "spawn-falls ");

        const Object post = solid("post", Rect{700, -310, 2, 60});
        row("fast track through a post", {platform("deck", {500, -300}, shuttle({400, 0}, 90'000)), post},
            "track-blocked deck");
        row("docking flush", {platform("deck", {500, -300}, shuttle({152, 0})), post}, "");
        row("slanted track past a corner", {platform("deck", {500, -300}, shuttle({300, 300})), post}, "");
        row("track along a ramp",
            {platform("deck", {452, -216}, shuttle({200, -100})),
             solid("ramp", Polygon{{500, -200}, {700, -300}, {700, -200}})},
            "");
        row("blade that turns into a post", {with(platform("deck", {700, -350}), &Platform::spin, 40), post},
            "track-blocked deck");
        row("still platform in a post", {platform("deck", {700, -300}), post}, "");
        row("raft that sinks through a post", {platform("deck", {700, -500}, Falling{}), post}, "track-blocked deck");

        const Path rise = shuttle({0, -200});
        row("low roof", {hoist(rise), roof(20)}, "rider-crushed hoist");
        row("roof with just enough room", {hoist(rise), roof(32)}, "");
        row("low roof over one end", {hoist(rise), roof(20, 575)}, "rider-crushed hoist");
        row("starting under the roof", {hoist(with(rise, &Path::phase, 0.5)), roof(20)}, "rider-crushed hoist");
        row("trip of an hour", {hoist(shuttle({0, -200}, 0.05)), roof(20)}, "rider-crushed hoist");
        row("trip on a switch", {hoist(shuttle({0, -200}, 100, Start::onSwitch)), roof(20)}, "rider-crushed hoist");
        row("third floor", {hoist(elevatorThrough({{0, 0}, {0, -80}, {0, -200}})), roof(20)}, "rider-crushed hoist");
        row("scraped off by a beam", {hoist(shuttle({400, 0})), solid("beam", Rect{700, -40, 20, 30})}, "");

        const Object deck = platform("deck", {500, -300}, shuttle({400, 0}));
        const Object door = solid("door", Rect{490, -300, 20, 40});
        const Object cart = platform("cart", {500, -600}, shuttle({400, 0}));
        row("moving solid through a post", {moving(door, shuttle({400, 0})), post}, "track-blocked door");
        row("solid that starts in another", {moving(door, shuttle({0, 30})), solid("frame", Rect{480, -270, 40, 90})},
            "");
        row("hollow of a moving polygon round a post",
            {moving(solid("arch", Polygon{{600, -400},
                                          {800, -400},
                                          {800, -200},
                                          {780, -200},
                                          {780, -380},
                                          {620, -380},
                                          {620, -200},
                                          {600, -200}}),
                    shuttle({30, 0})),
             post},
            "");
        row("saw through a post", {moving({"saw", Rect{490, -300, 20, 20}, Hazard{}}, shuttle({400, 0})), post}, "");
        row("child carried through a post", {cart, childOf("cart", platform("deck", {500, -300})), post},
            "track-blocked deck");
        row("child of a lift that waits",
            {moving(cart, shuttle({400, 0}, 100, Start::onBoard)), childOf("cart", platform("deck", {500, -300})),
             post},
            "track-blocked deck");
        row("child whose track the parent cancels", {moving(cart, shuttle({-400, 0})), childOf("cart", deck), post},
            "");
        row("post that rides the deck", {deck, childOf("deck", solid("post", Rect{500, -310, 9, 60}))}, "");
        row("post and deck on one cart", {cart, childOf("cart", platform("deck", {700, -300})), childOf("cart", post)},
            "");
        row("post that keeps ahead", {deck, moving(post, shuttle({400, 0}))}, "");
        row("post that comes to meet it", {deck, moving(post, shuttle({-100, 0}, 10))}, "track-blocked deck");
        row("post that is absent", {deck, onlyWhen("red", true, post)}, "");
        row("post that is there at the start", {deck, onlyWhen("red", false, post)}, "track-blocked deck");
        row("deck and post by turns", {onlyWhen("red", true, deck), onlyWhen("red", false, post)}, "");
        row("deck and post together", {onlyWhen("red", 2, deck), onlyWhen("red", true, post)}, "track-blocked deck");
        row("post that a switch may open",
            {moving(deck, shuttle({400, 0}, 100, Start::onSwitch)), onlyWhen("red", false, post)}, "");
        row("post turned out of the way",
            {deck, with(platform("arm", {701, -900}), &Platform::angle, 90), childOf("arm", post)}, "");
        for (const bool isOn : {true, false}) {
            Level level = hallWith({deck, onlyWhen("beat", isOn, post)});
            level.settings.clocks["beat"] = {
                .period = 4, .on = 0.5, .phase = 0.75};  // on as the deck passes, both ways
            QTest::addRow("post on a clock, %d", isOn) << level << (isOn ? "track-blocked deck" : "");
        }

        const Object lift = solid("hoist", Rect{500, 0, 100, 16});
        row("solid under a low roof", {moving(lift, rise), roof(20)}, "rider-crushed hoist");
        row("slope under a low roof", {moving(solid("hoist", Polygon{{500, 30}, {600, 0}, {600, 30}}), rise), roof(20)},
            "rider-crushed hoist");
        row("child under a low roof", {moving(cart, rise), childOf("cart", lift), roof(20)}, "rider-crushed hoist");
        row("child of a lift that waits, under a roof",
            {moving(cart, shuttle({0, -200}, 100, Start::onBoard)), childOf("cart", lift), roof(20)},
            "rider-crushed hoist");
        row("roof that rides along", {hoist(rise), childOf("hoist", solid("roof", Rect{500, -60, 100, 20}))}, "");
        row("roof that is absent", {hoist(rise), onlyWhen("red", true, roof(20))}, "");
        row("roof that a switch may open",
            {hoist(shuttle({0, -200}, 100, Start::onSwitch)), onlyWhen("red", false, roof(20))}, "");
        row("hoist that comes later", {onlyWhen("red", true, hoist(rise)), roof(20)}, "rider-crushed hoist");

        const Object gate = moving(solid("gate", Rect{500, -96, 16, 96}), whileRaised("red", {0, -96}));
        const Object lintel = solid("lintel", Rect{490, -400, 36, 304});
        row("gate that slides into a wall", {gate, lintel}, "");
        row("gate on a switch", {moving(gate, shuttle({0, -96}, 100, Start::onSwitch)), lintel}, "");
        row("gate that slides into two walls",
            {gate, solid("low", Rect{490, -128, 36, 32}), solid("high", Rect{490, -160, 36, 32})}, "");
        row("gate on a cart", {cart, childOf("cart", gate), childOf("cart", lintel)}, "");
        row("gate that comes out beyond the wall", {moving(gate, whileRaised("red", {0, -500})), lintel},
            "track-blocked gate");
        row("solid that rams a wall by itself", {moving(gate, shuttle({0, -96})), lintel}, "track-blocked gate");
        row("platform that waits for a counter", {moving(deck, whileRaised("red", {400, 0})), post},
            "track-blocked deck");
        row("child of one that waits for a counter",
            {moving(cart, whileRaised("red", {400, 0})), childOf("cart", platform("deck", {500, -300})), post},
            "track-blocked deck");
        row("post that the same counter removes",
            {moving(deck, whileRaised("red", {400, 0})), onlyWhen("red", false, post)}, "");
        row("lift that waits for a counter, under a roof", {hoist(whileRaised("red", {0, -200})), roof(20)},
            "rider-crushed hoist");
        row("locked post", {deck, with(post, &Solid::lock, "red")}, "track-blocked deck");
        row("locked roof", {hoist(rise), with(roof(20), &Solid::lock, "red")}, "rider-crushed hoist");
        row("roof that the rider's head breaks", {hoist(rise), with(roof(20), &Solid::breaks, Breaks::head)}, "");

        const Object seesaw = block("seesaw", {400, -100, 200, 12}, Seesaw{});  // an end sinks about 50 px
        const auto step = [](double left, double top) { return solid("step", Rect{left, top, 40, 20}); };
        row("see-saw with room", {seesaw, solid("ground", Rect{380, -30, 240, 20})}, "");
        row("see-saw on a post", {seesaw, solid("post", Rect{490, -88, 20, 80})}, "");
        row("see-saw on a wedge", {seesaw, solid("wedge", Polygon{{500, -94}, {530, -30}, {470, -30}})}, "");
        row("see-saw that lies on the ground", {seesaw, solid("ground", Rect{380, -88, 240, 20})},
            "track-blocked seesaw");
        row("step under a see-saw's left end", {seesaw, step(400, -70)}, "track-blocked seesaw");
        row("step under its right end", {seesaw, step(560, -70)}, "track-blocked seesaw");
        row("beam over the end that its rider lowers", {seesaw, step(390, -185)}, "");

        const Object pan = hoist(Falling{.depth = 40, .partner = "other"});
        const Object otherPan = block("other", {800, 0, 100, 16}, Falling{.depth = 200});
        const Object anvil = with({"anvil", CentredBox{{850, -16}, {32, 32}}, Prop{}}, &Prop::density, 5);
        row("pulley with room", {pan, otherPan, roof(40)}, "");
        row("pulley that sinks into a step", {pan, otherPan, step(520, 40)}, "track-blocked hoist");
        row("pulley that its partner hauls into a step", {pan, otherPan, step(520, -100)}, "track-blocked hoist");
        row("pulley that hauls its partner into a step", {pan, otherPan, step(820, -50)}, "track-blocked other");
        row("pulley that only sinks under its rider", {pan, otherPan, roof(20)}, "");
        row("pulley that an anvil hauls up to a roof", {pan, otherPan, anvil, roof(20)}, "rider-crushed hoist");

        for (const Role& role : {Role(Enemy{}), Role(Ladder{}), Role(Region{}), Role(Portal{"goal"})})
            QTest::addRow("%s that moves through a post", infoOf(role).name.data())
                << hallWith({moving({"piece", Rect{490, -300, 20, 20}, role}, shuttle({400, 0})), post}) << "";
        row("track through a ladder", {deck, {"ladder", Rect{700, -400, 32, 200}, Ladder{}}}, "");
        row("lift past a ladder's top", {hoist(rise), {"ladder", Rect{534, -220, 32, 200}, Ladder{}}}, "");

        const Rect overSpawn{-16, -64, 32, 64};
        const Object slime{"slime", Rect{40, -20, 20, 20}, Enemy{}};
        row("spawn in an enemy", {{"slime", overSpawn, Enemy{}}}, "spawn-blocked slime");
        row("spawn on a patrol", {moving(slime, shuttle({-100, 0}))}, "spawn-falls ");
        row("spawn beside a patrol", {moving(slime, shuttle({-25, 0}))}, "");
        row("spawn at a ladder", {{"ladder", overSpawn, Ladder{}}}, "");
        row("spawn in a gale",
            {{"gale", grown(overSpawn, 200), Region{.wind = {-900, 0}}}, {"pit", Rect{-900, 100, 900, 20}, Hazard{}}},
            "spawn-falls ");

        const Object wall = solid("wall", Rect{5, -50, 20, 50});
        row("spawn in an absent wall", {onlyWhen("red", true, wall)}, "");
        row("spawn in absent spikes", {onlyWhen("red", true, {"spikes", Rect{-5, -5, 10, 5}, Hazard{}})}, "");
        row("spawn in a wall that is there", {onlyWhen("red", false, wall)}, "spawn-blocked wall");
        row("spawn in a moving wall", {moving(wall, shuttle({0, -90}))}, "spawn-blocked wall");
        row("spawn where a wall's home is", {moving(wall, with(shuttle({0, -900}, 10), &Path::phase, 0.5))}, "");

        const Object stray = solid("stray", Polygon{{5200, 0}, {5300, 0}, {5300, 50}});
        row("polygon that comes into bounds", {moving(stray, shuttle({-400, 0}))}, "");
        row("child carried into bounds", {moving(cart, shuttle({-400, 0})), childOf("cart", stray)}, "");
        row("child carried further out", {cart, childOf("cart", stray)}, "out-of-bounds stray");
        row("beyond the side", {solid("stray", Rect{5000, 0, 10, 10})}, "out-of-bounds stray");
        row("polygon round a corner", {solid("stray", Polygon{{4950, 5100}, {5100, 4950}, {5100, 5100}})},
            "out-of-bounds stray");
        row("track that comes into bounds", {platform("deck", {5200, 0}, shuttle({-400, 0}))}, "");
        row("marker on the edge", {{"flag", Vec2{5000, 0}, Marker{}}}, "");
        QTest::newRow("empty level") << sceneOf({solid("stray", Rect{0, 6000, 1, 1}),
                                                 {"pit", Rect{-50, 99, 100, 9}, Hazard{}}})
                                     << "no-goal , spawn-falls , out-of-bounds stray";
    }

    void findsJustWhatIsWrong() {
        QFETCH(Level, level);
        QFETCH(QString, expected);
        QCOMPARE(summaryOf(problemsIn(level)), expected);
    }

    void atItsMomentThePlatformIsInTheMarkedArea_data() {
        QTest::addColumn<Start>("start");
        QTest::newRow("timed") << Start::always;
        QTest::newRow("triggered") << Start::onBoard;
    }

    void atItsMomentThePlatformIsInTheMarkedArea() {
        QFETCH(Start, start);
        const Rect post{800, -310, 10, 60};
        const Level level =
            hallWith({platform("deck", {500, -300}, shuttle({600, 0}, 100, start)), solid("post", post)});
        const Problem problem = problemsIn(level).at(0);
        QVERIFY(overlaps(problem.area.value(), post));
        QCOMPARE(problem.moment.value().afterTrigger, start == Start::onBoard);

        const sim::World world(level);
        const sim::Body& deck = *world.find("deck");
        sim::State state = sim::start(world);
        if (problem.moment->afterTrigger) sim::trigger(world, state, deck.id);
        while (state.tick < problem.moment->tick) sim::step(world, state, {});
        QVERIFY(overlaps(sim::boundsOf(deck, sim::poseOf(world, state, deck)), *problem.area));
    }

    void aCrushIsTimedToTheTick() {
        // The head meets the roof after 188 px, at 100 px/s.
        QCOMPARE(problemsIn(hallWith({hoist(shuttle({0, -200})), roof(20)})).at(0).moment.value().tick, 113);
    }

    void looksForImagesFromTheLevelsFolder() {
        const QTemporaryDir scratch;
        const std::filesystem::path folder = scratch.path().toStdString();
        writeFile(folder / "here.png", "");
        Level level = hallWith({});
        level.objects[0].look.image = "here.png";
        level.objects[1].look.image = "gone.png";
        level.settings.art =
            std::make_shared<Art>(Art{.tiles = {{"lost.png", {0, 0, 8, 8}}, {"lost.png", {8, 0, 8, 8}}}});
        QCOMPARE(summaryOf(problemsIn(level, {folder})), "missing-image , missing-image goal");
    }

    void asksOnceWhetherEachImageCanBeDecoded() {
        const Scratch scratch;
        for (const char* image : {"good.png", "bad.png"}) scratch.write(image, "");
        Level level = hallWith({solid("a", Rect{200, 0, 9, 9}), solid("b", Rect{300, 0, 9, 9})});
        std::size_t next = 0;
        for (const char* image : {"bad.png", "gone.png", "good.png", "bad.png"})
            level.objects[next++].look.image = image;
        level.settings.art = std::make_shared<Art>(Art{.layers = {{"sky", Backdrop{.image = "bad.png"}}}});

        QStringList asked;
        const auto faultOf = [&](const std::filesystem::path& file) {
            asked << file.filename().c_str();
            return file.filename() == "bad.png" ? "is torn" : "";
        };
        const Problems problems = problemsIn(level, {scratch.folder(), faultOf});
        QCOMPARE(summaryOf(problems), "missing-image b, unreadable-image , unreadable-image a, unreadable-image goal");
        QCOMPARE(problems.back().message, R"(the image "bad.png" is torn)");
        QCOMPARE(asked, (QStringList{"bad.png", "good.png"}));
    }

    void aProblemThatTakesALoadOrACounterHasAPlaceButNoMoment() {
        const Rect post{550, -280, 10, 60};
        for (const Motion& motion : {Motion(Seesaw{.maxAngle = 60}), Motion(whileRaised("coin", {0, 100}))}) {
            const Level level = hallWith(
                {platform("deck", {500, -300}, motion, {200, 12}), solid("post", post), pickupAt("coin", -80)});
            const Problem problem = problemsIn(level).at(0);
            QCOMPARE(problem.code, ProblemCode::trackBlocked);
            QVERIFY(overlaps(problem.area.value(), post));
            QVERIFY(!problem.moment);
        }
    }

    void listsEveryInvalidFieldAndUnknownKeyButDoesNotPlay() {
        const Problems problems = findProblems(inspectLevel(R"({"format": "ledge-level", "version": 1,
            "bounds": [0, 0, 99, 99], "spawn": [9, 9], "colour": 1, "objects": [
            {"id": "a", "type": "goal", "rect": 5}, {"id": "b", "type": "prop"}]})",
                                                            "x.json"),
                                               {});
        QCOMPARE(summaryOf(problems), "invalid a, invalid b, unknown-key ");
        QVERIFY(problems[0].message.find("rect") != std::string::npos);
        QVERIFY(problems[2].message.find("colour") != std::string::npos);
    }

    void theOrderOfObjectsChangesNoVerdict() {
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            Level level = randomLevel(seed, 20, false);
            const auto verdicts = [&] {
                QStringList found = summaryOf(problemsIn(level)).split(", ");
                found.sort();
                return found;
            };
            const QStringList forwards = verdicts();
            std::ranges::reverse(level.objects);
            QCOMPARE(verdicts(), forwards);
        }
    }

    void givesUpWhenToldTo() {
        int asked = 0;
        QVERIFY(!findProblems(sim::World(hallWith({})), {}, [&] { return ++asked < 5; }));
    }
};

LEDGE_SUITE(ProblemsTest)
#include "problems_test.moc"
