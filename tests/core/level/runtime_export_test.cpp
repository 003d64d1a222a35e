#include <QTest>

#include "fields/files.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "sim/world.h"
#include "support/maps.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Level levelWearing(const std::vector<std::string>& images) {
    Level level = sceneOf({});
    for (const std::string& image : images)
        level.objects.push_back({.id = image, .shape = Rect{0, 0, 8, 8}, .look = {.image = image}});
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
        QVERIFY(exportRuntime(level, scratch.folder(), scratch / "out.json", qtIo()).empty());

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
        exportRuntime(level, scratch.folder(), scratch / "out.json", qtIo());
        QVERIFY(loadLevel(scratch / "out.json") == level);
    }

    void shipsImagesAndOverwritesNothing() {
        const Scratch scratch;
        scratch.write("in/a/skin.png", blankPng(1, 1));
        scratch.write("in/b/skin.png", blankPng(2, 2));
        scratch.write("out/images/skin.png", "someone else's");
        scratch.write("out/near.png", blankPng(3, 3));
        const Level level = levelWearing({"a/skin.png", "B\\skin.png", "../out/near.png", "lost.png"});
        for (int time = 0; time < 2; ++time)
            QCOMPARE(exportRuntime(level, scratch / "in", scratch / "out/game.json", qtIo()),
                     std::vector{json("the image 'lost.png' is missing")});

        const Level shipped = loadLevel(scratch / "out/game.json");
        QCOMPARE(shipped.objects[0].look.image, "images/skin-2.png");
        QCOMPARE(readFile(scratch / "out" / shipped.objects[1].look.image), blankPng(2, 2));
        QCOMPARE(shipped.objects[2].look.image, "near.png");
        QCOMPARE(readFile(scratch / "out/images/skin.png"), "someone else's");
    }

    void shipsOnlyPictures_data() {
        using namespace std::string_literals;
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<bool>("isPicture");
        QTest::newRow("photo.dat") << "\xff\xd8\xff\xe0"s << true;
        QTest::newRow("sky.webp") << "RIFF\0\1\0\0WEBPVP8 "s << true;
        QTest::newRow("old.bmp") << "BM\x46\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0"s << true;
        QTest::newRow("drawn.SVG") << "<?xml version='1.0'?><!-- mine -->\n<svg/>"s << true;
        QTest::newRow("notes.txt") << "BMX tracks to ride on Sunday"s << false;
        QTest::newRow("notes.png") << "Private"s << false;
        QTest::newRow("page.html") << "<html><svg/></html>"s << false;
        QTest::newRow("sound.wav") << "RIFF\0\1\0\0WAVEfmt "s << false;
        QTest::newRow("backup.gz") << "\x1f\x8b\x08"s << false;
        QTest::newRow("empty.png") << ""s << false;
    }

    void shipsOnlyPictures() {
        QFETCH(std::string, bytes);
        QFETCH(bool, isPicture);
        const std::string name = QTest::currentDataTag();
        const Scratch scratch;
        scratch.write("in/" + name, bytes);
        scratch.write("out/game.json", "");
        const auto warnings = exportRuntime(levelWearing({name}), scratch / "in", scratch / "out/game.json", qtIo());
        QCOMPARE(exists(scratch / "out/images" / name), isPicture);
        const std::string warning = "the image \"" + name + "\" is not a picture, and is left out";
        QCOMPARE(warnings, std::vector(isPicture ? 0 : 1, warning));
    }

    void aFailedExportLeavesNothingBehind() {
        const Scratch scratch;
        scratch.write("in/skin.png", blankPng(1, 1));
        std::filesystem::create_directories(scratch / "out/taken");
        QVERIFY(!errorOf([&] {
                     exportRuntime(levelWearing({"skin.png"}), scratch / "in", scratch / "out/taken", qtIo());
                 }).isEmpty());
        QCOMPARE(scratch.listing(), "in in/skin.png out out/taken");
    }

    void anExportStoppedByItsWriterLeavesNothingBehind() {
        const Scratch scratch;
        scratch.write("in/skin.png", blankPng(1, 1));
        scratch.write("out/game.json", "old");
        Io io = qtIo();
        io.writeFile = [](const std::filesystem::path& file, std::string_view bytes) {
            if (file.filename() == "game.json") throw Error("cancelled");
            writeFile(file, bytes);
        };
        QCOMPARE(
            errorOf([&] { exportRuntime(levelWearing({"skin.png"}), scratch / "in", scratch / "out/game.json", io); }),
            "cancelled");
        QCOMPARE(scratch.listing(), "in in/skin.png out out/game.json");
        QCOMPARE(readFile(scratch / "out/game.json"), "old");
    }
};

LEDGE_SUITE(RuntimeExportTest)
#include "runtime_export_test.moc"
