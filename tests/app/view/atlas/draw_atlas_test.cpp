#include <QTest>
#include <algorithm>

#include "app/view/atlas/plain_drawer.h"
#include "support/random_levels.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class DrawAtlasTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    AtlasGame exported(std::vector<Object> objects, const AtlasLimits& limits = {}) const {
        return {sceneOf(std::move(objects)), scratch_ / "level.json", limits};
    }

    static Object wallOf(const std::string& image, const Rect& box) {
        return {.id = "wall", .shape = box, .look = {.image = image}};
    }

    static std::vector<DrawItem> itemsOf(AtlasGame& flat, std::string_view object, const Rect& area) {
        std::vector<DrawItem> items;
        for (const DrawItem& item : flat.frames.draw(flat.game, {area}))
            if (item.object == object) items.push_back(item);
        return items;
    }

    static double pixelsOf(const AtlasGame& flat) {
        double pixels = 0;
        for (const auto& [name, page] : flat.pages) pixels += page.width() * page.height();
        return pixels;
    }

    static bool warns(const AtlasGame& flat, std::string_view words) {
        return std::ranges::any_of(flat.atlas.warnings,
                                   [&](const std::string& each) { return each.find(words) != std::string::npos; });
    }

private slots:
    void everyFigureThatPlayShowsIsThere() {
        for (std::uint32_t seed = 20; seed < 24; ++seed) {
            Level level = randomLevel(seed, 30);
            // A vast polygon is left to be a plain shape.
            std::erase_if(level.objects, [](const Object& object) {
                const auto* polygon = std::get_if<Polygon>(&object.shape);
                return polygon && boundsOf(*polygon).width * boundsOf(*polygon).height > 8192 * 8192;
            });
            AtlasGame flat(level, scratch_ / "level.json");
            const Atlas atlas = parseAtlas(flat.atlas.files.at(atlasFile()), "atlas");
            ImageCache images;
            int lacking = 0;
            const auto look = [&](const SceneItem& item) {
                if (const auto* figure = std::get_if<FigureItem>(&item.content))
                    lacking +=
                        std::ranges::count(atlas.drawings, figureKeyOf(shortened(*figure)), &AtlasDrawing::key) != 1;
            };
            const Replay replay = randomReplay(seed, 300, level.settings.tickRate);
            for (Frame frame = frameAt(level); frame.after.tick < replay.ticks(); frame.before = frame.after) {
                sim::step(frame.world, frame.after, replay.at(frame.after.tick));
                listScene(frame, {level.settings.bounds}, images, look);
            }
            QCOMPARE(lacking, 0);
        }
    }

    void aFigureIsSharpOnALargeScreenAndHasABorder() {
        AtlasGame flat = exported({{"crate", CentredBox{{65, -15}, {30, 30}}, Prop{}}});
        const DrawItem crate = itemsOf(flat, "crate", {0, -100, 200, 200}).at(0);
        QVERIFY(crate.smooth);
        QCOMPARE(crate.crop.width / crate.box.width, 1440.0 / 540);
        const QImage& page = flat.pages.at(std::string(crate.image));
        const QRect crop = toQt(crate.crop).toRect();
        for (int y = crop.top(); y <= crop.bottom(); ++y) {
            QCOMPARE(page.pixel(crop.left() - 2, y), page.pixel(crop.left(), y));
            QCOMPARE(page.pixel(crop.right() + 2, y), page.pixel(crop.right(), y));
        }
    }

    void hugeAndManyPlainFiguresTakeLittleRoom() {
        std::vector<Object> objects{solid("floor", Rect{-50'000, 0, 100'000, 100'000})};
        for (int i = 0; i < 2000; ++i)
            objects.push_back(block("b" + std::to_string(i), {-4000.0 + i, -3000, 200.0 + i, 16}));
        AtlasGame flat = exported(objects);
        QVERIFY(flat.atlas.warnings.empty());
        QVERIFY(pixelsOf(flat) < pixelsOf(exported({})) + 300'000);
        QCOMPARE(itemsOf(flat, "floor", {-100, -100, 200, 200}).size(), 2U);
        const QImage end = flat.draw({{49'990, 10, 20, 20}, 1, 1});
        QCOMPARE(end.pixel(9, 10), 0xff4a566eU);
        QVERIFY(end.pixel(10, 10) != 0xff4a566eU);
    }

    void pastTheLimitOnlyTheLargestAreCoarser() {
        Polygon hills{{3000, 900}, {0, 900}};
        for (int i = 0; i <= 30; ++i) hills.push_back({100.0 * i, 100.0 + i * i % 17 * 40});
        AtlasGame flat = exported({solid("hills", hills), pickupAt("coin", 50)}, {.keptPixels = 3e6});
        QVERIFY(warns(flat, "less sharply"));
        QVERIFY(pixelsOf(flat) < 6e6);
        for (const auto& [name, page] : flat.pages) QVERIFY(std::max(page.width(), page.height()) <= 2048);
        const DrawItem coin = itemsOf(flat, "coin", {0, -100, 200, 200}).at(0);
        QVERIFY(coin.crop.width / coin.box.width > 2.6);
        QCOMPARE(flat.draw({{1500, 850, 20, 20}, 1, 1}).pixel(10, 10), 0xff4a566eU);
    }

    void aVastPolygonIsAPlainShape() {
        AtlasGame flat = exported({solid("slope", Polygon{{0, 0}, {100'000, 5000}, {0, 5000}})});
        QVERIFY(warns(flat, "polygon"));
        QCOMPARE(itemsOf(flat, "slope", {0, 0, 100, 100}).at(0).kind, DrawKind::shape);
    }

    void aHeroWithASpriteNeedsNoFigures() {
        QImage sheet(8, 8, QImage::Format_RGB32);
        sheet.fill(Qt::red);
        QVERIFY(sheet.save(fromPath(scratch_ / "hero.png")));
        scratch_.write("hero.json", json("{'format': 'ledge-sprite', 'version': 1, 'image': 'hero.png', "
                                         "'imageSize': [8, 8], 'frameSize': [8, 8]}"));
        Level level = sceneOf({});
        level.settings.hero.sprite = SharedText("hero.json");
        QCOMPARE(pixelsOf(AtlasGame(level, scratch_ / "level.json")), 64);
    }

    void figuresPastTheLimitArePlainShapes() {
        std::vector<Object> objects;
        objects.reserve(60);
        for (int i = 0; i < 60; ++i) objects.push_back(solid("s" + std::to_string(i), Rect{0, 10, 10.0 + i, 10}));
        AtlasGame flat = exported(objects, {.figures = 140});
        QVERIFY(warns(flat, "over 140 different figures"));
        QCOMPARE(itemsOf(flat, "s0", {0, 0, 100, 100}).at(0).kind, DrawKind::picture);
        QCOMPARE(itemsOf(flat, "s59", {0, 0, 100, 100}).at(0).kind, DrawKind::shape);
    }

    void aBitmapKeepsItsSizeAcrossPages() {
        QImage wide(3000, 4, QImage::Format_RGB32);
        for (int x = 0; x < wide.width(); ++x)
            for (int y = 0; y < wide.height(); ++y) wide.setPixel(x, y, qRgb(x % 256, x / 256, y));
        QVERIFY(wide.save(fromPath(scratch_ / "wide.bmp")));
        AtlasGame flat = exported({wallOf("wide.bmp", {0, 50, 3000, 4})});
        const std::vector<DrawItem> pieces = itemsOf(flat, "wall", {0, 0, 3000, 100});
        QCOMPARE(pieces.size(), 2U);
        for (const DrawItem& piece : pieces) QVERIFY(!piece.smooth && piece.crop.size() == piece.box.size());
        QCOMPARE(flat.draw({{0, 50, 3000, 4}, 1, 1}).convertToFormat(QImage::Format_RGB32), wide);
    }

    void aBrokenImageIsAPlaceholderAndAWarning() {
        scratch_.write("broken.png", "\x89PNG\r\n\x1a\n and then nothing of use");
        AtlasGame flat = exported({wallOf("broken.png", {0, 50, 32, 32})});
        QVERIFY(warns(flat, "broken.png"));
        QCOMPARE(itemsOf(flat, "wall", {0, 0, 100, 100}).size(), 4U);
    }

    void theSameGameGivesTheSameBytes() {
        const Level level = randomLevel(3, 10);
        QVERIFY(AtlasGame(level, scratch_ / "level.json").atlas.files ==
                AtlasGame(level, scratch_ / "level.json").atlas.files);
    }
};

LEDGE_SUITE(DrawAtlasTest)
#include "draw_atlas_test.moc"
