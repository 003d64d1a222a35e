#include <QTest>
#include <ledge/ledge.h>

#include "fields/files.h"
#include "formats/project_export.h"
#include "io/qt_io.h"
#include "support/maps.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "tiles/material_library.h"

using namespace ledge;
using namespace ledge::test;

class PackedGameTest : public QObject {
    Q_OBJECT

    static std::filesystem::path frozen(const char* name) { return sourceFolder() / "tests/frozen" / name; }

    static std::string levelWith(const std::string& objects, const std::string& settings = {}) {
        return json("{'format': 'ledge-level', 'version': 2, 'bounds': [0, 0, 200, 99], 'spawn': [9, 64], " + settings +
                    "'objects': [{'id': 'floor', 'type': 'solid', 'rect': [0, 64, 200, 9]}, " + objects + "]}");
    }
    static std::string goalWith(const std::string& fields) {
        return "{'id': 'exit', 'type': 'goal', 'rect': [150, 0, 9, 64], " + fields + "}";
    }

    /// One of its levels, and all its art, lie outside its folder.
    static std::filesystem::path writeGame(const Scratch& scratch) {
        scratch.write("art/dot.png", blankPng(1, 1));
        scratch.write("more/dot.png", blankPng(2, 2));
        scratch.write("art/hero.png", blankPng(8, 8));
        scratch.write("art/hero.sprite.json", json("{'format': 'ledge-sprite', 'version': 1, 'image': 'hero.png', "
                                                   "'imageSize': [8, 8], 'frameSize': [8, 8]}"));
        scratch.write("art/hero.json", json("{'runSpeed': 150, 'sprite': 'hero.sprite.json'}"));
        scratch.write("game/coin.prefab.json",
                      json("{'format': 'ledge-prefab', 'version': 1, 'objects': ["
                           "{'id': 'it', 'type': 'pickup', 'rect': [0, 0, 9, 9], 'image': '../more/dot.png'}]}"));
        scratch.write(
            "game/start.json",
            levelWith(goalWith("'to': '../caves/deep.json', 'image': '../art/dot.png'") +
                          ", {'id': 'coin', 'type': 'prefab', 'source': 'coin.prefab.json', 'position': [60, 50]}",
                      "'hero': '../art/hero.json', 'editor': {'note': 'unfinished'}, "));
        scratch.write("caves/deep.json",
                      levelWith(goalWith("'image': '../art/dot.png'") +
                                ", {'id': 'rock', 'type': 'terrain', 'position': [0, 80], 'rows': ['##']}"));
        return scratch.write("game/ollie.json", formatProject({.name = "Ollie",
                                                               .levels = {"start.json", "../caves/deep.json"},
                                                               .keep = {"coin"},
                                                               .editor = {{"note", "unfinished"}}}));
    }

    static PackedGame pack(const std::filesystem::path& project, const std::filesystem::path& output = {}) {
        const auto load = [](const std::filesystem::path& file) { return loadLevel(file); };
        return packProject(loadProject(project), project, load, output, qtIo());
    }
    static std::string bytesOf(const PackedGame& packed) { return formatBundle(packed.bundle, "g.ledge"); }

    static QString namesIn(const PackedGame& packed) {
        QStringList names;
        for (const auto& file : packed.bundle.files) names << QString::fromStdString(file.first);
        return names.join(' ');
    }

    static std::vector<std::string> hashesOf(Game game) {
        std::vector<std::string> hashes;
        for (int tick = 0; tick < 200; ++tick) {
            game.step({.right = true, .jump = tick % 50 > 40});
            hashes.push_back(game.hash());
        }
        return hashes;
    }

private slots:
    void everySamplePlaysAsItsSourceDoes() {
        std::vector files{frozen("level-v1.json"), frozen("level-v2-pieces.json"), frozen("level-v2-terrain.json")};
        for (const auto& folder : std::filesystem::directory_iterator(sourceFolder() / "samples"))
            if (const auto file = folder.path() / (folder.path().filename().string() + ".json"); exists(file))
                files.push_back(file);
        QVERIFY(files.size() > 8);
        for (const std::filesystem::path& file : files)
            QVERIFY2(hashesOf(Game::parse(bytesOf(packLevel(loadLevel(file), file)))) == hashesOf(Game::load(file)),
                     file.c_str());
    }

    void aProjectPlaysAndDrawsWithItsSourcesGone() {
        const Scratch scratch;
        const std::filesystem::path project = writeGame(scratch);
        const std::vector<std::string> hashes = hashesOf(Game::load(project));
        const PackedGame packed = pack(project);
        for (const char* source : {"art", "more", "game", "caves"}) std::filesystem::remove_all(scratch / source);

        QVERIFY(packed.warnings.empty());
        QCOMPARE(namesIn(packed),
                 "images/dot-2.png images/dot.png images/hero.png images/meadow.png levels/deep.json "
                 "materials/meadow.material.json ollie.json sprites/hero.sprite.json start.json");
        QCOMPARE(packed.pictures.size(), 4U);
        Game game = Game::load(scratch.write("ollie.ledge", bytesOf(packed)));
        QCOMPARE(hashesOf(game), hashes);
        const SpriteArt sprites(game, 0);
        QCOMPARE(sprites.heroOf(game.state())->image, "images/hero.png");

        while (game.level() == 0 && game.tick() < 200) game.step({.right = true});
        QCOMPARE(game.state().counter("coin"), 1);
        const TerrainArt terrain(game, 1);
        const std::vector<TileView> tiles = terrain.tilesOf(*game.state().find("rock"), game.world().bounds());
        QCOMPARE(terrain.readImage(tiles.at(0).image), builtInSheet(":meadow.png"));
        QCOMPARE(terrain.readImage(game.state().find("exit")->look().image), blankPng(1, 1));
    }

