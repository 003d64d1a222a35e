#include <QTest>
#include <algorithm>

#include "frame/colors.h"
#include "frame/scene.h"
#include "support/allocations.h"
#include "support/frames.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class SceneTest : public QObject {
    Q_OBJECT

    static constexpr Rect sight{-200, -200, 400, 400};

    /// Each item's body or subject, and its kind.
    static QString summaryOf(const Frame& frame, const BodyOptions& options = {}, const SceneView& view = {sight}) {
        const QStringList subjects{"background", "art", "object", "hero", "rigging", "caption"};
        const QStringList kinds{"shape", "line", "picture", "text", "figure", "terrain", "layer"};
        QStringList words;
        const auto note = [&](const SceneItem& item) {
            const bool isObject = item.subject == DrawSubject::object;
            words << (isObject ? QString::fromStdString(item.body->name) : subjects[static_cast<int>(item.subject)]) +
                         ':' + kinds[static_cast<int>(item.content.index())];
        };
        PlainFiles files;
        listScene(frame, view, files, note, options);
        return words.join(' ');
    }

    template <typename Content>
    static void forEach(const Frame& frame, const SceneView& view,
                        FunctionRef<void(const SceneItem&, const Content&)> look) {
        PlainFiles files;
        listScene(frame, view, files, [&](const SceneItem& item) {
            if (const auto* content = std::get_if<Content>(&item.content)) look(item, *content);
        });
    }

    static Object scenery(const std::string& id, SceneryLayer layer) {
        return {.id = id, .shape = Rect{0, 0, 8, 8}, .role = Marker{.scenery = layer}, .look = {.image = "a.png"}};
    }

private slots:
    void listsWhatIsInSightFromBackToFront() {
        Level level = sceneOf({scenery("bush", SceneryLayer::front),
                               solid("b", Rect{0, 0, 32, 32}),
                               {"sign", Rect{0, 0, 8, 8}, Marker{.text = "Hello"}},
                               solid("a", Rect{9, 0, 32, 32}),
                               solid("far", Rect{900, 0, 32, 32}),
                               scenery("tree", SceneryLayer::behind)});
        level.settings.art =
            std::make_shared<const Art>(Art{.layers = {{.name = "fog", .content = Backdrop{"a.png"}, .inFront = true},
                                                       {.name = "off", .content = Backdrop{"a.png"}, .visible = false},
                                                       {.name = "sky", .content = Backdrop{"a.png"}}}});
        QCOMPARE(summaryOf(frameAt(level)),
                 "background:shape art:layer tree:picture b:figure a:figure caption:text "
                 "hero:figure bush:picture art:layer");
    }

    void onlyADesignerSeesWhatPlayHides() {
        const Frame frame = frameAt(sceneOf({{"note", Rect{0, 0, 8, 8}, Marker{}}}));
        QCOMPARE(summaryOf(frame), "background:shape hero:figure");
        QCOMPARE(summaryOf(frame, {.editing = true}), "background:shape note:shape note:line note:line hero:figure");
    }

    void anAbsentSurfaceLeavesItsOutlineAndAnAbsentZoneNothing() {
        const Frame frame = frameAt(sceneOf({onlyWhen("key", true, solid("door", Rect{50, 0, 32, 32})),
                                             onlyWhen("key", true, {"exit", Rect{90, 0, 32, 32}, Goal{}})}));
        QCOMPARE(summaryOf(frame), "background:shape door:line door:line hero:figure");
    }

    void blendsPosesAndMovesThemByWholePixels() {
        Frame frame = frameAt(sceneOf({platform("lift", {0, 90}, steady({60, 0}))}), 11);
        frame.share = 0.3;
        const auto offsetIn = [&](const SceneView& view) {
            double x = 0;
            forEach<FigureItem>(frame, view, [&](const SceneItem& item, const FigureItem&) {
                if (item.body) x = item.pose.offset.x;
            });
            return x;
        };
        QCOMPARE(offsetIn({.visible = sight, .snaps = false}), 10.3);
        QCOMPARE(offsetIn({sight, 1}), 10.0);
        QCOMPARE(offsetIn({sight, 2}), 10.5);
    }

    void theCopiesOfAFlippedImageStartFromItsOtherSide() {
        Object wall = solid("wall", Rect{10, 20, 20, 12});
        wall.look = {.image = "a.png", .imageFlipX = true};
        std::vector<Rect> places;
        forEach<PictureItem>(frameAt(sceneOf({wall})), {sight}, [&](const SceneItem&, const PictureItem& picture) {
            places = {picture.box, picture.period.value_or(Rect{}), picture.area};
        });
        QVERIFY(places == (std::vector<Rect>{{22, 20, 8, 8}, {22, 20, 8, 8}, {10, 20, 20, 12}}));
    }

    void windStaysWithinAConcaveRegion() {
        const Polygon notched{{-150, -150}, {150, -150}, {150, 150}, {0, -60}, {-150, 150}};
        int ends = 0;
        int outside = 0;
        const Frame frame = frameAt(sceneOf({{"gale", notched, Region{.wind = {500, 90}}}}), 7);
        forEach<LineItem>(frame, {sight}, [&](const SceneItem&, const LineItem& line) {
            for (std::size_t i = 1; i < line.points.size(); i += 2, ends += 2)
                for (const double share : {0.01, 0.5, 0.99})
                    outside += contains(notched, lerp(line.points[i - 1], line.points[i], share)) ? 0 : 1;
        });
        QVERIFY(ends > 40);
        QCOMPARE(outside, 0);
    }

    void aCrowdIsPlainShapesWithNoAllocationForEach() {
        std::vector<Object> coins;
        coins.reserve(5000);
        for (int i = 0; i < 5000; ++i)
            coins.push_back(pickupAt(std::to_string(i), i * 0.03, "a-counter-with-a-long-name"));
        const Frame frame = frameAt(sceneOf(coins));
        int plain = 0;
        const std::size_t before = allocationCount();
        forEach<ShapeItem>(frame, {sight}, [&](const SceneItem& item, const ShapeItem& shape) {
            plain += item.body && shape.isSharp ? 1 : 0;
        });
        QVERIFY(allocationCount() - before < 50);
        QCOMPARE(plain, 5000);
    }

    void readsColorsAsALevelWritesThem() {
        QVERIFY(colors::parse("#f80") == (Color{0xff, 0x88, 0}));
        QVERIFY(colors::parse("#12aBcd") == (Color{0x12, 0xab, 0xcd}));
        QVERIFY(colors::parse("#8012abcd") == (Color{0x12, 0xab, 0xcd, 0x80}));
        for (const char* other : {"", "#", "#12", "#12345g", "#-12", "123456", "#123456789"})
            QVERIFY(!colors::parse(other));
    }
};

LEDGE_SUITE(SceneTest)
#include "scene_test.moc"
