#include <QTest>
#include <algorithm>

#include "app/view/pictures.h"
#include "sim/intervene.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "view/paint/body_painter.h"
#include "view/palette.h"

using namespace ledge;
using namespace ledge::test;

class PieceFiguresTest : public QObject {
    Q_OBJECT

    // The hero stays at the origin, well away.
    static constexpr Rect place{224, -128, 64, 64};
    static constexpr Rect surroundings{192, -160, 128, 128};

    struct Piece {
        const char* name;
        Object object;
    };

    /// One of each look, in that rectangle.
    static std::vector<Piece> piecesIn(const Rect& rect) {
        const auto zone = [&](Role role) { return Object{"piece", rect, std::move(role)}; };
        const Object wall = solid("piece", rect);
        return {{"wall", wall},
                {"lock", with(wall, &Solid::lock, "key")},
                {"bricks", with(wall, &Solid::breaks, Breaks::head)},
                {"cracks", with(wall, &Solid::breaks, Breaks::dash)},
                {"ice", with(wall, &Solid::grip, 0.1)},
                {"tread", with(wall, &Solid::grip, 2)},
                {"platform", block("piece", rect)},
                {"locked deck", with(with(block("piece", rect), &Platform::oneWay, true), &Platform::lock, "key")},
                {"see-saw", block("piece", rect, Seesaw{})},
                {"enemy", zone(Enemy{})},
                {"spiky enemy", zone(Enemy{.stomp = false})},
                {"ladder", zone(Ladder{})},
                {"water", zone(Region{.swim = true})},
                {"east wind", zone(Region{.wind = {-100, 0}})},
                {"west wind", zone(Region{.wind = {100, 0}})},
                {"gale", zone(Region{.wind = {500, 0}})},
                {"portal", zone(Portal{"piece"})},
                {"door", zone(Portal{"piece", true})},
                {"coin", zone(Pickup{})},
                {"gem", zone(Pickup{"boots"})},
                {"key", zone(Pickup{"key"})},
                {"lever", zone(Switch{.counter = "red"})},
                {"plate", zone(Switch{.counter = "red", .mode = SwitchMode::hold})},
                {"timer", zone(Switch{.counter = "red", .mode = SwitchMode::timer})}};
    }

    /// With a lock out of sight, which makes keys of the pickups of "key".
    static Frame frameWith(std::vector<Object> objects, std::int64_t tick = 0) {
        objects.push_back(with(solid("vault", Rect{-4000, 4000, 9, 9}), &Solid::lock, "key"));
        objects.push_back(solid("perch", Rect{-20, 0, 40, 9}));
        return frameAt(sceneOf(std::move(objects)), tick);
    }

    static QImage drawn(const Frame& frame, const Rect& area = surroundings, double scale = 1,
                        const BodyOptions& options = {}) {
        ImageCache images;
        return shot(area, scale, [&](QPainter& painter) { paintBodies(painter, frame, images, area, options); });
    }

    static QImage blank() { return drawn(frameWith({})); }

    /// How many pixels differ by more than `levels`, of 255, in brightness.
    static int pixelsApart(const QImage& a, const QImage& b, int levels) {
        int count = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x) count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > levels;
        return count;
    }

    static QImage onBackground(const QColor& color, const QImage& picture) {
        QImage image(picture.size(), QImage::Format_RGB32);
        image.fill(color);
        QPainter(&image).drawImage(0, 0, picture);
        return image;
    }

