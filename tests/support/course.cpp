#include "support/course.h"

#include <cmath>
#include <utility>

#include "support/scenes.h"

namespace ledge::test {
namespace {

constexpr double landingLength = 190;

/// Rises by 260 px while the counter is above 0.
Path gatePath(const std::string& counter, double speed) {
    return with(shuttle({0, -260}, speed, Start::whileTrue), &Path::condition, needs(counter, true));
}

}  // namespace

Condition needs(const std::string& counter, Requirement requirement) { return {{{counter, requirement}}}; }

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

/// The keys lie in a loft behind the start of the landing.
Course& Course::locks(int count, int keys) {
    add(area({-190, -80, 60, 8}), Solid{true});
    add(area({-186, -190, 16, 16}), Pickup{"key", keys});
    for (int lock = 0; lock < count; ++lock) add(area({30 + 60.0 * lock, -400, 20, 400}), Solid{.lock = "key"});
    addFloor(60.0 * count);
    return land({60.0 * count, 0});
}

/// The key lies at the far end of a gallery, which a ladder leads to and which runs back over the landings.
Course& Course::keyInASideRoom(double depth) {
    add(area({0, -240, 20, 240}), Ladder{});
    add(area({-depth, -240, depth, 10}), Solid{});
    add(area({-depth + 10, -270, 16, 16}), Pickup{"key"});
    add(area({60, -440, 20, 440}), Solid{.lock = "key"});
    addFloor(100);
    return land({100, 0});
}

Course& Course::toll(int coins) {
    add(area({30, -400, 20, 400}), Solid{}, {with(gatePath("coin", 300), &Path::condition, needs("coin", coins))});
    addFloor(60);
    return land({60, 0});
}

Course& Course::brickWall(Breaks breaks) {
    add(area({30, -400, 20, 400}), Solid{.breaks = breaks});
    addFloor(70);
    return land({70, 0});
}

/// The only way over the wall is up a chute, which two bricks plug.
Course& Course::brickCeiling(Breaks breaks) {
    add(area({-20, -400, 20, 360}), Solid{});
    for (const double top : {-70, -90}) add(area({0, top, 50, 20}), Solid{.breaks = breaks});
    add(area({0, -92, 50, 2}), Solid{true});
    addFloor(50);
    return land({50, -170});
}

Course& Course::ladder(double length, double width) {
    add(area({40 - width / 2, -length, width, length}), Ladder{});
    addFloor(60);
    return land({60, -320});
}

/// It hangs over a pit, and the landing is a jump from its upper part.
Course& Course::ladderInTheAir(double gap) {
    add(area({gap, -300, 12, 260}), Ladder{});
    return land({gap + 120, -280});
}

/// A wall ends the floor. The ladder leads down between spikes to a passage under it.
Course& Course::ladderThroughTheFloor(bool goesOn) {
    add(area({0, 0, 60, 8}), Solid{goesOn});
    add(area({10, 0, 40, 200}), Ladder{});
    add(area({60, -400, 20, 530}), Solid{});
    add(area({0, 205, 80, 10}), Hazard{});
    return land({80, 200});
}

Course& Course::ladderOnATrack(double travel) {
    add(area({40, -200, 20, 180}), Ladder{}, {shuttle({travel, 0}, 140)});
    return land({700, -160});
}

/// The door covers the whole ladder and leads back, so up must be held from before it.
Course& Course::doorAtALadder() {
    add(area({-150, -40, 20, 40}), Marker{});
    add(area({20, -340, 40, 340}), Portal{lastId(), true});
    add(area({30, -320, 20, 320}), Ladder{});
    addFloor(60);
    return land({60, -320});
}

/// The ladder goes on past a low opening, between walls that kill.
Course& Course::fastLadderPastAHatch() {
    hero_.climbSpeed = 1500;
    add(area({20, -400, 40, 400}), Ladder{});
    add(area({60, -440, 10, 190}), Hazard{});
    add(area({60, -200, 10, 200}), Hazard{});
    addFloor(70);
    return land({70, -201});
}

/// There is no room to jump, so it must be climbed across.
Course& Course::netUnderSpikes(double width) {
    add(area({0, -40, width, 60}), Ladder{});
    add(area({0, -400, 400, 355}), Hazard{});
    return land({400, 0});
}

Course& Course::portalOver(double gap, double arrival, bool press) {
    add(area({arrival, -40, 20, 40}), Marker{});
    add(area({-130, -40, 8, 40}), Portal{lastId(), press});
    return land({gap, 0});
}

/// Each leads into the air over the next, so the hero falls from one to another.
Course& Course::portalsOverPits(int count, bool lastLeadsBack) {
    const double length = 400.0 * (count + 1);
    add(area({lastLeadsBack ? -180 : length + 20, -40, 20, 40}), Marker{});
    for (int portal = count; portal > 0; --portal) {
        add(area({400.0 * portal + 60, 60, 20, 20}), Portal{lastId()});
        add(area({400.0 * portal, -100, 20, 20}), Marker{});
    }
    add(area({-40, -40, 20, 40}), Portal{lastId(), true});
    return land({length, 0});
}

Course& Course::enemyAtACliff(double bounce) {
    add(area({50, -24, 24, 24}), Enemy{.bounce = bounce});
    addFloor(90);
    return land({90, -220});
}

Course& Course::enemiesOverAGap(bool stomp) {
    for (const double x : {120, 240, 360}) add(area({x, 0, 24, 24}), Enemy{stomp, 90});
    return land({480, 0});
}

/// Each throws the hero 110 px.
Course& Course::stairOfEnemies(double rise) {
    for (int step = 0; step < 3; ++step) add(area({60 + 90.0 * step, -40 - rise * step, 24, 24}), Enemy{true, 110});
    return land({330, -40 - rise * 3});
}

/// Their periods never line up.
Course& Course::patrols(int count) {
    for (int enemy = 0; enemy < count; ++enemy)
        add(area({30 + 150.0 * enemy, -24, 24, 24}), Enemy{}, {shuttle({90, 0}, 40 + 3.7 * enemy)});
    addFloor(150.0 * count);
    return land({150.0 * count, 0});
}

/// They hang over what was laid last, each with four coins on top.
Course& Course::bricksOverhead(int count) {
    for (int brick = 0; brick < count; ++brick) {
        const double x = -220 - 24.0 * brick - 100.0 * std::floor(brick / 5.0);
        add(area({x, -110, 24, 24}), Solid{.breaks = Breaks::head});
        for (const double y : {-40, -70, -130, -160}) add(area({x + 6, y, 12, 12}), Pickup{});
    }
    return *this;
}

Course& Course::windyGap(Vec2 wind) {
    add(area({0, -400, 300, 600}), Region{.wind = wind});
    return land({300, 0});
}

/// The hero falls slowly enough in it for a strong one to carry it up.
Course& Course::updraft(double speed) {
    add(area({0, -360, 80, 360}), Region{HeroOverrides().set(&HeroSettings::maxFallSpeed, 200), {0, -speed}});
    addFloor(80);
    return land({80, -330});
}

Course& Course::well(double depth) {
    const HeroOverrides slow = HeroOverrides().set(&HeroSettings::gravity, 500).set(&HeroSettings::jumpHeight, 30);
    add(area({0, -depth, 100, depth}), Region{.hero = slow, .swim = true});
    addFloor(100);
    return land({100, -340});
}

/// A region in which the hero jumps high.
Course& Course::jumpPad(double width) {
    add(area({-61, -20, width, 20}), Region{HeroOverrides().set(&HeroSettings::jumpHeight, 260)});
    return land({0, -240});
}

/// A pickup that brings the dash, and a wall for it.
Course& Course::dashBoots(double pickupHeight) {
    add(area({-186, -pickupHeight, 16, 16}), Pickup{"dash"});
    add(area({-5000, -5000, 10000, 10000}), Region{HeroOverrides().set(&HeroSettings::dashDistance, 90)}, {},
        needs("dash", true));
    return brickWall(Breaks::dash);
}

/// A pickup that brings an air jump everywhere.
Course& Course::boots(double pickupHeight) {
    add(area({-186, -pickupHeight, 16, 16}), Pickup{"boots"});
    add(area({-5000, -5000, 10000, 10000}), Region{HeroOverrides().set(&HeroSettings::airJumps, 1)}, {},
        needs("boots", true));
    return land({0, -170});
}

/// A door lets the hero onto ice at rest, where it must gather speed for a gap. It has little control in the air.
Course& Course::icyRunUp(double length) {
    hero_.airControl = 0.02;
    add(area({595, -40, 10, 40}), Marker{});
    add(area({-100, -40, 20, 40}), Portal{lastId()});
    add(area({570, -400, 20, 430}), Solid{});
    add(area({590, 0, length, 30}), Solid{.grip = 0.05});
    return land({590 + length + 130, 0});
}

Course& Course::plateAndGate(double apart) {
    add(area({0, -6, 30, 6}), Switch{.counter = "plate", .mode = SwitchMode::hold});
    add(area({30 + apart, -400, 20, 400}), Solid{}, {gatePath("plate", 200)});
    addFloor(apart + 60);
    return land({apart + 60, 0});
}

/// It must be open for a while before there is room to pass under it.
Course& Course::gateOnABeat(double on) {
    clocks_["gong"] = {.period = 1, .on = on, .phase = 0.9};
    add(area({30, -400, 20, 400}), Solid{}, {gatePath("gong", 90)});
    addFloor(60);
    return land({60, 0});
}

/// The gate shuts too fast for the hero to hold the plate itself.
Course& Course::crateAndPlate(double crateX, double plateX, bool withCrate) {
    add(area({plateX, -6, 30, 6}), Switch{.counter = "plate", .mode = SwitchMode::hold});
    if (withCrate) add(CentredBox{at({crateX, -16})}, Prop{});
    add(area({560, -400, 20, 400}), Solid{}, {gatePath("plate", 1500)});
    addFloor(600);
    return land({600, 0});
}

/// The crate lies on its plate on a shelf that is out of reach.
Course& Course::crateThatKeepsADoorShut() {
    add(area({-150, -380, 100, 10}), Solid{});
    add(area({-120, -386, 40, 6}), Switch{.counter = "plate", .mode = SwitchMode::hold});
    add(CentredBox{at({-100, -396})}, Prop{});
    add(area({30, -400, 20, 400}), Solid{}, {}, needs("plate", true));
    addFloor(60);
    return land({60, 0});
}

Course& Course::timedGate(double seconds) {
    add(area({-150, -100, 20, 20}), Switch{.counter = "open", .mode = SwitchMode::timer, .seconds = seconds});
    add(area({260, -400, 20, 400}), Solid{}, {gatePath("open", 900)});
    addFloor(300);
    return land({300, 0});
}

Course& Course::seesaw(double maxAngle) {
    add(TopBox{at({225, 0}), {440, 12}}, Platform{}, {Seesaw{maxAngle, 8}});
    return land({450, -150});
}

/// Standing on the raft lifts the gate, which sinks back slowly.
Course& Course::pulleyGate(double depth) {
    add(TopBox{at({260, -400}), {20, 400}}, Platform{.oneWay = false}, {Falling{.depth = 0, .riseSpeed = 8}});
    add(TopBox{at({50, 0})}, Platform{}, {Falling{.speed = 50, .depth = depth, .riseSpeed = 8, .partner = lastId()}});
    add(area({100, 0, 190, 30}), Solid{});
    return land({290, 0});
}

/// A crate pushed onto the near pan lifts a hero on the far one, if it is the heavier.
Course& Course::counterweightLift(double density) {
    add(CentredBox{at({-70, -16})}, Prop{.density = density});
    add(TopBox{at({150, 0})}, Platform{}, {Falling{.speed = 30, .depth = 10}});
    add(TopBox{at({50, 0})}, Platform{}, {Falling{.speed = 40, .depth = 240, .partner = lastId()}});
    return land({200, -300});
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

}  // namespace ledge::test
