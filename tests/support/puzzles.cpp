#include "support/puzzles.h"

#include <utility>

#include "support/scenes.h"

namespace ledge::test {
namespace {

constexpr double landingLength = 190;

Condition needs(const std::string& counter, Requirement requirement) { return {{{counter, requirement}}}; }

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

/// The key hangs over the start of the landing, so the way leads back first.
Course& Course::lockedDoor(double keyHeight) {
    const std::string key = "key-" + std::to_string(objects_.size());
    add(area({-186, -keyHeight, 16, 16}), Pickup{key});
    add(area({40, -400, 24, 400}), Solid{}, {}, needs(key, false));
    add(area({0, 0, 100, 30}), Solid{});
    return land({100, 0});
}

/// No condition reads the key's counter: the door goes because it is the key's child.
Course& Course::doorOnItsKey() {
    add(area({-186, -110, 16, 16}), Pickup{});
    add(area({40, -400, 24, 400}), Solid{}, {.parent = lastId()});
    add(area({0, 0, 100, 30}), Solid{});
    return land({100, 0});
}

Course& Course::timedBridge(double seconds) {
    add(area({-150, -100, 20, 20}), Switch{.counter = "span", .mode = SwitchMode::timer, .seconds = seconds});
    add(area({0, 0, 480, 16}), Solid{}, {}, needs("span", true));
    return land({480, 0});
}

Course& Course::heldBridge(double switchWidth) {
    add(area({-20, -10, switchWidth, 10}), Switch{.counter = "held", .mode = SwitchMode::hold});
    add(area({0, 0, 480, 16}), Solid{}, {}, needs("held", true));
    return land({480, 0});
}

/// One switch opens the first door and shuts the second. Another, between them, must undo that.
Course& Course::airlock(SwitchMode mode) {
    add(area({-100, -100, 20, 20}), Switch{.counter = "lock", .mode = mode});
    add(area({0, -400, 20, 400}), Solid{}, {}, needs("lock", false));
    add(area({80, -100, 20, 20}), Switch{.counter = "lock", .mode = mode});
    add(area({160, -400, 20, 400}), Solid{}, {}, needs("lock", true));
    add(area({0, 0, 180, 30}), Solid{});
    return land({180, 0});
}

Course& Course::blinkingBridge() {
    clocks_["blink"] = {.period = 4, .on = 0.75, .phase = 0.8};
    add(area({0, 0, 640, 16}), Solid{}, {}, needs("blink", true));
    return land({640, 0});
}

/// One is shut while the other is open.
Course& Course::doorsInTurn(double apart) {
    clocks_["turn"] = {.period = 0.6};
    add(area({0, -400, 20, 400}), Solid{}, {}, needs("turn", true));
    add(area({apart, -400, 20, 400}), Solid{}, {}, needs("turn", false));
    add(area({0, 0, 100, 30}), Solid{});
    return land({100, 0});
}

/// Every other one is there at a time.
Course& Course::blocksOnABeat(int count) {
    clocks_["beat"] = {.period = 3};
    for (int block = 0; block < count; ++block)
        add(area({90 + 150.0 * block, 0, 60, 20}), Solid{}, {}, needs("beat", block % 2 == 0));
    return land({90 + 150.0 * count, 0});
}

/// Each takes a jump.
Course& Course::coins(int count) {
    for (int coin = 0; coin < count; ++coin) add(area({30 + 70.0 * coin, -110, 16, 16}), Pickup{});
    add(area({0, 0, 70.0 * count, 30}), Solid{});
    return land({70.0 * count, 0});
}

/// A ferry whose parent runs overhead. Their trips add up.
Course& Course::crane(double shortBy) {
    add(TopBox{at({60, -360})}, Platform{}, {shuttle({300, 0})});
    add(TopBox{at({60, 0})}, Platform{}, {shuttle({300, 0}), lastId()});
    return land({720 + shortBy, 0});
}

Course& Course::gondolas() {
    add(TopBox{at({320, -48}), {16, 16}}, Platform{.spin = 40});
    const std::string hub = lastId();
    for (const double x : {70, 570}) add(TopBox{at({x, -40})}, Platform{}, {.parent = hub, .upright = true});
    return land({640, -40});
}

/// Standing on the car sets off its parent, which is out of reach.
Course& Course::cableCar(double travel) {
    add(TopBox{at({60, -360})}, Platform{}, {shuttle({travel, 0}, 150, Start::onBoard)});
    add(area({10, 0, 100, 16}), Solid{}, {.parent = lastId()});
    return land({620, 0});
}

Course& Course::slidingRamp() {
    add(Polygon{at({10, 0}), at({170, -110}), at({170, 20}), at({10, 20})}, Solid{}, {shuttle({300, 0})});
    return land({500, -180});
}

Course& Course::saws(int count) {
    for (int saw = 0; saw < count; ++saw)
        add(area({60 + 140.0 * saw, -200, 40, 200}), Hazard{}, {with(shuttle({0, -120}), &Path::phase, saw * 0.4)});
    add(area({0, 0, 140.0 * count, 30}), Solid{});
    return land({140.0 * count, 0});
}

Course& Course::goalWhen(Condition condition) {
    goalWhen_ = std::move(condition);
    return *this;
}

Level Course::level(int tickRate) const {
    const Rect span = united(boundsOf(landings_), {brink_.x, brink_.y, 0, 0});
    Level level = sceneOf(objects_, hero_, tickRate);
    level.settings.bounds = swept(span, {0, -450, 0, 700});
    level.settings.clocks = clocks_;
    level.settings.spawn = {30, 0};
    for (std::size_t index = 0; index < landings_.size(); ++index) {
        const Vec2 corner = landings_[index];
        const Vec2 foot{corner.x + landingLength, level.settings.bounds.bottom()};
        level.objects.push_back(solid("landing-" + std::to_string(index), rectBetween(corner, foot)));
    }
    level.objects.push_back({"goal", area({-50, -60, 30, 60}), Goal{}, {}, goalWhen_});
    return level;
}

void Course::add(Shape shape, Role role, Placement placement, Condition when) {
    objects_.push_back({"part-" + std::to_string(objects_.size()), std::move(shape), std::move(role),
                        std::move(placement), std::move(when)});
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

std::vector<Puzzle> puzzlesOfVersion2() {
    Course marathon;
    marathon.lockedDoor(110).gondolas().crane(0).blocksOnABeat(3).timedBridge(4).cableCar(500).saws(2).doorOnItsKey();
    return {
        {"key and door", true, Course().lockedDoor(110).level()},
        {"three keys and doors", true, Course().lockedDoor(110).gap(100).lockedDoor(110).lockedDoor(110).level()},
        {"door that goes with its key", true, Course().doorOnItsKey().level()},
        {"timed bridge", true, Course().timedBridge(3).level()},
        {"held bridge", true, Course().heldBridge(420).level()},
        {"airlock", true, Course().airlock(SwitchMode::toggle).level()},
        {"blinking bridge", true, Course().blinkingBridge().level()},
        {"doors that take turns", true, Course().doorsInTurn(60).level()},
        {"blocks on a beat", true, Course().blocksOnABeat(5).level()},
        {"three coins of three", true, Course().coins(3).goalWhen(needs("coin", 3)).level()},
        {"three coins of twenty", true, Course().coins(20).goalWhen(needs("coin", 3)).level()},
        {"all of twelve coins", true, Course().coins(6).gap(100).coins(6).goalWhen(needs("coin", 12)).level()},
        {"none of five coins", true, Course().coins(5).gap(100).goalWhen(needs("coin", false)).level()},
        {"crane", true, Course().crane(0).level()},
        {"gondolas", true, Course().gondolas().level()},
        {"cable car", true, Course().cableCar(500).level()},
        {"sliding ramp", true, Course().slidingRamp().level()},
        {"saws", true, Course().saws(3).level()},
        {"marathon of version 2", true, marathon.level()},
        {"key out of reach", false, Course().lockedDoor(190).level()},
        {"hasty bridge", false, Course().timedBridge(1).level()},
        {"bridge that is let go too soon", false, Course().heldBridge(100).level()},
        {"airlock that cannot be undone", false, Course().airlock(SwitchMode::once).level()},
        {"doors that take turns in one place", false, Course().doorsInTurn(0).level()},
        {"three coins of two", false, Course().coins(2).goalWhen(needs("coin", 3)).level()},
        {"short crane", false, Course().crane(500).level()},
        {"short cable car", false, Course().cableCar(80).level()},
        {"wide gap after version 2's marathon", false, Course(marathon).gap(260).level()},
        {"wall just too high after version 2's marathon", false, Course(marathon).gap(0).gap(0).wall(105).level()},
    };
}

}  // namespace ledge::test
