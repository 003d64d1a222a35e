#include <QTest>
#include <algorithm>
#include <ledge/frame_list.h>
#include <ledge/ledge.h>

#include "core/c/calls.h"
#include "support/random_levels.h"
#include "support/rooms.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

bool alike(ledge_vec2 c, Vec2 point) { return c.x == point.x && c.y == point.y; }
bool alike(const ledge_rect& c, const Rect& rect) { return Rect{c.left, c.top, c.width, c.height} == rect; }

std::uint32_t bitsFor(std::initializer_list<bool> flags) {
    std::uint32_t bits = 0;
    for (auto flag = std::rbegin(flags); flag != std::rend(flags); ++flag) bits = bits << 1 | *flag;
    return bits;
}

std::uint32_t bitsFor(Buttons b) { return bitsFor({b.left, b.right, b.down, b.jump, b.dash, b.up}); }

/// One game played through both interfaces.
struct BothInterfaces {
    explicit BothInterfaces(const std::filesystem::path& file)
        : c(OwnedGame::load(file)), game(Game::load(file)), frames(game) {}

    void step(Buttons buttons) {
        c.hold(1, bitsFor(buttons));
        game.step(buttons);
    }

    bool same(const ledge_object& o, const ObjectView& view) const {
        return alike(o.position, view.position()) && alike(o.velocity, view.velocity()) && alike(o.box, view.box()) &&
               o.angle == view.angle() && o.spin == view.spin() && c.spell(o.id) == view.id() &&
               o.type == static_cast<int>(view.type()) &&
               o.flags ==
                   bitsFor({view.isPresent(), view.isSurface(), view.isDeadly(), game.state().facesRight(view.id())});
    }
    bool same(const ledge_pose& p, const ObjectPose& pose) const {
        return alike(p.position, pose.position) && p.angle == pose.angle && c.spell(p.id) == pose.id &&
               p.present == pose.present;
    }
    bool same(const ledge_event& e, const Event& event) const {
        return e.type == static_cast<int>(event.type) && e.cause == static_cast<int>(event.cause) &&
               c.spell(e.object) == event.object;
    }
    bool same(const ledge_hero& h, const HeroView& hero) const {
        return alike(h.position, hero.position) && alike(h.velocity, hero.velocity) && alike(h.box, hero.box) &&
               h.state == static_cast<int>(hero.state) && h.faces_right == hero.facesRight && c.spell(h.on) == hero.on;
    }
    bool same(const ledge_draw_item& i, const DrawItem& item) const {
        return alike(i.box, item.box) && alike(i.crop, item.crop) && i.angle == item.angle &&
               sameLists(std::span(i.corners), item.corners) && i.text_size == item.textSize &&
               i.kind == static_cast<int>(item.kind) && i.subject == static_cast<int>(item.subject) &&
               c.spell(i.object) == item.object && c.spell(i.image) == item.image && c.spell(i.text) == item.text &&
               Color{i.color.red, i.color.green, i.color.blue, i.color.alpha} == item.color &&
               i.flags == bitsFor({item.flipX, item.flipY, item.smooth});
    }
    bool same(const ledge_counter& n, const CounterView& counter) const {
        return same(n.icon, counter.icon) && n.value == counter.value && c.spell(n.name) == counter.name;
    }
    bool same(const ledge_tile& t, const TileView& tile) const {
        return alike(t.box, tile.box) && alike(t.crop, tile.crop) && c.spell(t.image) == tile.image &&
               c.spell(t.transparent_color) == tile.transparentColor &&
               t.flags == bitsFor({tile.flipX, tile.flipY, false, tile.flipDiagonal});
    }
    bool same(const ledge_sprite& s, const SpriteView& sprite) const {
        return alike(s.box, sprite.box) && alike(s.crop, sprite.crop) &&
               alike(s.repeat, sprite.repeat.value_or(Vec2())) && c.spell(s.image) == sprite.image &&
               c.spell(s.transparent_color) == sprite.transparentColor && c.spell(s.animation) == sprite.animation &&
               s.flags == bitsFor({sprite.flipX, sprite.flipY});
    }
    bool same(const ledge_progress& p) const {
        const int next = game.nextLevel() ? static_cast<int>(*game.nextLevel()) : -1;
        return p.tick == game.tick() && p.level_tick == game.state().tick() && p.seconds == game.seconds() &&
               c.spell(p.name) == game.name() && p.level == game.level() && p.level_count == game.levels().size() &&
               p.next_level == next && p.deaths == game.deaths() && p.finished == game.isFinished() &&
               p.level_finished == game.state().isFinished() && p.up_has_use == game.state().upHasUse();
    }
    bool same(ledge_text text, const std::string& spelled) const { return c.spell(text) == spelled; }
    static bool same(ledge_vec2 v, Vec2 point) { return alike(v, point); }

