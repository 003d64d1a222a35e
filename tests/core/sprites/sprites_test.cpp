#include <QTest>
#include <ledge/ledge.h>

#include "analysis/problems/find_problems.h"
#include "core/sprites/sprite_samples.h"
#include "fields/files.h"
#include "fields/json.h"
#include "io/qt_io.h"
#include "level/hero_sprite.h"
#include "level/level_file.h"
#include "level/named_files.h"
#include "sim/sprite_cues.h"
#include "sim/step.h"
#include "sprites/animation_time.h"
#include "sprites/sprite_file.h"
#include "sprites/sprite_library.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Each has one frame.
SpriteSheet stripNaming(const QString& names) {
    std::vector<Animation> animations;
    for (const QString& name : names.split(',')) animations.push_back({name.toStdString(), {0}});
    return stripWith(animations);
}

void saveStrip(const Scratch& scratch, const std::string& file, const SpriteSheet& sheet) {
    const std::filesystem::path folder = scratch.write(file, formatSprite(sheet)).parent_path();
    QImage picture(200, 10, QImage::Format_ARGB32);
    picture.fill(Qt::red);
    picture.save(QString::fromStdString(folder / "strip.png"));
}

Level dressedScene(std::vector<Object> objects, const std::string& heroSprite) {
    objects.insert(objects.begin(), ground());
    Level level = sceneOf(std::move(objects), instantHero());
    level.settings.version = 2;
    level.settings.hero.sprite = SharedText(heroSprite);
    return level;
}

Object dressed(Object object, const std::string& sprite, const std::string& animation = {}) {
    object.look = {.sprite = sprite, .animation = animation};
    return object;
}

/// Each activity that the hero takes up, in turn.
QString activitiesIn(const Level& level, const Replay& replay) {
    const sim::World world(level);
    QStringList seen;
    for (sim::State state = sim::start(world); state.tick < replay.ticks();
         sim::step(world, state, replay.at(state.tick))) {
        const QString name = QString::fromStdString(std::string(nameOf(sim::heroCueOf(world, state).activity)));
        if (seen.isEmpty() || seen.back() != name) seen.append(name);
    }
    return seen.join(' ');
}

QString spriteProblemsOf(const Level& level, const Scratch& scratch) {
    QStringList found;
    const LevelImages images{scratch.folder(), {}, [](const std::filesystem::path&) { return Vec2{200, 10}; }};
    for (const Problem& problem : findProblems(LevelReading{level, {}}, images))
        if (problem.code != ProblemCode::noGoal)
            found.append(QString::fromStdString(std::string(nameOf(problem.code)) + ' ' + problem.object));
    return found.join(',');
}

}  // namespace

class SpritesTest : public QObject {
    Q_OBJECT

private slots:
    void playsInOrder_data() {
        QTest::addColumn<int>("direction");
        QTest::addColumn<int>("repeat");
        QTest::addColumn<QString>("frames");
        QTest::newRow("forward") << 0 << 0 << "1231231231";
        QTest::newRow("reverse twice") << 1 << 2 << "3213211111";
        QTest::newRow("there and back") << 2 << 0 << "1232123212";
        QTest::newRow("only there") << 2 << 1 << "1233333333";
        QTest::newRow("there and back once") << 2 << 2 << "1232111111";
        QTest::newRow("three passes from the end") << 3 << 3 << "3212321111";
    }

    void playsInOrder() {
        QFETCH(int, direction);
        QFETCH(int, repeat);
        const Animation animation{"a", {1, 2, 3}, static_cast<PlayDirection>(direction), repeat};
        QString shown;
        for (int tick = 0; tick < 60; tick += 6)
            shown += QString::number(frameAt(stripWith({}), animation, tick / 60.0));
        QTEST(shown, "frames");
    }

    void eachFrameKeepsItsOwnTime() {
        const SpriteSheet sheet = parseSprite(exportedHash(), "");
        const Animation all{"all", {0, 1, 2}};
        QString shown;
        for (int step = 0; step < 9; ++step) shown += QString::number(frameAt(sheet, all, step * 0.05));
        QCOMPARE(shown, "001111120");
        QCOMPARE(loopedFrameAt(sheet, all, -0.01), 2);
    }