private slots:
    void noTwoLookAlikeEvenInOneColour() {
        std::vector<QImage> seen{blank()};
        for (Piece& piece : piecesIn(place)) {
            piece.object.look.color = "#808080";
            const QImage image = drawn(frameWith({piece.object}));
            QVERIFY2(
                std::ranges::all_of(seen, [&](const QImage& other) { return pixelsApart(image, other, 16) >= 12; }),
                piece.name);
            seen.push_back(image);
        }
    }

    void eachStandsOutFromADarkAndAPaleSky() {
        for (const QColor& sky : {palette::background, QColor(0xd8, 0xf0, 0xff)}) {
            for (const Piece& piece : piecesIn(place)) {
                const QImage image = onBackground(sky, drawn(frameWith({piece.object})));
                QVERIFY2(pixelsApart(image, onBackground(sky, blank()), 48) >= 30, piece.name);
            }
        }
    }

    void aPartOfAFigureIsDrawnAsInTheWhole() {
        constexpr Rect whole{256, -512, 384, 384};
        constexpr Rect part{400, -520, 100, 220};
        for (const Piece& piece : piecesIn(whole)) {
            const Frame frame = frameWith({piece.object}, 20);
            const QImage cut = drawn(frame, grown(whole, 8)).copy(152, 0, 100, 220);
            QVERIFY2(pixelsApart(drawn(frame, part), cut, 64) < 20, piece.name);
        }
    }

    // Drawing every rung, brick, wave or arrow of these would take hours.
    void aHugeOneIsDrawnOnlyWhereItIsSeen() {
        for (const Piece& piece : piecesIn({1024, -1e6, 2e6, 2e6})) {
            const Frame frame = frameWith({piece.object});
            const auto isSeenIn = [&](const Rect& area) {
                return drawn(frame, area, 128 / area.width, {.editing = true}) != blank();
            };
            QVERIFY2(isSeenIn({1000, -1.1e6, 2.2e6, 2.2e6}), piece.name);
            if (piece.object.can().holdsHero || piece.object.can().changesHero)
                for (const double side : {16, 128}) QVERIFY2(isSeenIn({1024, -1e6, side, side}), piece.name);
        }
    }

    void anEnemyFacesTheWayItMoves() {
        const Object slime{"slime", place, Enemy{}};
        const QImage right = drawn(frameWith({moving(slime, shuttle({100, 0}))}));
        const QImage left = drawn(frameWith({moving(slime, shuttle({-100, 0}))}));
        QVERIFY(pixelsApart(left, right, 64) > 100);
        QVERIFY(pixelsApart(left, right.mirrored(true, false), 64) < 10);
    }

    void flushLaddersLookLikeOne() {
        const auto ladder = [](const char* id, double top, double height) {
            return Object{id, Rect{240, top, 32, height}, Ladder{}};
        };
        QCOMPARE(drawn(frameWith({ladder("upper", -150, 43), ladder("lower", -107, 57)})),
                 drawn(frameWith({ladder("whole", -150, 100)})));
    }

    void whatIsGoneForGoodLeavesNoOutlineInPlay() {
        const Object lock = with(solid("lock", place), &Solid::lock, "key");
        Frame frame = frameWith({lock, childOf("lock", solid("step", grown(place, 8)))});
        sim::remove(frame.world, frame.after, sim::bodyIdOf("lock"));
        QCOMPARE(drawn(frame), blank());
        QVERIFY(drawn(frame, surroundings, 1, {.editing = true}) != blank());
        QVERIFY(drawn(frameWith({onlyWhen("red", true, lock)})) != blank());
    }

    void aSurfaceThatACounterWorksHasItsColour() {
        const Object lever{"lever", Rect{900, 0, 9, 9}, Switch{.counter = "red"}};
        const Object wall = solid("wall", place);
        const Path lifts = with(shuttle({0, -64}, 100, Start::whileTrue), &Path::condition, Condition{{{"red", true}}});
        const auto hasRedEdge = [&](const Object& object) {
            const QColor edge = drawn(frameWith({object, lever})).pixelColor(35, 32);
            return edge.red() > 2 * edge.blue();
        };
        for (const Object& worked : {moving(wall, lifts), onlyWhen("red", false, wall), onlyWhen("red", true, wall),
                                     with(wall, &Solid::lock, "red")})
            QVERIFY(hasRedEdge(worked));
        QVERIFY(!hasRedEdge(wall));
        QVERIFY(!hasRedEdge(with(moving(wall, lifts), &Object::look, Look{.color = "#808080"})));
    }

    void ofTwoPlatesOfOneCounterOnlyTheLoadedOneSinks() {
        const Switch hold{.counter = "red", .mode = SwitchMode::hold};
        const Object far{"far", place, hold};
        const Object underHero{"near", Rect{-16, -16, 32, 16}, hold};
        const Rect nearby = grown(boundsOf(underHero), 8);
        QVERIFY(drawn(frameWith({far, underHero}, 5), nearby) != drawn(frameWith({far, underHero}), nearby));
        QCOMPARE(drawn(frameWith({far, underHero}, 5)), drawn(frameWith({far, underHero})));
    }

    void aTimerShowsTheTimeThatIsLeft() {
        const Object timer{"timer", Rect{-32, -64, 64, 64}, Switch{.counter = "red", .mode = SwitchMode::timer}};
        const auto litAt = [&](std::int64_t tick) {
            const Rect area = boundsOf(timer);
            return pixelsApart(drawn(frameWith({timer}, tick), area), drawn(frameWith({timer}), area), 64);
        };
        QVERIFY(std::abs(2.0 * litAt(91) / litAt(1) - 1) < 0.1);
        QCOMPARE(litAt(185), 0);
    }

    void aPowerUpIsSeenOnlyInTheEditor() {
        const Frame frame = frameWith({{"boots", Rect{-5000, -5000, 10'000, 10'000}, Region{}}});
        const Rect corner{-5000, -5000, 128, 128};
        QCOMPARE(drawn(frame, corner), blank());
        QVERIFY(drawn(frame, corner, 1, {.editing = true}) != blank());
    }

    void windDriftsAndStaysInItsRegion() {
        const Object wedge{"wind", Polygon{{192, -32}, {320, -32}, {320, -160}}, Region{.wind = {0, -200}}};
        const QImage later = drawn(frameWith({wedge}, 5));
        QVERIFY(later != drawn(frameWith({wedge})));
        QCOMPARE(later.copy(0, 0, 60, 60), blank().copy(0, 0, 60, 60));
    }

    void aPulleysRopeIsSeenThoughItsSidesAreNot() {
        const auto sides = [](const char* partner) {
            return frameWith({platform("left", {-600, 0}, Falling{.depth = 50, .partner = partner}),
                              platform("right", {1200, 0}, Falling{.depth = 50})});
        };
        QVERIFY(drawn(sides("right")) != blank());
        QCOMPARE(drawn(sides("")), blank());
    }
};

LEDGE_SUITE(PieceFiguresTest)
#include "piece_figures_test.moc"
