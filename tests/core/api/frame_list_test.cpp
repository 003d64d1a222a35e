#include <QImage>
#include <QTest>
#include <algorithm>
#include <cmath>
#include <ledge/ledge.h>
#include <limits>

#include "geometry/polygon.h"
#include "level/level_file.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "support/terrains.h"

using namespace ledge;
using namespace ledge::test;

class FrameListTest : public QObject {
    Q_OBJECT

    using Items = std::vector<DrawItem>;
    static constexpr Rect around{-200, -200, 400, 300};

    Scratch scratch_;

    Game gameOf(const Level& level) const { return Game::load(scratch_.write("level.json", formatLevel(level))); }

    static Level withLayers(Level level, std::vector<ArtLayer> layers) {
        level.settings.art =
            std::make_shared<const Art>(Art{.tiles = {{"sheet.png", {0, 0, 16, 8}}}, .layers = std::move(layers)});
        return level;
    }

    static Object showing(Object object, Look look) {
        object.look = std::move(look);
        return object;
    }

    static Items only(std::span<const DrawItem> items, DrawSubject subject, std::string_view object = {}) {
        Items kept;
        for (const DrawItem& item : items)
            if (item.subject == subject && (object.empty() || item.object == object)) kept.push_back(item);
        return kept;
    }

    static double areaOf(const Items& items) {
        double area = 0;
        for (const DrawItem& item : items) area += std::abs(signedArea(item.corners));
        return area;
    }

    static bool isWhole(double number) { return std::abs(number - std::round(number)) < 1e-6; }

private slots:
    void initTestCase() {
        QImage sheet(32, 16, QImage::Format_ARGB32);
        sheet.fill(Qt::red);
        QVERIFY(sheet.save(QString::fromStdString((scratch_ / "sheet.png").string())));
        scratch_.write("art.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'/>");
    }

    void itListsBackToFront() {
        const Game game = gameOf(withLayers(
            sceneOf({ground(),
                     platform("swing", {0, -150}, Pendulum{.length = 50}),
                     {"sign", Rect{50, -50, 20, 20}, Marker{.text = "Hello"}}}),
            {{.name = "mist", .content = Backdrop{"sheet.png"}, .inFront = true}, {"sky", Backdrop{"sheet.png"}}}));
        FrameList frames(game);
        std::vector<DrawSubject> order;
        for (const DrawItem& item : frames.draw(game, {around})) order.push_back(item.subject);
        order.erase(std::unique(order.begin(), order.end()), order.end());
        using enum DrawSubject;
        QVERIFY((order == std::vector{background, artLayer, object, rigging, object, caption, hero, artLayer}));
    }

    void itBlendsBetweenTicks() {
        Game game = gameOf(sceneOf({platform("lift", {0, -100}, steady({600, 0}))}));
        game.step({});
        FrameList frames(game);
        for (const double share : {0.0, 0.25, 1.0})
            QCOMPARE(only(frames.draw(game, {around, share}), DrawSubject::object).at(0).box.left, -48 + 10 * share);
    }

    void itLeavesOutWhatIsNotInView() {
        const Game game = gameOf(sceneOf({solid("near", Rect{190, 0, 20, 20}), solid("far", Rect{201, 0, 20, 20}),
                                          terrain("hills", {-2000, 20}, hillRows(400, 100))}));
        FrameList frames(game);
        const auto items = frames.draw(game, {{-200, -200, 400, 700}});
        QCOMPARE(only(items, DrawSubject::object, "near").size(), 1U);
        QCOMPARE(only(items, DrawSubject::object, "far").size(), 0U);
        QVERIFY(only(items, DrawSubject::object, "hills").size() > 20);
        for (const DrawItem& item : items) QVERIFY(overlaps(item.box, {-200, -200, 400, 700}));
    }

    void tilesMeetOnWholePixels() {
        const Game game = gameOf(sceneOf({terrain("block", {-100.3, 10.2}, {"######", "######", "######"})}));
        FrameList frames(game);
        constexpr double scale = 1.37;
        const Rect view = translated(around, {0.21, 0.4});
        const Items tiles = only(frames.draw(game, {view, 1, scale}), DrawSubject::object);
        QVERIFY(tiles.size() >= 18);
        Rect all = tiles.front().box;
        for (const DrawItem& tile : tiles) {
            all = united(all, tile.box);
            QVERIFY(!tile.smooth);
            for (const Vec2 corner : tile.corners)
                QVERIFY(isWhole((corner.x - view.left) * scale) && isWhole((corner.y - view.top) * scale));
        }
        QVERIFY(std::abs(areaOf(tiles) - all.width * all.height) < 1e-6);
    }

