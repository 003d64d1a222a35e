#include "sim/hero/climbing.h"

#include "sim/hero/flight.h"
#include "sim/hero/run.h"
#include "sim/nearby.h"

namespace ledge::sim {
namespace {

/// How far up and down a ladder goes, px in level coordinates.
struct Column {
    double top = 0;
    double bottom = 0;
};

/// Where the ladder ends up, if feet at `x` are within its width.
std::optional<Column> columnOf(const Obstacle& ladder, Vec2 heroSize, double x) {
    const double margin = heroSize.x / 2 - touchDepth;  // by which the hero's box has grown it
    if (x < ladder.bounds.left + margin || x > ladder.bounds.right() - margin) return std::nullopt;
    const std::optional<Top> top = ladder.topAt(x);
    return Column{top ? top->y : ladder.bounds.top, ladder.bounds.bottom() - heroSize.y};
}

/// Makes it as long as all the ladders that are flush with it.
Column joined(Column column, const Obstacles& ladders, double x) {
    for (bool grew = true; grew;) {
        grew = false;
        for (const Obstacle& ladder : ladders) {
            const std::optional<Column> other = columnOf(ladder, ladders.boxSize(), x);
            if (!other || other->bottom < column.top - contactGap || other->top > column.bottom + contactGap) continue;
            grew = grew || other->top < column.top || other->bottom > column.bottom;
            column = {std::min(column.top, other->top), std::max(column.bottom, other->bottom)};
        }
    }
    return column;
}

/// The height of its top at the start of the substep, under the feet or nearest to that.
double topNear(const Obstacle& obstacle, Vec2 feet) {
    const double inset = std::min(contactGap, obstacle.bounds.width / 2);
    const double x =
        std::min(std::max(obstacle.local(feet, 0).x, obstacle.bounds.left + inset), obstacle.bounds.right() - inset);
    const std::optional<Top> top = obstacle.topAt(x);
    return (top ? top->y : obstacle.bounds.top) - obstacle.motion.y;
}

}  // namespace

const Obstacle* ladderAt(const Obstacles& ladders, Vec2 feet, double time, BodyId held) {
    const Obstacle* found = nullptr;
    for (const Obstacle& ladder : ladders) {
        const Vec2 local = ladder.local(feet, time);
        if (!ladder.holds(local) || !columnOf(ladder, ladders.boxSize(), local.x)) continue;
        if (found == nullptr || ladder.body->id == held) found = &ladder;
    }
    return found;
}

const Body* ladderToTake(const World& world, const State& state, Buttons buttons) {
    const Hero& hero = state.hero;
    if (!(buttons.up || buttons.down) || !world.hasLadders()) return nullptr;
    if (hero.climbing || hero.risesFromLadder || hero.dashTicks > 0 || hero.isDead()) return nullptr;
    const bool climbsDownFromTop = hero.isStanding() && buttons.down;
    if (climbsDownFromTop && (buttons.up || buttons.jump)) return nullptr;

    constexpr double underTop = 1e-3;  // px
    const Vec2 feet = hero.feet + Vec2{0, climbsDownFromTop ? underTop : 0};
    const Rect area = grown(heroBox(world.hero(), feet), 1);
    Moves moves;
    gatherScenery(world, state, state, area, moves);
    Obstacles ladders(world.hero().size);
    for (const Move& move : moves) {
        const bool endsAtFeet = climbsDownFromTop && boundsOf(*move.body, move.to).bottom() <= feet.y;
        if (move.body->can.isLadder && !endsAtFeet) ladders.add(*move.body, move.to, {}, area);
    }
    const Obstacle* ladder = ladderAt(ladders, feet, 1, hero.on);
    if (ladder == nullptr || (climbsDownFromTop && topsToDropThrough(world, state).empty())) return nullptr;
    return ladder->body;
}

void takeHold(const Tick& tick) {
    if (!tick.buttons.up && !tick.buttons.down) return;
    const Body* ladder = ladderToTake(tick.world, tick.before, tick.buttons);
    if (ladder == nullptr) return;
    Hero& hero = tick.hero;
    hero.on = ladder->id;
    hero.climbing = true;
    hero.carried = {};
    hero.fall = 0;
    hero.airJumpsUsed = hero.coyoteTicks = hero.bufferTicks = 0;
    setRun(hero, 0);
    endRise(hero);
    tick.state.droppingThrough.clear();
}

void climb(const Tick& tick, const Obstacles& ladders, Obstacles& obstacles, Stride& stride) {
    const auto isHeld = [&](const Obstacle& ladder) { return ladder.body->id == tick.hero.on; };
    const Obstacle* ladder = std::find_if(ladders.begin(), ladders.end(), isHeld);
    if (ladder == ladders.end()) return;
    stride.drift = ladder->motion + Vec2{0, tick.climbWay() * tick.settings.climbSpeed * stride.seconds};

    const double x = ladder->local(stride.feet, 0).x;
    const std::optional<Column> held = columnOf(*ladder, ladders.boxSize(), x);
    if (!held) return;
    const Column column = joined(*held, ladders, x);
    stride.drift.y = std::max(stride.drift.y, std::min(column.top - stride.feet.y, ladder->motion.y));
    const double bottom = column.bottom - ladder->motion.y;
    for (Obstacle& obstacle : obstacles)
        if (obstacle.body->oneWay && topNear(obstacle, stride.feet) < bottom - contactGap) obstacle.ignored = true;
}

}  // namespace ledge::sim
