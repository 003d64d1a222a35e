#include "core/analysis/solver/won_levels.h"

#include <algorithm>

#include "sim/pose.h"
#include "sim/step.h"
#include "support/random_levels.h"
#include "support/random_parts.h"
#include "support/scenes.h"

namespace ledge::test {
namespace {

constexpr double longWait = 150;  // s

std::string nextId(const Level& level) { return "part" + std::to_string(level.objects.size()); }

/// Something that is shut for long and open briefly, or the reverse.
Motion randomGateMotion(Dice& dice, double travel) {
    Path path = shuttle({0, -travel}, dice.between(200, 900), dice.oneIn(3) ? Start::onSwitch : Start::always);
    const double pause = dice.oneIn(4) ? dice.between(20, longWait) : dice.between(1, 6);
    path.phase = dice.between(0, 1);
    path.delay = path.nodes[0].wait = pause;
    path.nodes[1].wait = dice.between(0.25, 2);
    if (path.start == Start::onSwitch && dice.oneIn(2)) path.returnAfter = dice.between(1, 4);
    if (dice.oneIn(5)) path.repeat = Repeat::once;
    return path;
}

/// A hazard that bars the way down to `foot`. Its platform is far away, and so may be the platform of its switch.
void addCurtain(Dice& dice, Level& level, Vec2 foot) {
    const std::string id = nextId(level);
    Object carrier = platform(id, foot + Vec2{dice.between(-2500, 2500), dice.between(-2500, -700)});
    if (dice.oneIn(4))
        std::get<Platform>(carrier.role).spin = dice.pick({-1.0, 1.0}) * dice.between(3, 20);
    else
        carrier.placement.motion = randomGateMotion(dice, dice.between(60, 200));
    level.objects.push_back(carrier);
    level.objects.push_back(
        {id + "-curtain", Rect{foot.x, foot.y - 900, dice.between(4, 40), 900}, Hazard{}, {.parent = id}});
    if (const auto* path = std::get_if<Path>(&carrier.placement.motion); !path || path->start != Start::onSwitch)
        return;

    Object lever{id + "-lever", Rect{foot.x - dice.between(40, 200), foot.y - 60, 20, 60}, Switch{{id}}};
    if (dice.oneIn(2)) {
        lever.placement.parent = id + "-crane";
        level.objects.push_back(platform(lever.placement.parent, foot - Vec2{0, 1500}, randomGateMotion(dice, 600)));
    }
    level.objects.push_back(lever);
}

/// A crate that lies at `foot`, or drops there now or after a long ride on a belt.
void addCrate(Dice& dice, Level& level, Vec2 foot) {
    const double side = dice.between(24, 56);
    CentredBox crate{foot - Vec2{0, side / 2}, {side, side}};
    Prop material{.friction = dice.pick({0.0, 0.6, 0.6})};
    if (dice.oneIn(3)) crate.position.y -= dice.between(0, 3000);
    if (dice.oneIn(3)) {
        const Vec2 middle = foot + Vec2{450, -700};
        level.objects.push_back({nextId(level), TopBox{middle, {800, 16}}, Platform{.belt = -dice.between(40, 150)}});
        crate.position = middle + Vec2{dice.between(-300, 350), -side / 2};
        material = {};
    }
    level.objects.push_back({nextId(level), crate, material});
}

/// Banks with gaps and walls between them, about as wide and high as the hero can just manage.
Level randomCourse(Dice& dice) {
    Level level = sceneOf({}, dice.oneIn(2) ? HeroSettings() : randomHero(dice), dice.pick({20, 30, 60, 60}));
    HeroSettings& hero = level.settings.hero;
    hero.runSpeed = std::min(hero.runSpeed, 400.0);
    const double range = hero.runSpeed * 2 * std::sqrt(2 * hero.jumpHeight / hero.gravity);
    level.settings.spawn = {40, 0};
    Vec2 corner;
    for (int banks = 2 + dice.below(3); banks > 0; --banks) {
        const double width = dice.between(120, 400);
        const Vec2 end = corner + Vec2{width, dice.oneIn(4) && corner.x > 0 ? dice.between(-100, 100) : 0};
        level.objects.push_back(end.y == corner.y
                                    ? solid(nextId(level), rectBetween(corner, {end.x, 1200}))
                                    : solid(nextId(level), Polygon{corner, end, {end.x, 1200}, {corner.x, 1200}}));
        if (dice.oneIn(3)) addCurtain(dice, level, lerp(corner, end, dice.between(0.75, 1)));
        if (dice.oneIn(4)) addCrate(dice, level, {end.x - 40, std::min(corner.y, end.y)});

        Vec2 across = dice.oneIn(2) ? Vec2{range * dice.between(0.5, 1.6), dice.between(-40, 40)}
                                    : Vec2{0, -hero.jumpHeight * dice.between(0.6, 1.3)};
        for (int ferries = dice.pick({0, 0, 1, 2}); ferries > 0; --ferries) {
            const Vec2 at = end + Vec2{across.x + 70, dice.between(-40, 40)};
            const double travel = dice.between(100, 700);
            const Platform ferry{.oneWay = !dice.oneIn(5), .spin = dice.oneIn(8) ? dice.between(-40, 40) : 0};
            const Motion motion =
                dice.oneIn(2) ? randomMotion(dice, at)
                              : with(shuttle({travel, 0}, dice.between(80, 250)), &Path::phase, dice.between(0, 1));
            level.objects.push_back({nextId(level), TopBox{at}, ferry, {motion}});
            across.x += 140 + travel / 2;
        }
        corner = end + across;
    }
    level.settings.bounds = {0, -1000, corner.x + 200, 1800};
    return level;
}

Level randomRoom(Dice& dice, int version) {
    Level level = randomLevel(dice.seed(), 2 + dice.below(10), dice.oneIn(4), version);
    for (Object& object : level.objects)
        if (object.can().finishes && version > 1) object.role = Marker{};  // it may be a parent
    std::erase_if(level.objects, [](const Object& object) { return object.can().finishes; });
    if (dice.oneIn(4)) addCurtain(dice, level, {dice.between(-280, 280), 200});
    return level;
}

/// Only a surface can have a motion that waits for a rider.
Motion randomMotionFor(Dice& dice, const Object& object) {
    if (object.can().carriesRiders()) return randomMotion(dice, anchorOf(object.shape));
    if (dice.oneIn(2))
        return Ellipse{.radii = {dice.between(10, 150), dice.between(10, 150)}, .period = dice.between(1, 8)};
    return shuttle({dice.between(-300, 300), dice.between(-200, 200)}, dice.between(30, 400));
}

/// Puts pickups and switches where the hero may come, and doors and steps that depend on them.
void addWiring(Dice& dice, Level& level) {
    for (const char* clock : {"beat", "blink"})
        level.settings.clocks[clock] = {dice.pick({0.5, 2.0, 3.0, 7.3, 40.0}), dice.between(0.1, 0.9),
                                        dice.between(0, 0.99)};
    const auto somewhere = [&] {
        const Object& object = level.objects[dice.below(static_cast<int>(level.objects.size()))];
        const Rect top = boundsOf(object);
        const Vec2 foot = object.can().holdsHero && !dice.oneIn(3)
                              ? Vec2{top.left + top.width * dice.between(0, 1), top.top}
                              : level.settings.spawn + Vec2{dice.between(-120, 120), 0};
        return foot - Vec2{0, dice.between(10, 90)};
    };
    for (int zones = 1 + dice.below(5); zones > 0; --zones) {
        const SwitchMode mode = dice.pick({SwitchMode::once, SwitchMode::toggle, SwitchMode::timer, SwitchMode::hold});
        const Role role = dice.oneIn(2) ? Role(Pickup{randomCounter(dice)})
                                        : Switch{{}, randomCounter(dice), mode, dice.between(0.2, 6)};
        level.objects.push_back({nextId(level), rectAround(somewhere(), {dice.between(10, 120), 40}), role});
    }
    for (int gates = dice.below(4); gates > 0; --gates) {
        const Vec2 size = dice.oneIn(2) ? Vec2{20, 500} : Vec2{dice.between(60, 500), 12};
        const Role role = dice.oneIn(4) ? Role(Hazard{}) : Solid{dice.oneIn(4)};
        level.objects.push_back({nextId(level), rectAround(somewhere(), size), role, {}, randomCondition(dice)});
    }
}

/// Two decks side by side, or a deck and the gate that it lifts.
void addPulley(Dice& dice, Level& level, Vec2 foot) {
    const auto randomSide = [&](std::string partner) {
        Falling side{dice.between(20, 200), dice.between(10, 200), dice.between(5, 100), std::move(partner)};
        if (dice.oneIn(6)) side.depth.reset();
        return side;
    };
    const std::string other = nextId(level);
    const Vec2 beyond = foot + Vec2{dice.between(100, 250), 0};
    level.objects.push_back(dice.oneIn(2) ? platform(other, beyond, randomSide(""))
                                          : block(other, {beyond.x, beyond.y - 400, 20, 400}, randomSide("")));
    level.objects.push_back(platform(nextId(level), foot - Vec2{0, 4}, randomSide(other)));
}

/// A gate or a lift that runs while a counter or a clock says so, and perhaps a plate for it with a crate beside that.
void addWhilePath(Dice& dice, Level& level, Vec2 foot) {
    const bool isGate = dice.oneIn(2);
    Path path = shuttle({isGate ? 0 : dice.between(0, 400), -dice.between(40, 300)}, 0, Start::whileTrue);
    path.speed = dice.between(40, 900);
    path.repeat = dice.pick({Repeat::pingPong, Repeat::pingPong, Repeat::cycle, Repeat::once});
    path.condition = dice.oneIn(2) ? randomCondition(dice) : Condition{{{"plate", true}}};
    level.objects.push_back(isGate ? block(nextId(level), {foot.x, foot.y - 400, 20, 400}, path)
                                   : platform(nextId(level), foot - Vec2{0, 4}, path));
    if (!path.condition.requirements.contains("plate")) return;
    const Rect plate{foot.x - dice.between(20, 150), foot.y - 8, dice.between(20, 200), 8};
    level.objects.push_back({nextId(level), plate, Switch{.counter = "plate", .mode = SwitchMode::hold}});
    if (dice.oneIn(3)) addCrate(dice, level, {plate.left - 30, foot.y});
}

/// Puts each kind of piece by the brinks, where it decides how far the hero gets.
void addPieces(Dice& dice, Level& level) {
    const int count = static_cast<int>(level.objects.size());
    for (int pieces = dice.below(5); pieces > 0; --pieces) {
        const Rect bank = boundsOf(level.objects[dice.oneIn(2) ? 0 : dice.below(count)]);
        const Vec2 foot{bank.right() + dice.between(-120, 60), bank.top};
        const auto add = [&](Vec2 size, const Role& role) {
            level.objects.push_back({nextId(level), rectAround(foot - Vec2{0, size.y / 2}, size), role});
            return &level.objects.back();
        };
        const Vec2 wide{dice.between(40, 400), dice.between(60, 500)};
        switch (dice.below(12)) {
            case 0:
                add({dice.between(6, 200), wide.y}, Ladder{});
                break;
            case 1:
                add({dice.between(20, 90), 16}, Enemy{!dice.oneIn(5), dice.between(20, 400)});
                break;
            case 2:
                add(wide, randomRegion(dice));
                break;
            case 3:
                add(wide, Region{.wind = randomOffset(dice, 400)});
                break;
            case 4:
                add({9000, 9000}, randomRegion(dice))->when = {{{randomCounter(dice), true}}};
                break;
            case 5:
                add({30, 60}, Portal{level.objects[dice.below(count)].id, dice.oneIn(2)});
                break;
            case 6:
                add({20, wide.y}, dice.oneIn(3) ? Solid{.breaks = Breaks::dash} : Solid{.lock = randomCounter(dice)});
                break;
            case 7:
                add({wide.x, 16}, Solid{.breaks = Breaks::head})->shape = rectAround(foot - Vec2{0, 70}, {wide.x, 16});
                break;
            case 8:
                add({wide.x, 2}, Solid{.grip = dice.between(0.03125, 2)});
                break;
            case 9:
                level.objects.push_back(platform(nextId(level), foot + Vec2{wide.x / 2, -4},
                                                 Seesaw{dice.between(2, 60), dice.between(5, 120)}, {wide.x, 12}));
                break;
            case 10:
                addPulley(dice, level, foot);
                break;
            default:
                addWhilePath(dice, level, foot);
        }
    }
}

/// Gives some objects a motion, a condition, or a parent: an object that has none yet, or a hub of their own.
void combineParts(Dice& dice, Level& level) {
    const int count = static_cast<int>(level.objects.size());
    for (int index = 0; index < count; ++index) {
        Object object = level.objects[index];
        if (object.can().isLoose || (index == 0 && !dice.oneIn(4))) continue;
        if (!object.hasMotion() && dice.oneIn(5)) object.placement.motion = randomMotionFor(dice, object);
        if (dice.oneIn(8)) object.when = randomCondition(dice);
        if (!object.hasParent() && dice.oneIn(4)) {
            const Object& other = level.objects[dice.below(count)];
            object.placement.upright = dice.oneIn(3);
            const bool isFree = !other.hasParent() && !other.can().isLoose && other.id != object.id;
            object.placement.parent = isFree && dice.oneIn(2) ? other.id : nextId(level);
            if (object.placement.parent != other.id) {
                const Vec2 at = anchorOf(object.shape) + Vec2{dice.between(-250, 250), dice.between(-400, 100)};
                const Platform hub{.angle = dice.oneIn(4) ? dice.between(-180, 180) : 0,
                                   .spin = dice.oneIn(2) ? dice.between(-60, 60) : 0};
                const Motion motion = dice.oneIn(3) ? Motion() : randomMotion(dice, at);
                level.objects.push_back({nextId(level), TopBox{at, {24, 8}}, hub, {motion}});
            }
        }
        level.objects[index] = object;
    }
}

/// Plays short random runs, each from a place where one of the better runs before it stood.
class RandomPlayer {
public:
    struct Moment {
        sim::State state;
        Replay way;
    };