    template <typename InC, typename InCpp>
    bool sameLists(const InC& inC, const InCpp& inCpp) const {
        return std::equal(inC.begin(), inC.end(), inCpp.begin(), inCpp.end(),
                          [&](const auto& a, const auto& b) { return this->same(a, b); });
    }

    bool sameRay(Vec2 from, Vec2 to, std::optional<ObjectType> only) const {
        const ledge_vec2 ends[] = {{from.x, from.y}, {to.x, to.y}};
        ledge_ray_hit hit{};
        const ledge_status status =
            ledge_game_cast_ray(c, &ends[0], &ends[1], only ? 1 << static_cast<int>(*only) : 0, &hit);
        const auto wanted = only
                                ? game.state().castRay(from, to, [&](const ObjectView& o) { return o.type() == *only; })
                                : game.state().castRay(from, to);
        if (!wanted) return status == LEDGE_NOT_FOUND;
        return status == LEDGE_OK && same(hit.object, wanted->object) && alike(hit.point, wanted->point) &&
               alike(hit.normal, wanted->normal);
    }

    /// The first thing that the two tell differently; empty if there is none.
    std::string_view difference(double share, bool draws) {
        const ledge_game handle = c;
        const State& state = game.state();
        if (c.hash() != game.hash()) return "hash";
        if (!same(valueFrom<ledge_progress>(ledge_game_progress, handle))) return "progress";
        if (!same(valueFrom<ledge_hero>(ledge_game_hero, handle, share), state.blendedHero(share))) return "hero";
        if (!sameLists(listFrom<ledge_event>(ledge_game_events, handle), game.events())) return "events";
        if (!sameLists(c.poses(share), poses.of(state, share))) return "poses";
        if (valueFrom<std::int64_t>(ledge_game_counter, handle, "coin") != state.counter("coin")) return "counter";
        const auto view = valueFrom<ledge_rect>(ledge_game_follow, handle, share, 2);
        const Rect area = camera.follow(game, share, 2);
        if (!alike(view, area)) return "camera";
        if (!draws) return {};

        std::vector<ObjectView> objects = state.objectsIn(area);
        for (ObjectView& object : objects) {
            const std::string id(object.id());
            if (!sameLists(listFrom<ledge_vec2>(ledge_game_outline, handle, id.c_str()), object.outline()))
                return "outline";
            const auto tiles = listFrom<ledge_tile>(ledge_game_tiles, handle, id.c_str(), &view);
            const double seconds = static_cast<double>(state.tick()) / game.world().tickRate();
            const TerrainArt art(game, game.level());
            if (!sameLists(tiles, art.tilesOf(object, area, seconds))) return "tiles";
            object = object.blended(share);
            if (!same(valueFrom<ledge_object>(ledge_game_find, handle, id.c_str(), share), object)) return "find";
        }
        if (!sameLists(listFrom<ledge_object>(ledge_game_objects, handle, &view, share), objects)) return "objects";
        if (!sameLists(listFrom<ledge_object>(ledge_game_shapes, handle, &view), state.shapesIn(area))) return "shapes";
        if (!sameRay(area.topLeft(), state.hero().position + Vec2{0, 50}, {})) return "ray";
        if (!sameRay(area.topLeft(), area.topLeft() + area.size(), ObjectType::hazard)) return "ray at hazards";
        if (!sameLists(listFrom<ledge_draw_item>(ledge_game_frame, handle, &view, share, 2),
                       frames.draw(game, {area, share, 2})))
            return "frame";
        if (!sameLists(listFrom<ledge_counter>(ledge_game_counters, handle), frames.counters(game))) return "counters";
        return {};
    }