    void aRiderKeepsItsPlaceOnItsPlatform() {
        Game game = gameOf(sceneOf({platform("lift", {0, 0}, steady({37, -23}))}));
        FrameList frames(game);
        FollowCamera camera;
        std::optional<Vec2> first;
        for (int tick = 0; tick < 40; ++tick) {
            game.step({});
            if (tick < 5) continue;
            for (const double share : {0.3, 0.8}) {
                const auto items = frames.draw(game, {camera.follow(game, share, 1.7), share, 1.7});
                const Vec2 apart = only(items, DrawSubject::hero).at(0).box.topLeft() -
                                   only(items, DrawSubject::object).at(0).box.topLeft();
                if (!first) first = apart;
                QVERIFY(length(apart - *first) < 1e-6);
            }
        }
    }

    void aBackdropRepeatsAndLagsBehindTheCamera() {
        const Game game = gameOf(withLayers(
            sceneOf({}),
            {{.name = "sky", .content = Backdrop{"sheet.png", true}, .parallax = {0.5, 1}, .opacity = 0.5}}));
        FrameList frames(game);
        const Items copies = only(frames.draw(game, {{0, -50, 100, 100}}), DrawSubject::artLayer);
        QCOMPARE(copies.size(), 4U);
        QCOMPARE(copies[1].box, (Rect{25, 0, 32, 16}));
        QCOMPARE(copies[1].crop, (Rect{0, 0, 32, 16}));
        QVERIFY(std::abs(copies[1].color.alpha - 128) <= 1);
    }

    void cornersFollowEveryFlipOfATile() {
        for (Cell flips = 0; flips < 8; ++flips) {
            const Cell cell = flips << 29 | 1;
            const Game game =
                gameOf(withLayers(sceneOf({}), {{"tiles", TileGrid{{16, 16}, {{.columns = 1, .cells = {cell}}}}}}));
            FrameList frames(game);
            const DrawItem tile = only(frames.draw(game, {around}), DrawSubject::artLayer).at(0);
            const Rect place = cell & cellFlipDiagonal ? Rect{0, 0, 8, 16} : Rect{0, 8, 16, 8};
            const Polygon unit = cornersOf(Rect{0, 0, 1, 1});
            for (std::size_t i = 0; i < unit.size(); ++i) {
                Vec2 at = cell & cellFlipDiagonal ? Vec2{unit[i].y, unit[i].x} : unit[i];
                at = {cell & cellFlipX ? 1 - at.x : at.x, cell & cellFlipY ? 1 - at.y : at.y};
                QCOMPARE(tile.corners[i], place.topLeft() + (Vec2{at.x * place.width, at.y * place.height}));
            }
        }
    }

    void theLastCopyOfATiledImageIsCut() {
        const Game game =
            gameOf(sceneOf({showing(solid("wall", Rect{0, 0, 40, 16}), {.image = "sheet.png", .imageFlipX = true})}));
        FrameList frames(game);
        const Items copies = only(frames.draw(game, {around}), DrawSubject::object);
        QCOMPARE(copies.size(), 2U);
        QCOMPARE(copies[0].box, (Rect{0, 0, 8, 16}));
        QCOMPARE(copies[0].crop, (Rect{0, 0, 8, 16}));
        QVERIFY(copies[0].flipX);
    }

    void aConcavePolygonIsCoveredOnce() {
        const Polygon cup{{0, 0}, {100, 0}, {100, 20}, {20, 30}, {20, 60}, {100, 60}, {100, 90}, {0, 80}};
        for (const std::string image : {"", "sheet.png"}) {
            const Game game = gameOf(sceneOf({showing(solid("cup", cup), {.image = image})}));
            FrameList frames(game);
            const Items parts = only(frames.draw(game, {around}), DrawSubject::object);
            QVERIFY(std::abs(areaOf(parts) - std::abs(signedArea(cup))) < 1);
            for (const DrawItem& part : parts) QCOMPARE(part.image, image);
        }
    }

    void withNoAtlasOnlyPngImagesAreNamed() {
        const Game game =
            gameOf(sceneOf({showing(solid("png", Rect{0, 0, 32, 16}), {.image = "sheet.png"}),
                            showing(solid("svg", Rect{0, 20, 32, 16}), {.color = "#102030", .image = "art.svg"}),
                            showing(solid("lost", Rect{0, 40, 32, 32}), {.image = "lost.png"})}));
        FrameList frames(game);
        QCOMPARE(frames.images(game), std::vector<std::string>{"sheet.png"});
        QVERIFY(frames.readImage("sheet.png").starts_with("\x89PNG"));
        QVERIFY(errorOf([&] { frames.readImage("lost.png"); }).contains("lost.png"));
        const auto items = frames.draw(game, {around});
        QVERIFY((only(items, DrawSubject::object, "svg").at(0).color == Color{0x10, 0x20, 0x30}));
        QCOMPARE(only(items, DrawSubject::object, "lost").size(), 4U);
    }

