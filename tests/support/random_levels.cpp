#include "support/random_levels.h"

#include <algorithm>
#include <set>
#include <string>

#include "support/random_parts.h"
#include "support/scenes.h"
#include "support/terrains.h"

namespace ledge::test {
namespace {

constexpr Rect room = {-320, -240, 640, 480};
constexpr double floorTop = 200;

Vec2 randomPlace(Dice& dice) { return {randomLength(dice, -280, 280), randomLength(dice, -120, floorTop)}; }

Rect randomRect(Dice& dice, Vec2 near, double longest) {
    const Vec2 corner = near + randomOffset(dice, 40);
    return {corner.x, corner.y, randomLength(dice, 1, longest), randomLength(dice, 1, longest / 2)};
}

Shape randomShape(Dice& dice, Vec2 near, double longest) {
    return dice.oneIn(2) ? Shape(randomRect(dice, near, longest)) : Shape(randomPolygon(dice, near));
}

Object randomBarrier(Dice& dice, const std::string& id) {
    constexpr double thickness = 0.25;
    const double lean = dice.oneIn(2) ? 0 : dice.between(-0.5, 0.5);
    const bool isUpright = dice.oneIn(2);
    const Vec2 middle = randomPlace(dice);
    const Vec2 half = isUpright ? Vec2{lean, 1} * 262'144 : Vec2{1, lean} * 1024;
    const Vec2 across = isUpright ? Vec2{thickness, 0} : Vec2{0, thickness};
    return solid("barrier" + id, Polygon{middle - half, middle + half, middle + half + across, middle - half + across});
}

/// With what belongs to it: a switch that starts it, something attached, a prop on top.
std::vector<Object> randomPlatform(Dice& dice, const std::string& id, Vec2 at) {
    const TopBox box{at, {randomLength(dice, 16, 200), randomLength(dice, 2, 48)}};
    const Platform platform{.oneWay = dice.oneIn(2),
                            .angle = dice.oneIn(5) ? randomLength(dice, -90, 90) : 0,
                            .spin = dice.oneIn(6) ? randomLength(dice, -160, 160) : 0,
                            .belt = dice.oneIn(6) ? randomLength(dice, -240, 240) : 0,
                            .harmful = dice.oneIn(30),
                            .bounce = dice.oneIn(15) ? dice.between(10, 200) : 0};
    const Motion motion = dice.oneIn(8) ? Motion() : randomMotion(dice, at);
    std::vector<Object> objects = {{"platform" + id, box, platform, {motion}}};
    const Path* path = std::get_if<Path>(&motion);
    if (path && path->start == Start::onSwitch)
        objects.push_back({"switch" + id, randomRect(dice, randomPlace(dice), 300), Switch{{"platform" + id}}});
    if (dice.oneIn(12))
        objects.push_back({"thorn" + id, randomRect(dice, at, 16), Hazard{}, {.parent = "platform" + id}});
    if (dice.oneIn(8))
        objects.push_back({"flag" + id, randomRect(dice, at, 40), Marker{}, {.parent = "platform" + id}});
    if (dice.oneIn(6)) objects.push_back({"cargo" + id, CentredBox{at - Vec2{0, 16}}, Prop{}});
    return objects;
}

std::vector<Object> randomPart(std::uint32_t seed) {
    Dice dice(seed);
    const std::string id = std::to_string(seed);
    const Vec2 at = randomPlace(dice);
    const int share = dice.below(100);
    if (share < 45) return randomPlatform(dice, id, at);
    if (share < 75)
        return {{"solid" + id, randomShape(dice, at, 200), Solid{dice.oneIn(4), dice.oneIn(15) ? 120.0 : 0}}};
    if (share < 80) return {randomBarrier(dice, id)};
    if (share < 90)
        return {{"prop" + id, CentredBox{at, {randomLength(dice, 8, 56), randomLength(dice, 8, 56)}},
                 Prop{dice.between(0.25, 8), dice.between(0, 1)}}};
    if (share < 93) return {{"hazard" + id, randomShape(dice, at, 40), Hazard{}}};
    if (share < 96) return {{"checkpoint" + id, randomRect(dice, at, 80), Checkpoint{}}};
    if (share < 99) return {{"marker" + id, randomRect(dice, at, 80), Marker{}}};
    return {{"goal" + id, randomRect(dice, at, 24), Goal{}}};
}

bool isBarrier(const Object& object) { return object.id.starts_with("barrier"); }

/// Perhaps makes a solid or a platform slippery, locked or breakable.
void varySurface(Dice& dice, Object& object) {
    if (isBarrier(object)) return;
    std::visit(
        [&](auto& role) {
            if constexpr (requires { role.grip; }) {
                if (dice.oneIn(6)) role.grip = dice.between(0.0625, 3);
                if (dice.oneIn(8)) role.lock = randomCounter(dice);
                if (dice.oneIn(5)) role.breaks = dice.pick({Breaks::head, Breaks::dash});
            }
        },
        object.role);
}

/// Perhaps gives it a period, or makes a path run while a condition holds.
void varyMotion(Dice& dice, Motion& motion) {
    if (auto* looping = std::get_if<Looping>(&motion); looping && dice.oneIn(3))
        looping->period = dice.between(0.25, 8);
    Path* path = std::get_if<Path>(&motion);
    if (path == nullptr) return;
    if (path->start == Start::always && dice.oneIn(2)) {
        path->start = Start::whileTrue;
        path->condition = randomCondition(dice);
    }
    if (dice.oneIn(3)) path->period = path->waitsInPeriod() + dice.between(0.5, 6);
}

/// Perhaps gives the last object a motion, a condition, and a parent from among the others.
void useVersionTwo(Dice& dice, std::vector<Object>& objects) {
    Object& object = objects.back();
    if (object.can().isLoose || isBarrier(object)) return;
    if (!object.hasMotion() && dice.oneIn(4)) {
        const Motion motion = randomMotion(dice, anchorOf(object.shape));
        if (object.can().carriesRiders() || !waitsForRider(motion)) object.placement.motion = motion;
    }
    varySurface(dice, object);
    varyMotion(dice, object.placement.motion);
    if (dice.oneIn(4)) object.when = randomCondition(dice);
    // One of the last few, which makes long families likely.
    const int place = static_cast<int>(objects.size()) - 2 - dice.below(3);
    if (place < 0 || object.hasParent() || objects[place].can().isLoose || !dice.oneIn(3)) return;
    object.placement.parent = objects[place].id;
    object.placement.upright = dice.oneIn(3);
}

/// A pickup or a switch, large enough to be met often.
Object randomCounting(Dice& dice, const std::string& id) {
    const Rect rect = randomRect(dice, randomPlace(dice), 240);
    if (dice.oneIn(2)) return {"pickup" + id, rect, Pickup{randomCounter(dice), 1 + dice.below(2)}};
    return {"lever" + id, rect,
            Switch{{}, randomCounter(dice), static_cast<SwitchMode>(dice.below(4)), dice.between(0.01, 2)}};
}

/// Two or three, each flush on top of the last or beside it, or else just one.
std::vector<Object> randomLadders(Dice& dice, const std::string& id) {
    const Vec2 foot{randomPlace(dice).x, dice.oneIn(2) ? floorTop : randomPlace(dice).y};
    Rect rect = rectBetween(foot, foot + Vec2{randomLength(dice, 8, 200), -randomLength(dice, 8, 240)});
    std::vector<Object> ladders;
    for (int left = dice.pick({1, 1, 2, 3}); left > 0; --left) {
        ladders.push_back({"ladder" + id + "-" + std::to_string(left), rect, Ladder{}});
        rect = translated(rect, dice.oneIn(3) ? Vec2{rect.width, 0} : Vec2{dice.pick({0.0, 0.0, 8.0}), -rect.height});
    }
    return ladders;
}

/// A see-saw or the two sides of a pulley, often with props on them.
std::vector<Object> randomBalance(Dice& dice, const std::string& id) {
    std::vector<Object> objects;
    const auto addDeck = [&](const std::string& name, const Motion& motion) {
        const TopBox box{randomPlace(dice), {randomLength(dice, 48, 300), randomLength(dice, 4, 24)}};
        objects.push_back({name, box, Platform{.oneWay = dice.oneIn(2)}, {motion}});
        if (dice.oneIn(2))
            objects.push_back({"load" + name,
                               CentredBox{box.position + Vec2{box.size.x * dice.between(-0.5, 0.5), -16}},
                               Prop{dice.pick({0.5, 1.0, 3.0})}});
    };
    const auto randomSide = [&](std::string partner) {
        return Falling{dice.between(16, 300), dice.between(8, 160), dice.between(16, 300), std::move(partner)};
    };
    if (dice.oneIn(2)) {
        addDeck("seesaw" + id, Seesaw{dice.between(1, 80), dice.between(8, 200)});
    } else {
        addDeck("near" + id, randomSide("far" + id));
        addDeck("far" + id, randomSide(dice.oneIn(2) ? "" : "near" + id));
    }
    return objects;
}

/// Enemies, ladders, a balance, a region or a portal, which leads to one of the `earlier` objects.
std::vector<Object> randomPiece(Dice& dice, const std::string& id, const std::vector<Object>& earlier) {
    const Vec2 at = randomPlace(dice);
    if (dice.oneIn(5)) return randomBalance(dice, id);
    const int share = dice.below(10);
    if (share < 3) return randomLadders(dice, id);
    if (share < 5) return {{"enemy" + id, randomRect(dice, at, 80), Enemy{!dice.oneIn(4), dice.between(0, 300)}}};
    if (share < 8 || earlier.empty()) return {{"region" + id, randomShape(dice, at, 480), randomRegion(dice)}};
    const Object& target = earlier[dice.below(static_cast<int>(earlier.size()))];
    if (isBarrier(target)) return {};  // from its top, the hero could walk down either side
    return {{"portal" + id, randomRect(dice, at, 200), Portal{target.id, dice.oneIn(2)}}};
}

/// Small, but often across the corner of four chunks.
Object randomTerrain(Dice& dice, const std::string& id) {
    std::vector<std::string> rows(1 + dice.below(5));
    for (std::string& row : rows)
        for (int left = 1 + dice.below(5); left > 0; --left) {
            const char code = dice.oneIn(30) ? '^' : dice.pick({'#', '#', '#', '.', '.', '-', '/', '\\', 'H'});
            row.append(1 + dice.below(3), code);
        }
    const Vec2 corner = randomPlace(dice);
    const Vec2 cell = dice.pick<Vec2>({{8, 8}, {16, 16}, {16, 16}, {20.5, 12.25}});
    const CellPlace first{-dice.below(8), -dice.below(4)};
    return terrain("terrain" + id, corner, rows, cell, first);
}

bool blocksSpawn(const Object& object, const LevelSettings& settings) {
    if ((!object.can().isGround && !object.can().kills) || object.can().isLadder) return false;
    const Polygon hero = cornersOf(rectAround(settings.spawn - Vec2{0, settings.hero.size.y / 2}, settings.hero.size));
    const std::vector<Polygon> pieces = convexPieces(outlineOf(object));
    return std::any_of(pieces.begin(), pieces.end(),
                       [&](const Polygon& piece) { return convexOverlap(hero, piece, 0); });
}

}  // namespace

Level randomLevel(const Recipe& recipe) {
    Dice dice(recipe.settings);
    Level level{{.bounds = room,
                 .spawn = randomPlace(dice),
                 .tickRate = dice.pick({10, 30, 60, 60, 60, 144, 500}),
                 .hero = randomHero(dice)}};
    if (!dice.oneIn(8)) level.objects.push_back(ground(floorTop));
    level.settings.version = recipe.version;
    if (recipe.version > 1)
        level.settings.clocks = {{"beat", {dice.between(0.5, 4)}},
                                 {"blink", {dice.between(0.05, 1), dice.between(0, 1), dice.between(-1, 1)}}};

    for (const std::uint32_t seed : std::set(recipe.parts.begin(), recipe.parts.end())) {
        Dice newer(~seed);
        std::vector<Object> part = randomPart(seed);
        if (recipe.version > 1 && newer.oneIn(3)) part.push_back(randomCounting(newer, std::to_string(seed)));
        if (recipe.version > 1 && newer.oneIn(2))
            std::ranges::copy(randomPiece(newer, std::to_string(seed), level.objects), std::back_inserter(part));
        if (Dice painter(seed + 1); recipe.version > 1 && painter.oneIn(6))
            part.push_back(randomTerrain(painter, std::to_string(seed)));
        for (const Object& object : part) {
            if ((!recipe.withProps && object.can().isLoose) || blocksSpawn(object, level.settings)) continue;
            level.objects.push_back(object);
            if (recipe.version > 1) useVersionTwo(newer, level.objects);
        }
    }
    return level;
}

Level randomLevel(std::uint32_t seed, int parts, bool withProps, int version) {
    Dice dice(seed);
    Recipe recipe{.settings = dice.seed(), .withProps = withProps, .version = version};
    for (int i = 0; i < parts; ++i) recipe.parts.push_back(dice.seed());
    return randomLevel(recipe);
}

Replay randomReplay(std::uint32_t seed, std::int64_t ticks, int tickRate) {
    Dice dice(seed);
    Dice climber(~seed);
    Replay replay;
    while (replay.ticks() < ticks) {
        const int way = dice.below(5);
        const Buttons buttons{way<2, way> 2, dice.oneIn(8), dice.oneIn(2), dice.oneIn(8), climber.oneIn(3)};
        const bool rests = dice.oneIn(6);
        replay.append(rests ? Buttons() : buttons, 1 + dice.below(rests ? tickRate : tickRate / 2));
    }
    replay.truncate(ticks);
    return replay;
}

}  // namespace ledge::test