    RandomPlayer(const sim::World& world, Dice& dice, Vec2 heading, WonLevel& record)
        : world_(world),
          dice_(dice),
          heading_(heading),
          record_(record),
          best_{sim::start(world), {}},
          starts_{best_} {}

    Moment playFurthest() {
        const int rate = world_.settings().tickRate;
        const bool usesUp = world_.hasLadders() || world_.hasPortals();
        for (int run = 0; run < 24; ++run) {
            Moment now =
                starts_[starts_.size() - 1 - dice_.below(dice_.oneIn(4) ? static_cast<int>(starts_.size()) : 1)];
            const bool waitsLong = rate <= 60 && !now.state.props && dice_.oneIn(12);
            hold(now, {}, dice_.below(rate * (waitsLong ? static_cast<int>(longWait) : dice_.pick({1, 1, 6}))));
            for (const std::int64_t end = now.state.tick + 3 * rate;
                 now.state.tick < end && !now.state.hero.isDead();) {
                const double way = dice_.oneIn(3) || heading_.x == 0 ? dice_.below(3) - 1 : heading_.x;
                hold(now,
                     {(way < 0), (way > 0), dice_.oneIn(12), dice_.oneIn(2), dice_.oneIn(6), usesUp && dice_.oneIn(3)},
                     1 + dice_.below(rate / 2));
            }
        }
        return best_;
    }

private:
    double scoreOf(const Moment& moment) const { return dot(moment.state.hero.feet, heading_); }