    void aLoneStateIsListedAsItsGameIs() {
        const Game game = gameOf(sceneOf({showing(ground(), {.image = "sheet.png"})}));
        const State state(World::load(scratch_ / "level.json"));
        FrameList ofGame(game);
        FrameList ofState(scratch_.folder());
        const auto expected = ofGame.draw(game, {around});
        QVERIFY(expected.size() > 10);
        QVERIFY(std::ranges::equal(ofState.draw(state, {around}), expected, [](const DrawItem& a, const DrawItem& b) {
            return a.box == b.box && a.image == b.image;
        }));
        QCOMPARE(ofState.images(state), ofGame.images(game));
    }

    void itFollowsAReload() {
        Game game = gameOf(sceneOf({solid("wall", Rect{0, 0, 32, 16})}));
        FrameList frames(game);
        QCOMPARE(only(frames.draw(game, {around}), DrawSubject::object).at(0).kind, DrawKind::shape);
        gameOf(sceneOf({showing(solid("wall", Rect{0, 0, 32, 16}), {.image = "sheet.png"})}));
        game.reload();
        QCOMPARE(only(frames.draw(game, {around}), DrawSubject::object).at(0).image, "sheet.png");
    }

    void aCaptionIsBrokenIntoLines() {
        std::string words;
        for (int i = 0; i < 12; ++i) words += "wörter ";
        const Game game = gameOf(sceneOf({{"sign", Rect{0, -50, 20, 20}, Marker{.text = "<b>\n" + words + "end"}}}));
        FrameList frames(game);
        std::string joined;
        int lines = 0;
        for (const DrawItem& item : frames.draw(game, {around})) {
            if (item.kind != DrawKind::text) continue;
            joined += std::string(item.text) + ' ';
            ++lines;
        }
        QCOMPARE(joined, "<b> " + words + "end ");
        QVERIFY(lines >= 3);
    }

    void aCounterHasAnIconInAUnitBox() {
        Game game = gameOf(sceneOf({ground(), pickupAt("a", -5),
                                    showing({"b", Rect{90, -16, 32, 16}, Pickup{"gem"}}, {.image = "sheet.png"})}));
        game.step({});
        FrameList frames(game);
        const std::vector<CounterView> counters = frames.counters(game);
        QCOMPARE(counters.size(), 2U);
        QCOMPARE(counters[0].name, "coin");
        QCOMPARE(counters[0].value, 1);
        QCOMPARE(counters[0].icon.box, (Rect{0, 0, 1, 1}));
        QCOMPARE(counters[1].icon.image, "sheet.png");
        QCOMPARE(counters[1].icon.box, (Rect{0, 0.25, 1, 0.5}));
    }

    void aTinyRepeatIsEnlarged() {
        const Game game = gameOf(withLayers(sceneOf({}), {{"dust", Backdrop{"sheet.png", true, true, "", 0.001}}}));
        FrameList frames(game);
        for (const Rect view : {around, Rect{-1e8, -1e8, 1e8, 1e8}}) {
            const Items copies = only(frames.draw(game, {view}), DrawSubject::artLayer);
            QVERIFY(copies.size() <= 16'384);
            QVERIFY(areaOf(copies) >= view.width * view.height * 0.999);
        }
    }

    void aViewOfTooMuchIsRefused() {
        const Game game = gameOf(sceneOf({terrain("rock", {0, 10}, std::vector(510, std::string(510, '#')))}));
        FrameList frames(game);
        QVERIFY(errorOf([&] { frames.draw(game, {{-1e7, -1e7, 2e7, 2e7}, 1, 1e-4}); }).contains("limit is 250000"));
        QVERIFY(!frames.draw(game, {around}).empty());
    }

    void anAbsurdViewIsRefused() {
        const Game game = gameOf(sceneOf({ground()}));
        FrameList frames(game);
        constexpr double nan = std::numeric_limits<double>::quiet_NaN();
        for (const FrameView& view : std::initializer_list<FrameView>{
                 {{nan, 0, 1, 1}}, {{0, 0, -1, 1}}, {{0, 0, 1, 1e300}}, {around, 2}, {around, nan}, {around, 1, -1}})
            QVERIFY(errorOf([&] { frames.draw(game, view); }).startsWith("a view's"));
        QVERIFY(errorOf([&] { FollowCamera().follow(game, 1, nan); }).contains("scale"));
        QVERIFY(frames.draw(game, {}).empty());
    }
};

LEDGE_SUITE(FrameListTest)
#include "frame_list_test.moc"
