#include <QTest>

#include "fields/files.h"
#include "level/level_file.h"
#include "sim/world.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Level levelWearing(const std::vector<std::string>& images) {
    Level level = sceneOf({});
    for (const std::string& image : images) level.objects.push_back({image, Solid{Rect{0, 0, 8, 8}}, {.image = image}});
    return level;
}

}  // namespace

class RuntimeExportTest : public QObject {
    Q_OBJECT

private slots:
    void writesDefaultsOutAndPlaysAlike() {
        const Scratch scratch;
        Level level = sceneOf({platform("a", {}, Looping{}), platform("b", {}, Falling{}),
                               platform("c", {}, elevatorThrough({{}, {0, 9}}))});
        level.settings.heroFile = "hero.json";
        level.settings.editor = {{"note", "unfinished"}};
        QVERIFY(exportRuntime(level, scratch.folder(), scratch / "out.json").empty());

        const QString text = QString::fromStdString(readFile(scratch / "out.json")).replace('"', '\'');
        for (const char* part :
             {"'gravity': 1800", "'span': [-5016, 5000]", "'riseSpeed': 60", "'call': [-112, -16, 224, 32]"})
            QVERIFY2(text.contains(part), part);
        QVERIFY(!text.contains("unfinished"));
        QCOMPARE(sim::World(loadLevel(scratch / "out.json")).fingerprint(), sim::World(level).fingerprint());
    }

    void aDefaultPastTheLimitsIsLeftOut() {
        const Scratch scratch;
        Level level = sceneOf({platform("a", {}, Looping{Direction::right})});
        level.settings.bounds = {-1e7, -1e7, 2e7, 2e7};
        exportRuntime(level, scratch.folder(), scratch / "out.json");
        QVERIFY(loadLevel(scratch / "out.json") == level);
    }

    void shipsImagesAndOverwritesNothing() {
        const Scratch scratch;
        scratch.write("in/a/skin.png", "one");
        scratch.write("in/b/skin.png", "two");
        scratch.write("out/images/skin.png", "someone else's");
        scratch.write("out/near.png", "near");
        const Level level = levelWearing({"a/skin.png", "B\\skin.png", "../out/near.png", "lost.png"});
        for (int time = 0; time < 2; ++time)
            QCOMPARE(exportRuntime(level, scratch / "in", scratch / "out/game.json"),
                     std::vector{json("the image 'lost.png' is missing")});

        const Level shipped = loadLevel(scratch / "out/game.json");
        QCOMPARE(shipped.objects[0].look.image, "images/skin-2.png");
        QCOMPARE(readFile(scratch / "out" / shipped.objects[1].look.image), "two");
        QCOMPARE(shipped.objects[2].look.image, "near.png");
        QCOMPARE(readFile(scratch / "out/images/skin.png"), "someone else's");
    }

    void aFailedExportLeavesNothingBehind() {
        const Scratch scratch;
        scratch.write("in/skin.png", "one");
        std::filesystem::create_directories(scratch / "out/taken");
        QVERIFY(!errorOf([&] {
                     exportRuntime(levelWearing({"skin.png"}), scratch / "in", scratch / "out/taken");
                 }).isEmpty());
        QCOMPARE(scratch.listing(), "in in/skin.png out out/taken");
    }

    void anExportStoppedByItsWriterLeavesNothingBehind() {
        const Scratch scratch;
        scratch.write("in/skin.png", "one");
        scratch.write("out/game.json", "old");
        const auto refuse = [](const std::filesystem::path&, std::string_view) { throw Error("cancelled"); };
        QCOMPARE(errorOf([&] {
                     exportRuntime(levelWearing({"skin.png"}), scratch / "in", scratch / "out/game.json", refuse);
                 }),
                 "cancelled");
        QCOMPARE(scratch.listing(), "in in/skin.png out out/game.json");
        QCOMPARE(readFile(scratch / "out/game.json"), "old");
    }
};

LEDGE_SUITE(RuntimeExportTest)
#include "runtime_export_test.moc"
