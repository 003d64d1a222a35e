#include <QTest>

#include "app/view/pictures.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "view/paint/counter_bar.h"
#include "view/play_widget.h"

using namespace ledge;
using namespace ledge::test;

class CounterBarTest : public QObject {
    Q_OBJECT

    static QString namesShown(const Frame& frame, std::size_t most) {
        QStringList names;
        for (const ShownCounter& counter : countersToShow(frame, most)) names << labelOf(counter);
        return names.join(' ');
    }

    static QImage barOf(const Frame& frame, Vec2 screen = {960, 540}) {
        ImageFolder folder;
        const Rect area = rectBetween({}, screen);
        return shot(area, 1, [&](QPainter& painter) { paintCounterBar(painter, frame, folder.images, toQt(area)); });
    }

private slots:
    void listsByNameJustTheCountersThatPickupsFill() {
        Level level = sceneOf({pickupAt("a", 100, "key"),
                               pickupAt("b", 200, "coin"),
                               pickupAt("c", 300, "coin"),
                               pickupAt("chest/d", 350, "chest/.own"),
                               {"lever", Rect{400, -9, 9, 9}, Switch{.counter = "red"}},
                               with(solid("vault", Rect{500, -9, 9, 9}), &Solid::lock, "gem")});
        level.settings.clocks["beat"] = {};
        QCOMPARE(namesShown(frameAt(level), 8), "coin key");
    }

    void withNoRoomForAllItKeepsThoseThatTheHeroHas() {
        std::vector<Object> pickups;
        for (const char* name : {"a", "b", "c", "d", "e", "f"}) pickups.push_back(pickupAt(name, 100, name));
        Frame frame = frameAt(sceneOf(pickups));
        for (const char* name : {"e", "b"}) frame.after.counters.set(sim::counterIdOf(name), 1);
        QCOMPARE(namesShown(frame, 2), "b e");
    }

    void showsTheValueAndKeepsThePictureOfAPickupThatIsGone() {
        Object gem = pickupAt("gem", -5, "gem", 7);
        gem.look = {.image = "quarters.png", .imageFit = ImageFit::stretch};
        const Level level = sceneOf({ground(), gem});
        const Frame collected = frameAt(level, 2);
        QVERIFY(collected.after.gone.contains(sim::bodyIdOf("gem")));
        QVERIFY(barOf(collected) != barOf(frameAt(level)));
        QCOMPARE(colorsAt(barOf(collected), {{22, 20}, {35, 20}, {22, 33}, {35, 33}}), "rgbw");
    }

    void keepsToItsCornerWhateverTheNames() {
        std::vector<Object> pickups;
        pickups.reserve(40);
        for (int i = 0; i < 40; ++i)
            pickups.push_back(pickupAt(std::to_string(i), 100, "<b>\n" + std::string(300, 'W') + std::to_string(i)));
        for (const Vec2 screen : {Vec2{960, 540}, Vec2{320, 180}}) {
            const QImage bar = barOf(frameAt(sceneOf(pickups)), screen);
            const QImage blank = barOf(frameAt(sceneOf({})), screen);
            const QRect right(bar.width() / 2, 0, bar.width() / 2, bar.height());
            const QRect bottom(0, bar.height() * 4 / 5, bar.width(), bar.height() / 5);
            QVERIFY(bar != blank);
            for (const QRect& part : {right, bottom}) QCOMPARE(bar.copy(part), blank.copy(part));
        }
    }

    void thePlayWidgetShowsItOnlyInALevelWithPickups() {
        ImageCache images;
        const auto screenOf = [&](const std::vector<Object>& objects) {
            PlayWidget widget(images);
            widget.setFrame(frameAt(sceneOf(objects)));
            return widget.grab().toImage();
        };
        QVERIFY(screenOf({pickupAt("far", 4000)}) != screenOf({}));
        QCOMPARE(screenOf({{"far", Rect{4000, -9, 9, 9}, Switch{.counter = "red"}}}), screenOf({}));
    }
};

LEDGE_SUITE(CounterBarTest)
#include "counter_bar_test.moc"
