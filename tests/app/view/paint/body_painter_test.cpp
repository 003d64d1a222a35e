#include <QSet>
#include <QTest>
#include <algorithm>

#include "app/view/pictures.h"
#include "level/field_access.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "view/paint/body_painter.h"
#include "view/palette.h"

using namespace ledge;
using namespace ledge::test;

namespace {

constexpr Rect stage{0, 0, 120, 60};
constexpr Rect slab{12, 20, 96, 16};

Object looking(Object object, Look look) {
    object.look = std::move(look);
    return object;
}

QImage shotOfBodies(std::vector<Object> objects, const BodyOptions& options = {}, std::int64_t tick = 0) {
    ImageFolder folder;
    const Frame frame = frameAt(sceneOf(std::move(objects)), tick);
    return shot(stage, 1, [&](QPainter& painter) { paintBodies(painter, frame, folder.images, stage, options); });
}

bool allDiffer(const std::vector<QImage>& images) {
    return std::all_of(images.begin(), images.end(),
                       [&](const QImage& image) { return std::count(images.begin(), images.end(), image) == 1; });
}

}  // namespace

class BodyPainterTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfMotionHasItsOwnColour() {
        QSet<QRgb> colors;
        for (const std::string_view kind : motionKinds()) colors.insert(palette::ofKind(kind).rgb());
        QCOMPARE(colors.size(), std::ssize(motionKinds()));
    }

    void behavioursDifferEvenInOneColour() {
        std::vector<QImage> shots{shotOfBodies({})};
        for (const Object& object :
             {solid("a", slab), oneWaySolid("a", slab), block("a", slab), with(block("a", slab), &Platform::belt, 50),
              with(block("a", slab), &Platform::belt, -50), with(block("a", slab), &Platform::bounce, 50),
              with(block("a", slab), &Platform::harmful, true), Object{"a", slab, Hazard{}}, Object{"a", slab, Goal{}},
              Object{"a", slab, Checkpoint{}}, Object{"a", slab, Switch{}},
              Object{"a", CentredBox{slab.centre(), slab.size()}, Prop{}}})
            shots.push_back(shotOfBodies({looking(object, {.color = "#808080"})}));
        QVERIFY(allDiffer(shots));
    }

    void aBeltRuns() {
        const Object belt = with(block("belt", slab), &Platform::belt, 50);
        QVERIFY(shotOfBodies({belt}) != shotOfBodies({belt}, {}, 5));
    }

    void laterObjectsAreInFront() {
        const Object red = looking(solid("red", slab), {.color = "#ff0000"});
        const Object blue = looking(solid("blue", slab), {.color = "#0000ff"});
        for (const std::ptrdiff_t crowd : {0, 100}) {
            QCOMPARE(colorsAt(shotOfBodies({red, blue}, {.crowd = crowd}), {{12, 30}, {11, 30}}), "b.");
            QCOMPARE(colorsAt(shotOfBodies({blue, red}, {.crowd = crowd}), {{107, 35}, {108, 35}}), "r.");
        }
    }

    void anOutlineIsHollow() {
        const QImage image = shotOfBodies({looking(solid("a", slab), {.color = "#00ff00", .filled = false})});
        QCOMPARE(colorsAt(image, {{60, 20}, {60, 28}}), "g.");
    }

    void thePassesShareOutTheBodies() {
        const Object wall = solid("wall", Rect{0, 40, 120, 20});
        const Object ferry = platform("ferry", {60, 10}, shuttle({100, 0}));
        QCOMPARE(shotOfBodies({wall, ferry}, {.pass = BodyPass::still}), shotOfBodies({wall}));
        QCOMPARE(shotOfBodies({wall, ferry}, {.pass = BodyPass::moving}), shotOfBodies({ferry}));
        QCOMPARE(shotOfBodies({wall, ferry}, {.skips = [](const sim::Body& body) { return body.name == "wall"; }}),
                 shotOfBodies({ferry}));
    }

    void onlyTheEditorShowsWhatIsHidden() {
        for (const Object& hidden : {looking(solid("a", slab), {.opacity = 0}), Object{"a", slab.centre(), Marker{}}}) {
            QCOMPARE(shotOfBodies({hidden}), shotOfBodies({}));
            QVERIFY(shotOfBodies({hidden}, {.editing = true}) != shotOfBodies({}));
        }
    }

    void aMarkersTextIsShownAsItIsWritten() {
        const auto saying = [](const char* text) { return shotOfBodies({{"sign", slab.centre(), Marker{text}}}); };
        QVERIFY(allDiffer({saying(""), saying("a"), saying("<b>a</b>"), saying("&a")}));
    }

    void anImageIsTiledAlongAPlatformAndMovesWithIt() {
        const Object ferry = looking(platform("ferry", {40, 20}, steady({60, 0}), {40, 8}), {.image = "quarters.png"});
        const QImage image = shotOfBodies({ferry}, {}, 10);
        QCOMPARE(colorsAt(image, {{29, 21}, {30, 21}, {34, 21}, {38, 27}, {69, 27}, {70, 27}}), ".rgbw.");
    }

    void anImageIsStretchedFlippedAndTurnedInItsFrame() {
        Look look{.image = "quarters.png", .imageFit = ImageFit::stretch, .imageFrame = Rect{0, -20, 40, 40}};
        const auto quarters = [&] {
            return colorsAt(shotOfBodies({looking(solid("a", slab), look)}), {{20, 8}, {44, 8}, {20, 32}, {44, 32}});
        };
        QCOMPARE(quarters(), "rgbw");
        look.imageAngle = 90;
        QCOMPARE(quarters(), "brwg");
        look.imageFlipX = true;
        QCOMPARE(quarters(), "wgbr");
    }

    void anImageKeepsWithinAPolygon() {
        const Object ramp = solid("ramp", Polygon{{0, 48}, {96, 0}, {96, 48}});
        QCOMPARE(colorsAt(shotOfBodies({looking(ramp, {.image = "quarters.png"})}), {{9, 9}, {81, 41}}), ".r");
    }

    void everyStateOfTheHeroLooksDifferent() {
        Frame frame = frameAt(sceneOf({}));
        ImageCache images;
        std::vector<QImage> shots;
        for (int state = 0; state <= static_cast<int>(HeroState::swimming); ++state) {
            frame.after.hero.state = static_cast<HeroState>(state);
            shots.push_back(shot({-40, -40, 80, 48}, 1, [&](QPainter& painter) { paintHero(painter, frame, images); }));
        }
        QVERIFY(allDiffer(shots));
    }
};

LEDGE_SUITE(BodyPainterTest)
#include "body_painter_test.moc"