    void theBytesAreTheSameFromAnyFolderAndHoldNoEditorData() {
        const Scratch here;
        const Scratch there;
        const std::string bytes = bytesOf(pack(writeGame(here)));
        QVERIFY(bytes == bytesOf(pack(writeGame(there))));
        for (const char* secret : {"unfinished", "caves", "art/", "prefab"})
            QVERIFY2(bytes.find(secret) == std::string::npos, secret);
    }

    void leavesOutWhatIsNoArtAndForgetsWhereItWas() {
        const Scratch scratch;
        const std::string diary = scratch.write("home/diary.txt", "Dear diary").string();
        const auto file = scratch.write(
            "level.json",
            levelWith(goalWith("'image': '" + diary + "', 'sprite': '" + diary + "', 'to': '" + diary + "'") +
                      ", {'id': 'rock', 'type': 'terrain', 'position': [0, 80], 'rows': ['#'], 'material': '" + diary +
                      "'}"));
        const PackedGame packed = packLevel(loadLevel(file), file);
        QCOMPARE(packed.warnings.size(), 3U);
        QCOMPARE(namesIn(packed), "level.json");
        QVERIFY(bytesOf(packed).find("home") == std::string::npos);
        QCOMPARE(hashesOf(Game::parse(bytesOf(packed))), hashesOf(Game::load(file)));
    }

    void replacesNoSourceOfAProject() {
        const Scratch scratch;
        const std::filesystem::path project = writeGame(scratch);
        for (const char* source : {"game/ollie.json", "caves/deep.json", "art/hero.png", "game/coin.prefab.json"})
            QVERIFY2(errorOf([&] { pack(project, scratch / source); }).contains("is used by"), source);
    }

    void aGameInMemoryNeverReadsTheDisk() {
        const Scratch scratch;
        const std::filesystem::path project = writeGame(scratch);
        const auto faultOf = [](const std::string& main) {
            return errorOf([&] { Game::parse(formatBundle({"main", {{"main", main}}}, ""), "g.ledge"); });
        };
        const auto at = [&](const char* name) { return (scratch / name).string(); };
        QVERIFY(faultOf(formatProject({.levels = {at("game/start.json")}}))
                    .startsWith("g.ledge: main: field levels[0]: there is no file"));
        const std::string withHero = levelWith(goalWith("'opacity': 1"), "'hero': '" + at("art/hero.json") + "', ");
        const std::string withPrefab = levelWith("{'id': 'p', 'type': 'prefab', 'position': [0, 0], 'source': '" +
                                                 at("game/coin.prefab.json") + "'}");
        for (const std::string& level : {withHero, withPrefab}) {
            QCOMPARE(errorOf([&] { World::parse(level); }), "");
            QVERIFY2(faultOf(level).contains("not among the game's files"), qPrintable(faultOf(level)));
            QVERIFY(errorOf([&] { Game::parse(level); }).contains("not among the game's files"));
            QVERIFY(
                errorOf([&] { Game::parse(bytesOf(pack(project))).swapLevelText(1, level); }).contains("not among"));
        }
        const Game game = Game::parse(bytesOf(pack(project)));
        QVERIFY(errorOf([&] { TerrainArt(game, 0).readImage(at("art/dot.png")); }).contains("not among"));
        QVERIFY(SpriteArt(game, 0).faultOf(at("art/hero.sprite.json")).find("not among") != std::string::npos);
        QVERIFY(errorOf([&] { Game::parse(readFile(project)); }).contains("--to bundle"));
    }

    void onlyALoadedBundleIsReloaded() {
        const Scratch scratch;
        PackedGame packed = pack(writeGame(scratch));
        QVERIFY(errorOf([&] { Game::parse(bytesOf(packed)).reload(); }).contains("no file to reload"));

        Game game = Game::load(scratch.write("g.ledge", bytesOf(packed)));
        game.restart();
        packed.bundle.files["start.json"] =
            levelWith("{'id': 'new', 'type': 'prefab', 'source': ':spring', 'position': [90, 64]}");
        scratch.write("g.ledge", bytesOf(packed));
        game.reload();
        QVERIFY(game.state().find("new").has_value());
        game.swapLevelText(0, levelWith(goalWith("'to': 'levels/deep.json'")));
        QVERIFY(!game.state().find("new").has_value());
    }

    void theFrozenBundleStillPlays() {
        Game game = Game::load(frozen("bundle-v1.ledge"));
        QCOMPARE(game.name(), "Ollie");
        const SpriteArt sprites(game, 0);
        QVERIFY(sprites.heroOf(game.state()).has_value());
        while (!game.isFinished() && game.tick() < 400) game.step({.right = true});
        QVERIFY(game.isFinished() && game.level() == 1);
        QCOMPARE(game.state().counter("coin"), 1);
    }
};

LEDGE_SUITE(PackedGameTest)
#include "packed_game_test.moc"
