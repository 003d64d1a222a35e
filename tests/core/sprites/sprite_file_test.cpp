#include <QTest>

#include "core/sprites/sprite_samples.h"
#include "fields/json.h"
#include "level/hero_sprite.h"
#include "level/level_file.h"
#include "sprites/sprite_library.h"
#include "support/scratch.h"

using namespace ledge;
using namespace ledge::test;

class SpriteFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheFrozenFiles() {
        const SpriteSheet grid = spriteInSource("frozen/sprite-v1.json");
        const std::vector<Animation> animations{{"idle", {0}}, {"run", {4, 5, 7}, PlayDirection::pingPong, 3, 0.05}};
        QVERIFY((grid == SpriteSheet{"art/hero.png",
                                     "",
                                     Vec2{73, 55},
                                     Vec2{16, 24},
                                     {1, 2},
                                     {2, 3},
                                     {},
                                     "#ff00ff",
                                     Vec2{7, 22},
                                     1.5,
                                     SpriteFacing::left,
                                     SpriteFit::stretch,
                                     animations}));
        QCOMPARE(grid.frameCount(), 8);
        QCOMPARE(grid.frame(7).crop, (Rect{55, 29, 16, 24}));

        const SpriteSheet listed = spriteInSource("frozen/sprite-v1-frames.json");
        QVERIFY((listed.frames == std::vector<SpriteFrame>{{{0, 0, 16, 16}}, {{16, 0, 10, 12}, {3, 4}, 0.25}}));
        const SpriteSheet linked = spriteInSource("frozen/sprite-v1-aseprite.json");
        QCOMPARE(linked.aseprite, "export.json");
        for (const SpriteSheet& sheet : {grid, listed, linked}) QVERIFY(parseSprite(formatSprite(sheet), "") == sheet);

        const Level level = loadLevel(sourceFolder() / "tests/frozen/level-v2-sprites.json");
        QCOMPARE(heroSpriteOf(level.settings), "sprite-v1.json");
        QVERIFY((level.objects.back().look == Look{.sprite = "sprite-v1.json", .animation = "run"}));
        QVERIFY(parseLevel(formatLevel(level), "saved.json") == level);
    }

    void readsBothFormsOfAnAsepriteExport() {
        const SpriteSheet sheet = parseSprite(exportedHash(), "hash.json");
        QVERIFY(sheet == spriteInSource("fuzz/seeds/aseprite/array.json"));
        QCOMPARE(sheet.frameSize, (Vec2{16, 16}));
        // The last has 1 px of inner padding.
        QVERIFY(
            (sheet.frames == std::vector<SpriteFrame>{
                                 {{0, 0, 16, 16}}, {{16, 0, 10, 12}, {2, 4}, 0.25}, {{27, 1, 6, 8}, {5, 8}, 0.05}}));
        QVERIFY((sheet.animations == std::vector<Animation>{{"Idle", {0}},
                                                            {"Walk", {0, 1, 2}, PlayDirection::pingPong, 3},
                                                            {"Walk-2", {1, 2}, PlayDirection::pingPongReverse}}));
    }

    void aHashIsInTheOrderOfItsNumbersOrElseAsWritten() {
        const SpriteSheet plain = parseSprite(exportedHash(), "");
        Value sorted = parseJson(exportedHash(), "");
        sortKeys(sorted.members());
        QVERIFY(parseSprite(toJson(sorted), "") == plain);
        const QString renamed = QString::fromStdString(exportedHash()).replace("hero 10", "walk 0");
        QVERIFY(parseSprite(renamed.toStdString(), "") == plain);
    }

    void namesTheFault_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("message");
        const QString own = "frozen/sprite-v1.json";
        const QString exported = "fuzz/seeds/aseprite/hash.json";
        QTest::newRow("newer") << own << "'version': 1"
                               << "'version': 2"
                               << "update Ledge";
        QTest::newRow("frame") << own << "5, 7]"
                               << "5, 8]"
                               << "animations[1]: has frame 8, but the last is 7";
        QTest::newRow("no frames") << own << "[0]"
                                   << "[]"
                                   << "animations[0].frames";
        QTest::newRow("twice") << own << "'run'"
                               << "'idle'"
                               << "is the second that is named";
        QTest::newRow("no cell") << own << "[16, 24]"
                                 << "[160, 24]"
                                 << "frameSize: leaves no whole frame";
        QTest::newRow("both") << own << "'scale'"
                              << "'aseprite': 'a.json', 'scale'"
                              << "either image or aseprite";
        QTest::newRow("no time") << own << "0.05"
                                 << "0"
                                 << "animations[1].seconds";
        QTest::newRow("tag") << exported << "'to': 0"
                             << "'to': 3"
                             << "frameTags[0].to: is 3, but the last frame is 2";
        QTest::newRow("turned") << exported << "'rotated': false"
                                << "'rotated': true"
                                << "without rotation";
        QTest::newRow("off") << exported << "'w': 34"
                             << "'w': 30"
                             << "lies outside meta.size";
        QTest::newRow("repeat") << exported << "'3'"
                                << "'3x'"
                                << "frameTags[1].repeat";
        QTest::newRow("direction") << exported << "'forward'"
                                   << "'up'"
                                   << "frameTags[0].direction";
    }

    void namesTheFault() {
        QFETCH(QString, file);
        QFETCH(QString, good);
        QFETCH(QString, bad);
        QFETCH(QString, message);
        QString text = QString::fromStdString(textOfSource(qPrintable(file))).replace('"', '\'');
        const QString error = errorOf([&] { parseSprite(json(text.replace(good, bad).toStdString()), "it.json"); });
        QVERIFY2(error.startsWith("it.json") && error.contains(message), qPrintable(error));
    }
};

LEDGE_SUITE(SpriteFileTest)
#include "sprite_file_test.moc"