    void findsTheNearestAnimation_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<int>("activity");
        QTest::addColumn<QString>("chosen");
        const auto row = [](const char* names, Activity activity, const char* chosen) {
            QTest::newRow(names) << names << static_cast<int>(activity) << chosen;
        };
        row("Idle,Walk", Activity::run, "Walk");
        row("walk,hero_run,RUN", Activity::run, "RUN");
        row("walk_left,walk_right", Activity::run, "walk_right");
        row("idle,Double Jump,run", Activity::jump, "run");
        row("idle,WallSlide,fall", Activity::wallSlide, "WallSlide");
        row("idle,jump,fall", Activity::wallSlide, "fall");
        row("idle,run,jump", Activity::fall, "jump");
        row("idle,run", Activity::climb, "run");
        row("attack,idle", Activity::dash, "idle");
        row("spin,shine", Activity::idle, "spin");
        row("trunk,idle", Activity::run, "idle");
    }

    void findsTheNearestAnimation() {
        QFETCH(QString, names);
        QFETCH(int, activity);
        const Animator animator(stripNaming(names));
        QTEST(QString::fromStdString(animator.animationFor({static_cast<Activity>(activity)}).name), "chosen");
    }

    void aTrimmedFrameIsMirroredAboutTheFeet() {
        SpriteSheet sheet = parseSprite(exportedHash(), "");
        sheet.animations = {{"idle", {1}}};
        sheet.anchor = Vec2{6, 16};
        sheet.scale = 2;
        const Rect box{90, 68, 20, 32};
        QCOMPARE(Animator(sheet).place({}, box).box, (Rect{92, 76, 20, 24}));
        QCOMPARE(Animator(sheet).place({.facing = -1}, box).box, (Rect{88, 76, 20, 24}));
        sheet.faces = SpriteFacing::left;
        QVERIFY(Animator(sheet).place({}, box).flipX && !Animator(sheet).place({}, box, true).flipX);
        sheet.faces = SpriteFacing::front;
        sheet.fit = SpriteFit::stretch;
        QCOMPARE(Animator(sheet).place({.facing = -1}, box).box, (Rect{92.5, 76, 12.5, 24}));
    }

    void theHeroShowsAllThatItDoes() {
        Level level = dressedScene({}, "");
        level.settings.hero.airJumps = 1;
        level.settings.hero.dashDistance = 40;
        QCOMPARE(activitiesIn(level, replayOf({{3}, {3, "right"}, {25, "jump"}, {1}, {25, "jump"}, {1, "dash"}, {70}})),
                 "idle run jump fall airJump fall dash fall idle");

        level = dressedScene({solid("wall", Rect{30, -300, 20, 300}), {"spikes", Rect{-60, -8, 20, 8}, Hazard{}}}, "");
        level.settings.hero.wallJump = true;
        QVERIFY(activitiesIn(level, replayOf({{40, "right jump"}})).endsWith("wallSlide"));
        QCOMPARE(activitiesIn(level, replayOf({{20, "left"}, {40}})), "idle run die idle");
        QCOMPARE(
            activitiesIn(dressedScene({{"ladder", Rect{-10, -200, 20, 200}, Ladder{}}}, ""), replayOf({{9, "up"}})),
            "idle climb");
    }

    void aJumpAndADeathPlayOnceFromTheirStart() {
        const Scratch scratch;
        saveStrip(scratch, "s.json",
                  stripWith({{"idle", {0}},
                             {"jump", {1, 2, 3}, PlayDirection::forward, 1},
                             {"die", {4, 5, 6, 7}, PlayDirection::forward, 1, 1.0}}));
        const SpriteArt art(scratch.folder());
        State state(World::parse(formatLevel(dressedScene({}, "s.json"))));
        const auto framesOver = [&](int ticks, Buttons buttons) {
            QString shown;
            for (int tick = 0; tick < ticks; ++tick) {
                state.step(buttons);
                const QString frame = QString::number(art.heroOf(state).value_or(SpriteView()).crop.left / 10);
                if (!shown.endsWith(frame)) shown += frame;
            }
            return shown;
        };
        QCOMPARE(framesOver(17, {}), "0");
        QCOMPARE(framesOver(60, {.jump = true}), "1230");
        state.kill();
        QCOMPARE(framesOver(40, {}), "45670");
    }

    void aClimberStopsWithItsHands() {
        const sim::World world(dressedScene({{"ladder", Rect{-10, -200, 20, 200}, Ladder{}}}, ""));
        sim::State state = sim::start(world);
        for (int tick = 0; tick < 30; ++tick) sim::step(world, state, {.up = true});
        const double clock = sim::heroCueOf(world, state).clock;
        QVERIFY(clock > 0.4);
        for (int tick = 0; tick < 9; ++tick) sim::step(world, state, {});
        QCOMPARE(sim::heroCueOf(world, state).clock, clock);
    }

    void aRestoredStateShowsTheSameFrames() {
        const Scratch scratch;
        saveStrip(scratch, "s.json", stripWith({{"idle", {0, 1}}, {"run", {2, 3, 4}}, {"jump", {5, 6}}}));
        const World world = World::parse(formatLevel(dressedScene({}, "s.json")));
        const SpriteArt art(scratch.folder());
        State state(world);
        for (int tick = 0; tick < 90; ++tick) {
            state.step({.left = tick > 50, .right = tick<30, .jump = tick> 40});
            const SpriteView played = art.heroOf(state).value_or(SpriteView());
            const SpriteView restored = art.heroOf(State::restore(world, state.save())).value_or(SpriteView());
            QVERIFY(played.image == "strip.png" && played.crop == restored.crop && played.box == restored.box);
            QCOMPARE(played.flipX, tick > 50);
        }
    }

    void objectsWalkTheirWayAndSwitchOn() {
        const Scratch scratch;
        saveStrip(scratch, "s.json", stripNaming("idle,walk,on,spin"));
        const Path patrol = shuttle({100, 0});
        State state(World::parse(
            formatLevel(dressedScene({dressed(moving({"bug", Rect{200, -20, 20, 20}, Enemy{}}, patrol), "s.json"),
                                      dressed(platform("lift", {200, -90}, patrol), "s.json"),
                                      dressed(childOf("lift", {"rider", Rect{200, -99, 9, 9}, Enemy{}}), "s.json"),
                                      dressed({"flag", Rect{15, -30, 9, 30}, Checkpoint{}}, "s.json"),
                                      dressed(pickupAt("coin", 900), "s.json", "spin")},
                                     ""))));
        const SpriteArt art(scratch.folder());
        const auto shownAt = [&](int tick) {
            while (state.tick() < tick) state.step({.right = state.tick() > 50 && state.tick() < 60});
            std::string shown;
            for (const char* id : {"bug", "lift", "rider", "flag", "coin"})
                if (const auto view = art.objectOf(state, id))
                    shown += std::string(view->animation) + (view->flipX ? "< " : " ");
            return shown;
        };
        QCOMPARE(shownAt(45), "walk walk idle idle spin ");
        QCOMPARE(shownAt(100), "walk< walk idle on spin ");
        QVERIFY(!art.heroOf(state) && !art.objectOf(state, "ground") && !art.objectOf(state, "nothing"));
    }

    void spritesChangeNoHash() {
        const State plain(World::parse(formatLevel(dressedScene({pickupAt("coin", 50)}, ""))));
        const World world = World::parse(formatLevel(dressedScene({dressed(pickupAt("coin", 50), "b", "c")}, "a")));
        QCOMPARE(State(world).hash(), plain.hash());
        QCOMPARE(State::restore(world, plain.save()).hash(), plain.hash());
    }

    void aSpriteFollowsItsExport() {
        const Scratch scratch;
        scratch.write("art/s.json", textOfSource("frozen/sprite-v1-aseprite.json"));
        SpriteLibrary library(scratch.folder());
        QVERIFY(QString::fromStdString(library.find("art/s.json")->error).contains("export.json"));

        scratch.write("art/hero.png", "");
        QString text = QString::fromStdString(exportedHash()).replace("hero.png", "C:\\\\art\\\\hero.png");
        scratch.write("art/export.json", "\xEF\xBB\xBF" + text.replace("\n", "\r\n").toStdString());
        QVERIFY(library.refresh() && !library.refresh());
        const SpriteSheet sheet = library.find("art/s.json")->animator.value_or(Animator(stripWith({}))).sheet();
        QCOMPARE(sheet.image, "art/hero.png");
        QVERIFY(sheet.faces == SpriteFacing::front && sheet.find("Walk") && sheet.find("jump"));

        scratch.write("art/export.json", textOfSource("frozen/sprite-v1-aseprite.json"));  // which names itself
        QVERIFY(library.refresh() && !library.find("art/s.json")->animator);
    }

    void faultsAreProblems() {
        const Scratch scratch;
        saveStrip(scratch, "good.json", stripNaming("idle"));
        saveStrip(scratch, "resized.json", with(stripNaming("idle"), &SpriteSheet::imageSize, Vec2{100, 10}));
        saveStrip(scratch, "blank.json", with(stripNaming("idle"), &SpriteSheet::image, "gone.png"));
        scratch.write("broken.json", "{");
        const Level level =
            dressedScene({dressed(pickupAt("a", 50), "good.json", "idle"),
                          dressed(pickupAt("b", 50), "good.json", "spin"), dressed(pickupAt("c", 50), "broken.json"),
                          dressed(pickupAt("d", 50), "resized.json"), dressed(pickupAt("e", 50), "blank.json")},
                         "gone.json");
        QCOMPARE(spriteProblemsOf(level, scratch),
                 "missing-image e,resized-sheet d,bad-sprite ,bad-sprite b,bad-sprite c");
    }

    void pathsFollowTheLevelAndTheHeroFile() {
        const Scratch scratch;
        Level level = dressedScene({dressed(pickupAt("coin", 50), "art/coin.json")}, "art/hero.json");
        rebasePaths(level, scratch.folder(), scratch / "levels");
        QCOMPARE(level.objects.back().look.sprite, "../art/coin.json");
        QCOMPARE(heroSpriteOf(level.settings), "../art/hero.json");

        level.settings.heroFile = "../heroes/fast/hero.json";
        setHeroSprite(level.settings, "../art/hero.json", scratch / "levels");
        rebasePaths(level, scratch / "levels", scratch.folder());
        QCOMPARE(level.settings.hero.sprite.text(), "../../art/hero.json");
        keepHeroInLevel(level.settings);
        QCOMPARE(level.settings.hero.sprite.text(), "art/hero.json");
    }

    void anExportShipsSpritesAndTheirSheets() {
        const Scratch scratch;
        saveStrip(scratch, "game/art/hero.sprite.json", stripNaming("idle"));
        scratch.write("game/art/bug.json",
                      QString::fromStdString(exportedHash()).replace("hero.png", "strip.png").toStdString());
        scratch.write("game/secret.json", "private");
        Level level = dressedScene(
            {dressed(pickupAt("a", 50), "art/bug.json", "Walk"), dressed(pickupAt("b", 50), "secret.json")},
            "../art/hero.sprite.json");
        level.settings.heroFile = "heroes/hero.json";
        const auto named = filesNamedBy(level, scratch / "game");
        for (const char* file : {"game/art/hero.sprite.json", "game/art/bug.json", "game/art/strip.png"})
            QVERIFY2(std::ranges::count(named, scratch / file) > 0, file);

        create_directory(scratch / "out");
        QCOMPARE(exportRuntime(level, scratch / "game", scratch / "out/level.json", qtIo()).size(), 1U);
        remove_all(scratch / "game");
        QCOMPARE(scratch.listing(),
                 "out out/images out/images/strip.png out/level.json out/sprites out/sprites/bug.sprite.json "
                 "out/sprites/hero.sprite.json");
        const State state(World::load(scratch / "out/level.json"));
        const SpriteArt art(scratch / "out");
        QCOMPARE(art.heroOf(state).value_or(SpriteView()).image, "images/strip.png");
        QCOMPARE(art.objectOf(state, "a").value_or(SpriteView()).animation, "Walk");
        QVERIFY(!art.objectOf(state, "b") && !art.faultOf("secret.json").empty());
    }
};

LEDGE_SUITE(SpritesTest)
#include "sprites_test.moc"
