#include <QTest>
#include <set>

#include "frame/figures.h"
#include "frame/scene.h"
#include "support/frames.h"
#include "support/random_levels.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class FiguresTest : public QObject {
    Q_OBJECT

    static std::set<std::uint64_t> keysOf(const Object& object) {
        const sim::World world(sceneOf({object}));
        std::set<std::uint64_t> keys;
        forEachFigureOf(world, *world.find(object.id), [&](const FigureItem& figure) { keys.insert(keyOf(figure)); });
        return keys;
    }

private slots:
    void playShowsOnlyFiguresThatWereForetold() {
        std::set<std::uint64_t> shown;
        for (std::uint32_t seed = 1; seed <= 20; ++seed) {
            const Level level = randomLevel(seed, 30);
            const Replay inputs = randomReplay(seed, 240, level.settings.tickRate);
            Frame frame = frameAt(level);
            std::set<std::uint64_t> foretold;
            const auto foretell = [&](const FigureItem& figure) { foretold.insert(keyOf(figure)); };
            forEachFigureOf(frame.world.hero(), foretell);
            for (const Object& object : level.objects)
                forEachFigureOf(frame.world, *frame.world.find(object.id), foretell);

            PlainFiles files;
            while (frame.after.tick < inputs.ticks() && !QTest::currentTestFailed()) {
                frame.before = frame.after;
                sim::step(frame.world, frame.after, inputs.at(frame.after.tick));
                if (frame.after.tick % 4 != 0) continue;
                listScene(frame, {level.settings.bounds}, files, [&](const SceneItem& item) {
                    const auto* figure = std::get_if<FigureItem>(&item.content);
                    if (figure == nullptr) return;
                    shown.insert(keyOf(*figure));
                    QVERIFY2(
                        foretold.contains(keyOf(*figure)),
                        qPrintable(QString("seed %1, %2").arg(seed).arg(item.body ? item.body->name.c_str() : "hero")));
                });
            }
        }
        QVERIFY(shown.size() > 500);
    }

    void aKeyTellsLooksApartButNotPlaces() {
        const Object wall = solid("a", Polygon{{0, 0}, {32, 0}, {0, 32}});
        QVERIFY(keysOf(wall) == keysOf(solid("b", Polygon{{100, 7}, {132, 7}, {100, 39}})));
        QVERIFY(keysOf(wall) != keysOf(solid("a", Polygon{{0, 0}, {32, 0}, {32, 32}})));
        QVERIFY(keysOf(wall) != keysOf(with(wall, &Solid::lock, "key")));
        QVERIFY(keysOf(wall) != keysOf(with(wall, &Object::look, Look{.color = "#123"})));
    }

    void onlyWhatChangesHasSeveral() {
        const Rect box{0, 0, 32, 32};
        QCOMPARE(keysOf(solid("a", box)).size(), 1U);
        QCOMPARE(keysOf({"a", box, Checkpoint{}}).size(), 2U);
        QCOMPARE(keysOf({"a", box, Switch{.counter = "t", .mode = SwitchMode::timer}}).size(), 17U);
        QCOMPARE(keysOf({"a", box, Region{.wind = {9, 0}}}).size(), 0U);
    }
};

LEDGE_SUITE(FiguresTest)
#include "figures_test.moc"
