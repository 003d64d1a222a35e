#include "sim/hero/surroundings.h"

#include "sim/hero/deflect.h"
#include "sim/props/carriers.h"
#include "sim/props/starting_props.h"

namespace ledge::sim {
namespace {

// The sweep is exact for straight motion. Substeps are for what it takes to be straight and is not, and for changing
// support in time.
constexpr double mostTravelInASubstep = 8;  // px
constexpr double mostTurnInASubstep = 1;    // degrees
constexpr double mostSagInASubstep = 0.1;   // px between the arc of a fall and its chord
constexpr int mostSubsteps = 256;

/// px. Deeper than any rounding, so the hero did not get there by moving.
constexpr double buriedDepth = 1e-3;

/// px. Box2D stops a prop only once it is a little way into the hero, and then eases it out to within its slop.
constexpr double propBuriedDepth = 4;
constexpr double propSlop = 0.25;

/// px that the fastest point of the body goes.
double speedOf(const Move& move) {
    const double travel = length(move.travel());
    if (move.turn() == 0) return travel;
    const double radius = boundsAtAnyAngle(move.body->box, move.to.pivot).width / 2;
    return travel + radius * std::min(2.0, toRadians(std::abs(move.turn())));
}

bool isInside(const World& world, Vec2 feet, const Body& body, const Pose& pose, double depth) {
    const Rect box = grown(heroBox(world.hero(), feet), -depth);
    if (depth < 0 ? !touches(box, boundsOf(body, pose)) : !overlaps(box, boundsOf(body, pose))) return false;
    Obstacles pieces(world.hero().size);
    pieces.add(body, pose, {}, grown(box, 1));
    return std::any_of(pieces.begin(), pieces.end(), [&](const Obstacle& piece) { return piece.holds(feet, depth); });
}

}  // namespace

void updatePassingThrough(const World& world, State& state, const Moves& moves) {
    const auto known = state.passingThrough;
    state.passingThrough.clear();
    for (const Move& move : moves) {
        const Body& body = *move.body;
        if (!body.isSurface() || (body.oneWay && !body.harmful)) continue;
        const double clear = body.harmful ? -buriedDepth : touchDepth;
        const double buried = body.isProp() ? propBuriedDepth : buriedDepth;
        if (isInside(world, state.hero.feet, body, move.from, known.contains(body.id) ? clear : buried))
            state.passingThrough.append(body.id);
    }
}

Surroundings::Surroundings(const Tick& tick, const Slopes& slopes)
    : tick_(tick), obstacles_(tick.settings.size), zones_(tick), ladders_(tick.settings.size) {
    gather(slopes);
    updatePassingThrough(tick.world, tick.state, moves_);
    substeps_ = substepsNeeded();
}

/// What is near may push the hero towards what is further off, so the area grows until it holds all of that.
void Surroundings::gather(const Slopes& slopes) {
    const Hero& hero = tick_.hero;
    const HeroSettings& settings = tick_.settings;
    const Vec2 wind = tick_.medium.wind();
    const double speed = std::abs(hero.run) + std::abs(hero.carried.x) + std::abs(hero.carried.y) +
                         std::abs(hero.fall) + settings.gravity * tick_.dt + std::abs(wind.x) + std::abs(wind.y) +
                         (hero.climbing ? settings.climbSpeed : 0);
    const double own = speed * tick_.dt * std::max(slopes.stretch(), std::numbers::sqrt2);
    const double leverage = std::max(2 * mostLeverage + 1, slopes.stretch());

    double pushed = 2 + length(hero.carried) * tick_.dt;
    while (true) {
        stride_ = own + leverage * pushed;
        gatherRoundHero(tick_.world, tick_.before, tick_.state, areaWithin(stride_), moves_, unposedZones_);
        double fastest = 0;
        for (const Move& move : moves_)
            if (move.body->isSurface() && !move.body->isGround())
                fastest = std::max(fastest, speedOf(move) + std::abs(move.body->belt) * tick_.dt);
        if (fastest <= pushed) {
            stride_ = own + leverage * fastest;
            return;
        }
        pushed = 1.5 * fastest;
    }
}

Rect Surroundings::areaWithin(double stride) const {
    const HeroSettings& settings = tick_.settings;
    // A flight of narrow steps is climbed a step for each few pixels walked.
    const double steps = settings.stepHeight * (2 + std::abs(tick_.hero.run + tick_.medium.wind().x) * tick_.dt / 4);
    return grown(heroBox(settings, tick_.hero.feet), stride + steps + 2 * settings.cornerNudge + 1);
}

int Surroundings::substepsNeeded() const {
    double needed = tick_.hero.isInAir() ? tick_.dt * std::sqrt(tick_.settings.gravity / 8 / mostSagInASubstep) : 1;
    for (const Move& move : moves_)
        if (move.body->canMove() || move.body->isProp())
            needed =
                std::max({needed, speedOf(move) / mostTravelInASubstep, std::abs(move.turn()) / mostTurnInASubstep});
    return static_cast<int>(std::clamp<double>(std::ceil(needed - 1e-6), 1, mostSubsteps));
}

void Surroundings::prepare(int substep) {
    const Rect area = areaWithin(stride_ / substeps_);
    obstacles_.clear();
    zones_.begin(substep, substeps_, unposedZones_);
    ladders_.clear();
    for (const Move& whole : moves_) {
        const Body& body = *whole.body;
        if (tick_.state.passingThrough.contains(body.id) && !body.isPart()) continue;
        const Move move{&body, whole.at(static_cast<double>(substep) / substeps_),
                        whole.at(static_cast<double>(substep + 1) / substeps_)};
        if (body.isSurface()) {
            addSurface(whole, move, area);
        } else if (body.can.senses || body.can.kills) {
            zones_.add(body, move.to, motionOf(move));
        }
    }
    obstacles_.addSides(tick_.world.settings().bounds, area);
}

void Surroundings::forget(const Body& body) {
    moves_.eraseIf([&](const Move& move) { return move.body == &body; });
}

/// A turning body is swept as if it moved straight, like the point of it that matters to the hero.
Vec2 Surroundings::motionOf(const Move& move) const {
    if (move.turn() == 0) return move.travel();
    const Hero& hero = tick_.hero;
    return move.travelOf(move.body->id == hero.on ? pointHeld(hero, move)
                                                  : heroBox(tick_.settings, hero.feet).centre());
}

void Surroundings::describeProp(Obstacle& obstacle) const {
    const PropState prop = propStateOf(tick_.world, tick_.state, *obstacle.body);
    const double rate = tick_.rate * substeps_;
    obstacle.excess = excessOf(prop, obstacle.motion * rate) / rate;
    // A prop that is struck hard may bounce clear of its platform for a tick.
    obstacle.forced =
        prop.forced != Vec2{} ? prop.forced : propStateOf(tick_.world, tick_.before, *obstacle.body).forced;
}

void Surroundings::addSurface(const Move& whole, const Move& move, const Rect& area) {
    const Body& body = *move.body;
    const Vec2 feet = tick_.hero.feet;
    const bool isProp = body.isProp();
    Vec2 motion = motionOf(move);
    if (body.can.isLadder && tick_.hero.climbing) ladders_.add(body, move.to, motion, area);
    const bool isBuriedIn = body.isPart() && tick_.state.passingThrough.contains(body.id);
    for (Obstacle& obstacle :
         isBuriedIn ? obstacles_.addCellsClearOf(tick_.before.hero.feet, {&body, whole.from, move.to}, motion, area)
                    : obstacles_.addSurface(whole, move.to, motion, area, moves_)) {
        obstacle.ignored = tick_.state.droppingThrough.contains(obstacle.id());
        if ((move.turn() != 0 || isProp) && body.id != tick_.hero.on) {
            // The hero does not turn with it, so a corner may seem to start inside, and a prop may really do so. That
            // is more motion, to be met.
            const Vec2 start = obstacle.local(feet, 0);
            const Face& face = obstacle.nearestFace(start);
            const double slop = isProp && face.normal.y > -0.1 ? propSlop : 0;
            const double depth = -face.distanceTo(start) - slop;
            if (depth > 0 && !(body.oneWay && isInside(tick_.world, feet, body, move.from, contactGap)))
                obstacle.motion += face.normal * depth;
        }
        if (isProp) describeProp(obstacle);
        motion = obstacle.motion;
    }
    if (body.harmful || body.lock) zones_.add(body, move.to, motion);
}

}  // namespace ledge::sim
