#include <QTest>

#include "motion/motion.h"
#include "support/near.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// What the hero does for a while, and where the platform is after it. Boarding and switching last one tick.
struct Spell {
    Stimulus stimulus;
    double seconds = 0;
    Vec2 offset;
    bool present = true;
};

constexpr Stimulus alone = {};
constexpr Stimulus boarding = {.boarded = true, .ridden = true};
constexpr Stimulus riding = {.ridden = true};
constexpr Stimulus switching = {.switched = true};
constexpr Stimulus blocking = {.homeBlocked = true};
constexpr Stimulus callingFrom(Vec2 feet) { return {.caller = feet}; }

const Mount triggeredMount = {{}, {96, 16}, {-500, -500, 1000, 1000}};

}  // namespace

class TriggeredMoversTest : public QObject {
    Q_OBJECT

    static void story(const char* name, const Motion& motion, const std::vector<Spell>& spells) {
        for (const int rate : {10, 60, 1000}) QTest::addRow("%s, %d Hz", name, rate) << motion << spells << rate;
    }

    static void addPathStories() {
        const Path ferry = shuttle({100, 0}, 100, Start::onBoard);
        story("a trip for each boarding", ferry,
              {{switching, 1, {}},
               {boarding, 0.5, {25, 0}},
               {boarding, 0.5, {75, 0}},
               {riding, 3, {100, 0}},
               {boarding, 0.5, {75, 0}},
               {alone, 1, {}}});
        story(
            "a lap for each switching", with(shuttle({100, 0}, 100, Start::onSwitch), &Path::repeat, Repeat::cycle),
            {{boarding, 1, {}}, {switching, 1.5, {75, 0}}, {alone, 1, {}}, {switching, 0.5, {25, 0}}, {alone, 2, {}}});
        story("a return once left alone", with(ferry, &Path::returnAfter, 0.35),
              {{boarding, 3, {100, 0}},
               {alone, 0.3, {100, 0}},
               {riding, 0.1, {100, 0}},
               {alone, 0.5, {85, 0}},
               {alone, 1, {}}});
        story("a return counted from arrival", with(ferry, &Path::returnAfter, 0.33),
              {{boarding, 0.1, {}}, {alone, 1.9, {58, 0}}, {alone, 1, {}}});
        story("a trip of no length", with(shuttle({}, 100, Start::onBoard), &Path::returnAfter, 0),
              {{boarding, 1, {}}, {alone, 0.1, {}}});
    }

    static void addSinkingStories() {
        story("vanishing", Vanishing{0.25, 100, 1},
              {{riding, 1, {}}, {boarding, 0.5, {0, 25}}, {boarding, 0.7, {0, 95}}, {alone, 0.1, {}}});
        story("vanishing in place, kept out", Vanishing{0.2, 0, 0.5},
              {{boarding, 0.1, {}}, {riding, 0.1, {}, false}, {blocking, 2, {}, false}, {alone, 0.1, {}}});
        story("falling", Falling{50, 80, 30},
              {{boarding, 1, {0, 50}}, {alone, 1, {0, 20}}, {riding, 2, {0, 80}}, {alone, 2.7, {}}});
    }

    static void addElevatorStories() {
        Elevator lift = elevatorThrough({{}, {0, -100}, {200, -100}});
        story("a floor for each boarding", lift,
              {{boarding, 0.5, {0, -25}},
               {boarding, 2, {0, -100}},
               {boarding, 3, {200, -100}},
               {boarding, 3, {0, -100}},
               {boarding, 2, {}}});
        story("a call past a floor", lift,
              {{callingFrom({313, -100}), 1, {}},
               {callingFrom({311, -100}), 1.5, {50, -100}},
               {callingFrom({}), 1.5, {200, -100}},
               {callingFrom({}), 3, {}}});
        story(
            "a call sets the direction", lift,
            {{callingFrom({200, -100}), 4, {200, -100}}, {callingFrom({-50, -100}), 3, {0, -100}}, {boarding, 2, {}}});
        story("its own call comes first", elevatorThrough({{}, {0, -10}}), {{callingFrom({0, -5}), 1, {}}});
        lift.startFloor = 2;
        story("starting from the last floor", lift,
              {{alone, 1, {200, -100}}, {callingFrom({}), 3, {}}, {callingFrom({300, -100}), 3, {200, -100}}});
    }

private slots:
    void playsItsStoryAndEndsAsItBegan_data() {
        QTest::addColumn<Motion>("motion");
        QTest::addColumn<std::vector<Spell>>("spells");
        QTest::addColumn<int>("rate");
        addPathStories();
        addSinkingStories();
        addElevatorStories();
    }

    void playsItsStoryAndEndsAsItBegan() {
        QFETCH(Motion, motion);
        QFETCH(std::vector<Spell>, spells);
        QFETCH(int, rate);
        const auto mover = makeMover(motion, triggeredMount);
        Progress progress;
        mover->advance(progress, alone, 1.0 / rate);
        QCOMPARE(progress, Progress());
        for (Spell spell : spells) {
            for (long tick = 0; tick < std::lround(spell.seconds * rate); ++tick) {
                mover->advance(progress, spell.stimulus, 1.0 / rate);
                spell.stimulus.boarded = spell.stimulus.switched = false;
            }
            LEDGE_NEAR(mover->offsetAt({}, progress), spell.offset, 1e-9);
            QCOMPARE(mover->isPresent(progress), spell.present);
        }
        QCOMPARE(progress, Progress());
    }

    void oneAtRestDoesNotChange() {
        const Path ferry = shuttle({100, 0}, 100, Start::onBoard);
        for (const Motion& motion : std::vector<Motion>{ferry, with(ferry, &Path::returnAfter, 1), Falling{60, 9},
                                                        elevatorThrough({{}, {0, 9}})}) {
            const auto mover = makeMover(motion, triggeredMount);
            Progress progress;
            mover->advance(progress, boarding, 5);
            const Progress arrived = progress;
            mover->advance(progress, riding, 0.1);
            QVERIFY(progress == arrived && progress != Progress());
        }
    }

    void aOncePathGoesForGood() {
        const auto mover = makeMover(with(steady({10, 0}, 1), &Path::start, Start::onBoard), triggeredMount);
        Progress progress;
        for (int boardings = 0; boardings < 2; ++boardings) mover->advance(progress, boarding, 5);
        QCOMPARE(mover->offsetAt({}, progress), (Vec2{10, 0}));
    }

    void onlyTheReturnHomeIsALeap() {
        const auto mover = makeMover(Vanishing{1, 100, 2}, triggeredMount);
        Progress progress;
        QVERIFY(!mover->advance(progress, boarding, 1));
        QVERIFY(!mover->advance(progress, riding, 1));
        QVERIFY(mover->advance(progress, riding, 1));
    }

    void callZonesLieAroundTheirFloors() {
        const Elevator lift{
            .floors = {{{0, 0}}, {{0, -50}, {.enabled = false}}, {{10, -90}, {.zone = Rect{1, 2, 3, 4}}}}};
        QCOMPARE(makeMover(lift, triggeredMount)->callZones(),
                 (std::vector<Rect>{{-112, -16, 224, 32}, {11, -88, 3, 4}}));
    }
};

LEDGE_SUITE(TriggeredMoversTest)
#include "triggered_movers_test.moc"
