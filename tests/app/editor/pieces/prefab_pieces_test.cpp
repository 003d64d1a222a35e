#include <QDropEvent>
#include <QMimeData>

#include "analysis/solver/solve.h"
#include "app/editor/pieces_driver.h"
#include "app/editor/status_log.h"
#include "editor/panels/hero/hero_presets.h"
#include "editor/pieces/piece_layout.h"
#include "level/prefabs/members.h"
#include "support/scratch.h"
#include "support/suite.h"

namespace ledge::test {
namespace {

/// The default hero at another height, with its run and its jump in proportion.
HeroSettings heroOfHeight(double height) {
    HeroSettings hero;
    hero.size = hero.size * (height / hero.size.y);
    return withFeelOf({}, hero);
}

std::string prefabText(const std::string& objects, const std::string& more = {}) {
    return json("{'format': 'ledge-prefab', 'version': 1, 'objects': [" + objects + "]" + more + "}");
}

const std::string slabObject = "{'id': 'slab', 'type': 'solid', 'rect': [0, 0, 64, 16]}";

class PrefabPiecesDriver : public PiecesDriver {
public:
    using PiecesDriver::PiecesDriver;

    void setHero(const HeroSettings& hero) {
        LevelSettings settings = document().settings();
        settings.hero = hero;
        document().apply({.text = "Hero", .settings = settings});
    }
    void open(const std::filesystem::path& file) {
        workspace().open(file);
        settle();
        canvas().setZoom(1);
        canvas().panBy(canvas().toPixel({-24, -8}).toPoint());
    }
    qsizetype tiles(const QString& title) { return list().findItems(title, Qt::MatchExactly).size(); }
    QImage pictureOn(const QString& title) {
        return list().findItems(title, Qt::MatchExactly).front()->icon().pixmap(72, 36).toImage();
    }
    void dropFile(const std::filesystem::path& file, Vec2 at) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromStdString(file.string()))});
        QDragEnterEvent enter(onCanvas(at), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &enter);
        QDropEvent drop(onCanvas(at), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &drop);
        settle();
    }
};

}  // namespace

class PrefabPiecesTest : public QObject {
    Q_OBJECT

private slots:
    void everyReadyMadePieceHasOneTileAndIsOneUndoStep_data() {
        QTest::addColumn<double>("height");
        for (const double height : {16, 32, 75}) QTest::addRow("%g px", height) << height;
    }
    void everyReadyMadePieceHasOneTileAndIsOneUndoStep() {
        QFETCH(double, height);
        PrefabPiecesDriver editor;
        editor.setHero(heroOfHeight(height));
        const std::string before = editor.text();
        QList<QImage> pictures;
        for (const std::string& source : builtInPrefabs()) {
            const QString title = titleOf(*editor.document().prefabs()->find(source));
            QCOMPARE(editor.tiles(title), 1);
            QVERIFY2(!pictures.contains(editor.pictureOn(title)), source.c_str());
            pictures.append(editor.pictureOn(title));
            editor.clickTile(title);
            editor.drag({160, 200}, {400, 240});
            QCOMPARE(editor.object(source.substr(1)).instance()->source, source);
            QVERIFY(editor.document().prefabFaults().empty());
            QCOMPARE(editor.selection().ids(), Ids{source.substr(1)});
            editor.undo();
            QCOMPARE(editor.text(), before);
        }
    }

    void aKeyAndItsDoorTakeThreeClicksAndEachPairHasItsOwnCounter() {
        PrefabPiecesDriver editor({solid("roof", Rect{480, 160, 96, 32})});
        editor.clickTile("Key and door");
        for (const Vec2 at : {Vec2{96, 256}, Vec2{320, 100}, Vec2{160, 256}, Vec2{528, 300}}) editor.click(at);
        QCOMPARE(editor.steps(), 2);
        QCOMPARE(editor.boxOf("key-and-door/key"), (Rect{82, 224, 28, 28}));
        QCOMPARE(editor.boxOf("key-and-door/door"), (Rect{304, 224, 32, 128}));
        QCOMPARE(editor.boxOf("key-and-door-2/door"), (Rect{512, 192, 32, 160}));
        QCOMPARE(editor.roleOf<Pickup>("key-and-door-2/key").counter, "key-and-door-2/.key");
        QCOMPARE(editor.roleOf<Solid>("key-and-door-2/door").lock, "key-and-door-2/.key");
    }