    QString differenceIn(const Replay& replay) {
        for (std::int64_t tick = 0; tick < replay.ticks(); ++tick) {
            step(replay.at(tick));
            const std::string_view what = difference(static_cast<double>(tick % 5) / 4, tick % 23 == 0);
            if (!what.empty()) return QString("%1 on tick %2").arg(what.data()).arg(tick + 1);
        }
        return {};
    }

    const OwnedGame c;
    Game game;
    PoseList poses;
    FrameList frames;
    FollowCamera camera;
};

}  // namespace

class CAgreementTest : public QObject {
    Q_OBJECT

private slots:
    void samples_data() {
        QTest::addColumn<QString>("sample");
        for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "samples")) {
            const std::string stem = entry.path() / entry.path().filename();
            if (std::filesystem::exists(stem + ".replay.json"))
                QTest::newRow(entry.path().filename().c_str()) << QString::fromStdString(stem);
        }
    }
    void samples() {
        QFETCH(QString, sample);
        BothInterfaces both(sample.toStdString() + ".json");
        QCOMPARE(both.differenceIn(loadReplay(sample.toStdString() + ".replay.json")), "");
        QVERIFY(both.game.isFinished());
    }

    void randomLevels_data() {
        QTest::addColumn<std::uint32_t>("seed");
        for (std::uint32_t seed = 1; seed <= 12; ++seed) QTest::addRow("seed %u", seed) << seed;
    }
    void randomLevels() {
        QFETCH(std::uint32_t, seed);
        const Scratch scratch;
        BothInterfaces both(scratch.write("level.json", formatLevel(randomLevel(seed, 25))));
        QCOMPARE(both.differenceIn(randomReplay(seed, 300, both.game.world().tickRate())), "");
        QCOMPARE(valueFrom<std::uint32_t>(ledge_game_used_buttons, both.c.handle()), bitsFor(both.game.usedButtons()));
    }

    void aProject() {
        const Scratch scratch;
        Level second = room({platform("ferry", {0, -200}, shuttle({100, 0}))});
        second.settings.name = "Second";
        second.settings.tickRate = 120;
        BothInterfaces both(writeRooms(scratch, {room({pickupAt("gold", 50)}), second}, {"coin"}));
        QCOMPARE(both.differenceIn(replayOf({{200, "right"}})), "");
        QVERIFY(both.game.isFinished());

        const auto level = valueFrom<ledge_level>(ledge_game_level, both.c.handle(), 1);
        QVERIFY(alike(level.bounds, second.settings.bounds) && alike(level.view, second.settings.view));
        QVERIFY(both.c.spell(level.name) == "Second" && both.c.spell(level.path) == "b.json");
        QVERIFY(level.tick_rate == 120 && level.index == 1);
        QCOMPARE(stringFrom(ledge_game_level_file, both.c.handle(), 1), (scratch / "b.json").string());
    }

    void changesBetweenSteps() {
        const CallArguments files;
        BothInterfaces both(files.levelFile);
        State& state = both.game.state();
        const auto playOn = [&](ledge_status status) {
            must(status);
            return both.differenceIn(replayOf({{10}}));
        };
        state.launch({30, -200});
        QCOMPARE(playOn(ledge_game_launch(both.c, 30, -200)), "");
        state.teleport({90, 20});
        QCOMPARE(playOn(ledge_game_teleport(both.c, 90, 20)), "");
        state.trigger("lift");
        QCOMPARE(playOn(ledge_game_trigger(both.c, "lift")), "");
        state.setCounter("coin", 9);
        QCOMPARE(playOn(ledge_game_set_counter(both.c, "coin", 9)), "");
        state.remove("lift");
        QCOMPARE(playOn(ledge_game_remove(both.c, "lift")), "");
        state.kill();
        QCOMPARE(playOn(ledge_game_kill(both.c)), "");

        const std::string edited = formatLevel(room({platform("raft", {0, -90}, shuttle({50, 0}))}));
        both.game.swapLevelText(0, edited);
        QCOMPARE(playOn(ledge_game_swap_level(both.c, 0, edited.data(), sizeOf(edited))), "");
        both.game.reload();
        QCOMPARE(playOn(ledge_game_reload(both.c)), "");
        both.game.restart();
        QCOMPARE(playOn(ledge_game_restart(both.c)), "");
    }

    void spritesAndImages() {
        const CallArguments files;
        BothInterfaces both(files.levelFile);
        QCOMPARE(both.differenceIn(replayOf({{25, "left"}})), "");
        const SpriteArt art(both.game, 0);
        const auto hero = valueFrom<ledge_sprite>(ledge_game_hero_sprite, both.c.handle());
        const auto lift = valueFrom<ledge_sprite>(ledge_game_object_sprite, both.c.handle(), "lift");
        QVERIFY(both.same(hero, art.heroOf(both.game.state()).value()));
        QVERIFY(both.same(lift, art.objectOf(both.game.state(), "lift").value()));
        QCOMPARE(stringFrom(ledge_game_read_sheet, both.c.handle(), hero.image),
                 TerrainArt(both.game, 0).readImage(both.c.spell(hero.image)));

        const auto images = listFrom<ledge_text>(ledge_game_images, both.c.handle());
        QVERIFY(images.size() >= 2 && both.sameLists(images, both.frames.images(both.game)));
        for (const ledge_text image : images)
            QCOMPARE(stringFrom(ledge_game_read_image, both.c.handle(), image),
                     both.frames.readImage(both.c.spell(image)));

        ledge_sprite none{};
        QCOMPARE(ledge_game_object_sprite(both.c, "coin", &none), LEDGE_NOT_FOUND);
        const OwnedGame withoutFiles = OwnedGame::parse(files.levelText);
        QCOMPARE(ledge_game_hero_sprite(withoutFiles, &none), LEDGE_NOT_FOUND);
        QCOMPARE(ledge_game_object_sprite(withoutFiles, "lift", &none), LEDGE_BAD_FILE);
        QVERIFY(QString(ledge_last_error()).contains("sprite-v1.json"));
    }

    void replays() {
        Replay replay = randomReplay(3, 600, 60);
        const auto recorded = valueFrom<ledge_replay>(ledge_replay_create);
        for (std::int64_t tick = 0; tick < 600; ++tick)
            must(ledge_replay_append(recorded, bitsFor(replay.at(tick)), 1));
        const std::string text = stringFrom(ledge_replay_format, recorded);
        QCOMPARE(text, formatReplay(replay));

        const auto parsed = valueFrom<ledge_replay>(ledge_replay_parse, text.data(), sizeOf(text), "run.json");
        const auto shortened = valueFrom<ledge_replay>(ledge_replay_copy, parsed);
        must(ledge_replay_truncate(shortened, 333));
        replay.truncate(333);
        QCOMPARE(valueFrom<std::int64_t>(ledge_replay_ticks, parsed), 600);
        for (std::int64_t tick = 0; tick < 340; ++tick)
            QCOMPARE(valueFrom<std::uint32_t>(ledge_replay_at, shortened, tick), bitsFor(replay.at(tick)));
        const auto holds = listFrom<ledge_hold>(ledge_replay_holds, shortened);
        QVERIFY(std::equal(
            holds.begin(), holds.end(), replay.holds().begin(), replay.holds().end(),
            [](ledge_hold a, Replay::Hold b) { return a.until == b.until && a.buttons == bitsFor(b.buttons); }));
        for (const ledge_replay each : {recorded, parsed, shortened}) must(ledge_replay_free(each));
    }
};

LEDGE_SUITE(CAgreementTest)
#include "c_agreement_test.moc"