    void hold(Moment& now, Buttons buttons, int ticks) {
        for (; ticks > 0 && !now.state.hero.isDead(); --ticks) {
            sim::step(world_, now.state, buttons);
            now.way.append(buttons, 1);
            if (now.state.hero.isDead()) return;
            note(now.state);
            if (scoreOf(now) > scoreOf(best_)) best_ = now;
            if (!now.state.hero.isInAir() && scoreOf(now) > scoreOf(starts_.back()) + 20) starts_.push_back(now);
        }
    }

    void note(const sim::State& state) {
        if (record_.feet.empty() || record_.feet.back() != state.hero.feet) record_.feet.push_back(state.hero.feet);
        if (state.tick % 8 != 0) return;
        world_.forEachProp([&](const sim::Body& prop) {
            const sim::Pose pose = sim::poseOf(world_, state, prop);
            const Vec2 centre = sim::positionOf(prop, pose);
            if (pose.present && contains(world_.settings().bounds, centre)) record_.propCentres.push_back(centre);
        });
    }

    const sim::World& world_;
    Dice& dice_;
    Vec2 heading_;
    WonLevel& record_;
    Moment best_;
    std::vector<Moment> starts_;  // each further than the one before
};

/// Attaches the goal to some object that may be its parent, so that it is at that place in that state.
void attachSomewhere(Object& goal, const Level& level, const sim::World& world, const sim::State& state, Dice& dice) {
    const sim::Body& body = *world.find(level.objects[dice.below(static_cast<int>(level.objects.size()))].id);
    const sim::Pose pose = sim::poseOf(world, state, body);
    if (body.isProp() || (level.settings.version == 1 && !body.isPlatform()) || !pose.present) return;
    const Rect rect = boundsOf(goal);
    const Vec2 home = pose.undo(rect.centre());
    goal.shape = rectAround(home, rect.size());
    goal.placement.parent = body.name;
}

/// Holds in that state, and asks for all that has been counted in it.
Condition conditionMetBy(const sim::World& world, const sim::State& state) {
    Condition condition;
    for (const sim::CounterInfo& counter : world.counters())
        if (const std::int64_t seen = state.counters[counter.id].seen; seen > 0)
            condition.requirements[counter.name] = static_cast<int>(seen);
    return condition;
}

}  // namespace

std::optional<WonLevel> wonLevel(std::uint32_t seed, int version) {
    Dice dice(seed);
    const bool isCourse = dice.oneIn(2);
    WonLevel won{isCourse ? randomCourse(dice) : randomRoom(dice, version), {}, {}, {}};
    won.level.settings.version = version;
    if (version > 1 && isCourse) {
        addWiring(dice, won.level);
        addPieces(dice, won.level);
        if (!dice.oneIn(3)) combineParts(dice, won.level);
    }
    const Vec2 heading = isCourse ? dice.pick<Vec2>({{1, 0}, {1, -1}})
                                  : dice.pick<Vec2>({{0, -1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}});
    const sim::World world(won.level);
    const RandomPlayer::Moment best = RandomPlayer(world, dice, heading, won).playFurthest();
    if (best.state.tick == 0 || won.level.objects.empty()) return std::nullopt;

    // The hero's box just holds the goal.
    const Rect hero = sim::heroBox(won.level.settings.hero, best.state.hero.feet);
    const Vec2 corner{heading.x * (hero.width / 2 - 1), heading.y * (hero.height / 2 - 1)};
    Object goal{"goal", rectAround(hero.centre() + corner, {1, 1}), Goal{}};
    if (dice.oneIn(2)) attachSomewhere(goal, won.level, world, best.state, dice);
    if (version > 1 && dice.oneIn(2)) goal.when = conditionMetBy(world, best.state);
    won.level.objects.push_back(goal);
    won.way = best.way;
    return won;
}

}  // namespace ledge::test