    void eachPartStandsOnItsOwnFloor() {
        PrefabPiecesDriver editor({platform("shelf", {448, 256})});
        editor.dragTile("Plate and gate", editor.onCanvas({160, 100}));
        editor.click({448, 60});
        QCOMPARE(editor.boxOf("plate-and-gate/plate"), (Rect{128, 336, 64, 16}));
        QCOMPARE(editor.boxOf("plate-and-gate/gate"), (Rect{432, 96, 32, 160}));
        QCOMPARE(editor.object("plate-and-gate/gate").placement.parent, "shelf");
        editor.dragTile("Spring", editor.onCanvas({416, 200}));
        QCOMPARE(editor.boxOf("spring/pad"), (Rect{400, 240, 32, 16}));
        QCOMPARE(editor.object("spring").placement.parent, "shelf");
        QCOMPARE(editor.toolName(), "select");
    }

    void aPieceThatWaitsForItsOtherEndIsKeptByEnterAndDroppedByEsc() {
        PrefabPiecesDriver editor;
        editor.clickTile("Pair of portals");
        editor.click({160, 100});
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.steps(), 0);
        editor.click({160, 100});
        editor.key(Qt::Key_Return);
        QVERIFY(editor.object("pair-of-portals").instance()->set.empty());
        editor.click({400, 100});
        editor.clickTile("Spring");
        QCOMPARE(editor.boxOf("pair-of-portals-2/blue"), (Rect{480, 288, 32, 64}));
    }

    void aDragGivesATrackARowOrABox() {
        PrefabPiecesDriver editor;
        const auto draw = [&](const QString& title, Vec2 from, Vec2 to) {
            editor.clickTile(title);
            editor.drag(from, to);
        };
        draw("Zip mover", {96, 192}, {288, 64});
        QCOMPARE(editor.motionOf<Path>("zip-mover/block").nodes.back().at, (Vec2{192, -128}));
        QCOMPARE(editor.boxOf("zip-mover/stud-5").centre(), (Vec2{192, 144}));
        editor.undo();
        draw("Cannon", {480, 300}, {160, 320});
        QCOMPARE(editor.motionOf<Looping>("cannon/shot").direction, Direction::left);
        QVERIFY(editor.motionOf<Looping>("cannon/shot").span == (Interval{160, 480}));
        editor.undo();
        draw("Wind", {320, 320}, {384, 96});
        QCOMPARE(editor.boxOf("wind/wind"), (Rect{320, 96, 64, 224}));
        QCOMPARE(editor.roleOf<Region>("wind/wind").wind, (Vec2{0, -280}));
    }

    void aClockIsAddedOnceAndNeverReplaced() {
        PrefabPiecesDriver editor;
        LevelSettings settings = editor.document().settings();
        settings.clocks["beat"] = {.period = 5};
        editor.document().apply({.text = "Clock", .settings = settings});
        editor.clickTile("Blocks on a beat");
        editor.drag({96, 192}, {416, 192});
        QCOMPARE(editor.document().settings().clocks.at("beat").period, 5);
        QCOMPARE(editor.document().settings().clocks.at("offbeat").period, 3);
        QCOMPARE(editor.boxOf("blocks-on-a-beat/block-2").centre().x, 256);
    }

    void anOldLevelIsRaisedInTheSameStep() {
        PrefabPiecesDriver editor;
        Level old = smallLevel();
        old.settings.version = 1;
        editor.document().reset(old, editor.document().folder());
        editor.clickTile("Blocks on a beat");
        editor.drag({96, 192}, {416, 192});
        QCOMPARE(parseLevel(editor.text(), "level.json").settings.clocks.size(), 2U);
        editor.undo();
        QCOMPARE(editor.text(), formatLevel(old));
    }

    void whatTheHeroMustOutdoFollowsItsSettings() {
        PrefabPiecesDriver editor;
        editor.setHero({.size = {10, 16}, .gravity = 900, .jumpHeight = 150, .airJumps = 1});
        for (const char* title : {"Spring", "Water", "Power-up"}) editor.dragTile(title, editor.onCanvas({96, 96}));
        editor.clickTile("Key and door");
        editor.drag({200, 300}, {400, 300});
        QCOMPARE(editor.boxOf("spring/pad").size(), (Vec2{16, 8}));
        QCOMPARE(editor.roleOf<Solid>("spring/pad").bounce, 300);
        QCOMPARE(*editor.roleOf<Region>("water/water").hero.find(&HeroSettings::gravity), 300);
        QCOMPARE(*editor.roleOf<Region>("power-up/effect").hero.find(&HeroSettings::airJumps), 2);
        QCOMPARE(editor.boxOf("key-and-door/door").size(), (Vec2{16, 160}));
    }

    void aPieceFillsWholeCells() {
        QCOMPARE(PieceScale({.hero = 20.0 / 32, .cell = Vec2{16, 16}}, {}).factor(), 0.5);
        QCOMPARE(PieceScale({.hero = 28.0 / 32, .cell = Vec2{18, 18}}, {}).factor(), 36.0 / 32);
    }

    void everyPieceStillWorksForASmallAndALargeHero() {
        for (const std::string& source : builtInPrefabs()) {
            for (const double factor : {0.5, 3.0}) {
                Level level =
                    loadLevel(sourceFolder() / "tests/core/analysis/solver/ready_made" / (source.substr(1) + ".json"));
                unpackInstances(level.objects);
                LevelSettings& settings = level.settings;
                settings.hero = withFeelOf({{}, settings.hero}, heroOfHeight(32 * factor));
                settings.spawn = settings.spawn * factor;
                settings.bounds = rectAround(settings.bounds.centre() * factor, settings.bounds.size() * factor);
                for (Object& object : level.objects) object = PieceScale({factor}, settings.hero).appliedTo(object);
                const auto goOn = [](const SolveProgress& progress) { return progress.ticksTried < 2'000'000; };
                QVERIFY2(solve(sim::World(level), goOn).outcome == Outcome::solved, source.c_str());
            }
        }
    }

    void thePrefabsBesideALevelAreListedAndFollowTheirFiles() {
        const Scratch scratch;
        scratch.write("parts/step.prefab.json", prefabText(slabObject));
        PrefabPiecesDriver editor;
        editor.open(scratch.write("level.json", formatLevel(smallLevel())));
        QTRY_COMPARE(editor.tiles("step"), 1);
        const QImage first = editor.pictureOn("step");
        editor.dragTile("step", editor.onCanvas({96, 96}));
        QCOMPARE(editor.object("step").instance()->source, "parts/step.prefab.json");
        QCOMPARE(editor.boxOf("step/slab"), (Rect{96, 96, 64, 16}));

        const std::string coin = "{'id': 'coin', 'type': 'pickup', 'rect': [0, -24, 16, 16], 'parent': 'elsewhere'}";
        scratch.write("parts/step.prefab.json", prefabText(slabObject + ", " + coin, ", 'name': '<b>Stair'"));
        scratch.write("new.prefab.json", prefabText(slabObject));
        QTRY_COMPARE(editor.tiles("<b>Stair") + editor.tiles("new"), 2);
        QVERIFY(editor.pictureOn("<b>Stair") != first);
        std::filesystem::remove(scratch / "new.prefab.json");
        QTRY_COMPARE(editor.tiles("new"), 0);
    }

    void aProjectListsItsPrefabsInEveryLevel() {
        const Scratch scratch;
        scratch.write("parts/step.prefab.json", prefabText(slabObject));
        PrefabPiecesDriver editor;
        editor.open(scratch.write("caves/deep.json", formatLevel(smallLevel())));
        editor.workspace().setProjectFile(scratch / "game.json");
        QTRY_COMPARE(editor.tiles("step"), 1);
        editor.dragTile("step", editor.onCanvas({96, 96}));
        QCOMPARE(editor.object("step").instance()->source, "../parts/step.prefab.json");
    }

    void aDroppedFileIsPlacedOrSaysWhatIsWrong() {
        const Scratch scratch;
        PrefabPiecesDriver editor;
        const StatusLog status(editor);
        const auto guided = [&](const std::string& name, const std::string& ground) {
            return scratch.write(name, prefabText(slabObject, ", 'editor': {'placing': {'ground': " + ground + "}}"));
        };
        editor.dropFile(guided("odd.prefab.json", "7"), {96, 96});
        QVERIFY(status.await("editor.placing.ground", 5000));
        editor.dropFile(scratch.write("torn.prefab.json", "{"), {96, 96});
        QVERIFY(status.await("torn.prefab.json", 5000));
        QCOMPARE(editor.steps(), 0);
        editor.dropFile(guided("mat.prefab.json", "'beneath'"), {96, 96});
        QCOMPARE(editor.boxOf("mat/slab"), (Rect{96, 352, 64, 16}));
    }

    void aPrefabCannotBePlacedInsideItself() {
        const Scratch scratch;
        const auto inner = scratch.write("inner.prefab.json", prefabText(slabObject));
        scratch.write("outer.prefab.json",
                      prefabText("{'id': 'in', 'type': 'prefab', 'source': 'inner.prefab.json', 'position': [0, 0]}"));
        PrefabPiecesDriver editor;
        editor.open(inner);
        const StatusLog status(editor);
        QTRY_COMPARE(editor.tiles("outer"), 1);
        QCOMPARE(editor.tiles("inner"), 0);
        editor.dragTile("outer", editor.onCanvas({96, 96}));
        editor.dropFile(inner, {96, 96});
        QVERIFY(status.await("cannot hold itself", 5000));
        QCOMPARE(editor.steps(), 0);
    }
};

LEDGE_SUITE(PrefabPiecesTest)

}  // namespace ledge::test

#include "prefab_pieces_test.moc"
