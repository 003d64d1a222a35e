#include "support/puzzles.h"

#include <utility>

#include "support/scenes.h"

namespace ledge::test {
namespace {

constexpr double landingLength = 190;

}  // namespace

Course::Course(HeroSettings hero) : hero_(std::move(hero)) { land({}); }

Course& Course::gap(double width) { return land({width, 0}); }

Course& Course::wall(double height) { return land({0, -height}); }

Course& Course::ferry(double travel, double period, double shortBy) {
    const Path path = with(shuttle({travel, 0}, 2 * travel / period), &Path::phase, 0.3);
    add(TopBox{at({70, 0})}, Platform{}, {path});
    return land({travel + 140 + shortBy, 0});
}

/// The two start in step, so they do not meet until they have drifted apart.
Course& Course::relay(double firstPeriod, double secondPeriod) {
    constexpr double travel = 450;
    add(TopBox{at({70, 0})}, Platform{}, {shuttle({travel, 0}, 2 * travel / firstPeriod)});
    add(TopBox{at({travel + 200, 0})}, Platform{}, {shuttle({travel, 0}, 2 * travel / secondPeriod)});
    return land({2 * travel + 270, 0});
}

Course& Course::wheel(double period) {
    add(TopBox{at({300, -20})}, Platform{}, {Ellipse{.radii = {230, 150}, .period = period}});
    return land({600, -40});
}

Course& Course::paternoster() {
    const Interval span{brink_.y - 500, brink_.y + 120};
    add(TopBox{at({90, 80})}, Platform{}, {Looping{Direction::up, 110, span}});
    return land({190, -420});
}

Course& Course::crumblingBridge(int planks) {
    for (int plank = 0; plank < planks; ++plank)
        add(TopBox{at({120 + 150.0 * plank, 0}), {56, 12}}, Platform{}, {Vanishing{.delay = 0.35}});
    return land({90 + 150.0 * planks, 0});
}

Course& Course::sinkingRaft() {
    add(TopBox{at({230, 0}), {320, 16}}, Platform{}, {Falling{.speed = 45}});
    add(area({450, -400, 30, 520}), Solid{});
    return land({450, 190});
}

Course& Course::lift(bool canBeCalled) {
    Elevator elevator = elevatorThrough({{0, 0}, {0, -340}}, 150);
    elevator.startFloor = 1;
    elevator.floors[0].call.enabled = canBeCalled;
    add(TopBox{at({60, 0})}, Platform{}, {elevator});
    return land({120, -340});
}

Course& Course::hatch(bool opens) {
    add(area({0, 0, 90, 10}), Solid{opens});
    add(area({90, -400, 24, 410}), Solid{});
    add(area({0, 140, 114, 30}), Solid{});
    return land({114, 140});
}

Course& Course::sling() {
    Path path = shuttle({380, 0}, 480);
    path.nodes[0].wait = 1.2;
    add(TopBox{at({60, 0})}, Platform{}, {path});
    return land({770, 0});
}

Course& Course::shaft() {
    add(area({0, 0, 90, 30}), Solid{});
    add(area({0, -400, 20, 345}), Solid{});
    return land({90, -350});
}

Course& Course::presses(int count) {
    for (int press = 0; press < count; ++press) {
        Path path = with(shuttle({0, -90}, 200), &Path::phase, press * 0.3);
        path.nodes[0].wait = 0.6;
        path.nodes[1].wait = 1;
        add(TopBox{at({80 + 170.0 * press, -260}), {100, 260}}, Platform{.oneWay = false}, {path});
    }
    add(area({0, 0, 170.0 * count, 30}), Solid{});
    return land({170.0 * count, 0});
}

Course& Course::gate(double secondsOpen) {
    const Path path = with(shuttle({0, -80}, 320, Start::onSwitch), &Path::returnAfter, secondsOpen);
    add(TopBox{at({480, -260}), {24, 260}}, Platform{.oneWay = false}, {path});
    add(area({30, -100, 20, 20}), Switch{{objects_.back().id}});
    add(area({0, 0, 520, 30}), Solid{});
    return land({520, 0});
}

Course& Course::trampoline(double bounce) {
    add(area({0, 0, 80, 30}), Solid{false, bounce});
    return land({80, -260});
}

Course& Course::spikesUnderSpikes() {
    add(area({100, -6, 24, 6}), Hazard{});
    add(area({0, -400, 220, 320}), Hazard{});
    add(area({0, 0, 220, 30}), Solid{});
    return land({220, 0});
}

Level Course::level(int tickRate) const {
    const Rect span = united(boundsOf(landings_), {brink_.x, brink_.y, 0, 0});
    Level level = sceneOf(objects_, hero_, tickRate);
    level.settings.bounds = swept(span, {0, -450, 0, 700});
    level.settings.spawn = {30, 0};
    for (std::size_t index = 0; index < landings_.size(); ++index) {
        const Vec2 corner = landings_[index];
        const Vec2 foot{corner.x + landingLength, level.settings.bounds.bottom()};
        level.objects.push_back(solid("landing-" + std::to_string(index), rectBetween(corner, foot)));
    }
    level.objects.push_back({"goal", area({-50, -60, 30, 60}), Goal{}});
    return level;
}

void Course::add(Shape shape, Role role, Placement placement) {
    objects_.push_back(
        {"part-" + std::to_string(objects_.size()), std::move(shape), std::move(role), std::move(placement)});
}

Course& Course::land(Vec2 offset) {
    landings_.push_back(at(offset));
    brink_ = at(offset + Vec2{landingLength, 0});
    return *this;
}

std::vector<Puzzle> puzzles() {
    Course marathon;
    marathon.ferry(420, 7).crumblingBridge(4).wheel(6.5).hatch(true).paternoster().presses(2).sinkingRaft().gap(110);
    marathon.lift(true).sling().gate(2.5).trampoline(330).ferry(600, 5.3).spikesUnderSpikes().wheel(9).wall(70);
    return {
        {"gap", true, Course().gap(130).level()},
        {"gap that takes coyote time", true, Course().gap(166).level()},
        {"wall", true, Course().wall(90).level()},
        {"ferry", true, Course().ferry(560, 9).level()},
        {"wheel", true, Course().wheel(8).level()},
        {"paternoster", true, Course().paternoster().level()},
        {"crumbling bridge", true, Course().crumblingBridge(5).level()},
        {"sinking raft", true, Course().sinkingRaft().level()},
        {"lift", true, Course().lift(true).level()},
        {"hatch", true, Course().hatch(true).level()},
        {"sling", true, Course().sling().level()},
        {"air jump", true, Course({.airJumps = 1}).wall(170).level()},
        {"wall jumps", true, Course({.wallJump = true}).shaft().level()},
        {"dash", true, Course({.dashDistance = 140}).gap(250).level()},
        {"presses", true, Course().presses(3).level()},
        {"gate", true, Course().gate(2.5).level()},
        {"trampoline", true, Course().trampoline(330).level()},
        {"low hop", true, Course().spikesUnderSpikes().level()},
        {"marathon", true, marathon.level()},
        {"wide gap", false, Course().gap(215).level()},
        {"high wall", false, Course().wall(115).level()},
        {"marathon to a wall just too high", false, Course(marathon).wall(105).level()},
        {"short ferry", false, Course().ferry(300, 5, 340).level()},
        {"deaf lift", false, Course().lift(false).level()},
        {"shut hatch", false, Course().hatch(false).level()},
        {"sling with nothing inherited", false, Course({.inherit = Inherit::none}).sling().level()},
        {"shaft with no wall jump", false, Course().shaft().level()},
        {"hasty gate", false, Course().gate(0.6).level()},
        {"limp trampoline", false, Course().trampoline(200).level()},
        {"wide gap after rides", false, Course().ferry(420, 7).wheel(6.5).gap(260).level()},
    };
}

}  // namespace ledge::test
