#include <QTemporaryDir>
#include <QTest>

#include "analysis/problems/find_problems.h"
#include "io/qt_io.h"
#include "sim/intervene.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// A floor, a goal and these.
Level hallWith(std::vector<Object> objects) {
    objects.push_back(solid("floor", Rect{-100, 0, 200, 50}));
    objects.push_back({"goal", Rect{60, -40, 20, 40}, Goal{}});
    return sceneOf(std::move(objects));
}

Problems problemsIn(const Level& level, const std::filesystem::path& folder = {}) {
    return findProblems(LevelReading{level, {}}, {folder});
}

/// As in "track-blocked lift, no-goal ".
QString summaryOf(const Problems& problems) {
    QStringList parts;
    for (const Problem& problem : problems)
        parts << QString::fromStdString(std::string(nameOf(problem.code)) + " " + problem.object);
    return parts.join(", ");
}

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
        const auto row = [](const char* name, const std::vector<Object>& objects, const char* expected) {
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
        QCOMPARE(summaryOf(problemsIn(level, folder)), "missing-image , missing-image goal");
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

    void givesUpWhenToldTo() {
        int asked = 0;
        QVERIFY(!findProblems(sim::World(hallWith({})), {}, [&] { return ++asked < 5; }));
    }
};

LEDGE_SUITE(ProblemsTest)
#include "problems_test.moc"
