#include "core/sim/invariants.h"

#include "geometry/orientation.h"
#include "sim/hero/medium.h"
#include "sim/pose.h"
#include "support/near.h"

namespace ledge::test {
namespace {

constexpr double skin = 1e-4;  // px

void forEachShape(const sim::World& world, FunctionRef<void(const sim::Body&)> visit) {
    world.forEachBody([&](const sim::Body& body) { sim::forEachPartOf({&body, {}, {}}, body.box, visit); });
}

/// Whether any surface but `own` could have touched a hero that went through the area on this tick.
bool isAnotherSurfaceNear(const Moment& moment, const sim::Body& own, const Rect& area) {
    const Rect& bounds = moment.world.settings().bounds;
    bool found = area.left <= bounds.left || area.right() >= bounds.right();
    forEachShape(moment.world, [&](const sim::Body& body) {
        if (&body == &own || !body.isSurface()) return;
        const auto boundsIn = [&](const sim::State& state) {
            return sim::boundsOf(body, sim::poseOf(moment.world, state, body));
        };
        found = found || touches(area, united(body.reach, united(boundsIn(moment.before), boundsIn(moment.state))));
    });
    return found;
}

bool leaps(const Moment& moment, const sim::Body& body) {
    for (const sim::Triggered& triggered : moment.state.triggered)
        if (triggered.id == body.id && triggered.leapt) return true;
    if (body.mover &&
        body.mover->wrapsBetween(sim::clockOf(moment.world, moment.before), sim::clockOf(moment.world, moment.state)))
        return true;
    const sim::Body* parent = moment.world.parentOf(body);
    return parent != nullptr && leaps(moment, *parent);
}

}  // namespace

QString numbersAreFinite(const Moment& moment) {
    const sim::Hero& hero = moment.state.hero;
    double sum = length(hero.feet) + length(hero.velocity) + length(hero.carried) + hero.run + hero.fall;
    moment.world.forEachBody([&](const sim::Body& body) {
        if (!body.canMove() && !body.isProp()) return;
        const sim::Pose pose = sim::poseOf(moment.world, moment.state, body);
        sum += length(pose.offset) + pose.angle;
    });
    return std::isfinite(sum) ? QString() : "a number is not finite";
}

QString heroIsOutsideSolids(const Moment& moment) {
    if (moment.state.hero.isDead()) return {};
    const Rect box = sim::heroBox(moment.world.hero(), moment.state.hero.feet);
    const Rect& bounds = moment.world.settings().bounds;
    if (box.left < bounds.left - skin || box.right() > bounds.right() + skin) return "the hero is beyond the bounds";

    QString fault;
    moment.world.forEachPartReaching(box, [&](const sim::Body& body) {
        if (!body.isGround() || body.oneWay || !overlaps(grown(box, -skin), body.reach)) return;
        const sim::Pose pose = sim::poseOf(moment.world, moment.state, body);
        if (!pose.present) return;
        for (const Polygon& piece : convexPieces(sim::outlineOf(body, pose)))
            if (convexOverlap(cornersOf(box), piece, skin))
                fault = "the hero is inside " + QString::fromStdString(body.name);
    });
    return fault;
}

QString heroCrossesNoBarrier(const Moment& moment) {
    if (moment.before.hero.isDead() || moment.state.hero.teleported) return {};
    QString fault;
    moment.world.forEachBody([&](const sim::Body& body) {
        if (!body.name.starts_with("barrier")) return;
        const auto sideIn = [&](const sim::State& state) {
            return orientation(body.polygon[0], body.polygon[1],
                               sim::heroBox(moment.world.hero(), state.hero.feet).centre());
        };
        if (sideIn(moment.before) != sideIn(moment.state))
            fault = "the hero has crossed " + QString::fromStdString(body.name);
    });
    return fault;
}

QString propsAreBetweenTheSides(const Moment& moment) {
    if (moment.state.happened(EventType::respawned)) return {};
    const auto isBetween = [&](const sim::Body& prop, const sim::State& state) {
        const Rect box = sim::boundsOf(prop, sim::poseOf(moment.world, state, prop));
        const Rect bounds = grown(moment.world.settings().bounds, 1 + skin);
        return box.left >= bounds.left && box.right() <= bounds.right();
    };
    QString fault;
    moment.world.forEachProp([&](const sim::Body& prop) {
        if (isBetween(prop, moment.before) && !isBetween(prop, moment.state))
            fault = QString::fromStdString(prop.name) + " has gone through a side";
    });
    return fault;
}

QString propsAreOutOfTheHero(const Moment& moment, double depth) {
    if (moment.state.hero.isDead()) return {};
    const Polygon hero = cornersOf(sim::heroBox(moment.world.hero(), moment.state.hero.feet));
    QString fault;
    moment.world.forEachProp([&](const sim::Body& prop) {
        if (convexOverlap(hero, sim::outlineOf(prop, sim::poseOf(moment.world, moment.state, prop)), depth))
            fault = QString::fromStdString(prop.name) + " is inside the hero";
    });
    return fault;
}

QString everyBodyIsFoundWhereItIs(const Moment& moment) {
    QString fault;
    forEachShape(moment.world, [&](const sim::Body& body) {
        if (!body.canMove()) return;
        const Vec2 corner = sim::outlineOf(body, sim::poseOf(moment.world, moment.state, body)).front();
        int found = 0;
        sim::forEachPartIn(moment.world, moment.state, rectAround(corner, {skin, skin}),
                           [&](const sim::Body& other) { found += &other == &body ? 1 : 0; });
        if (found != 1) fault = QString("%1 is found %2 times").arg(body.name.c_str()).arg(found);
    });
    return fault;
}

QString stillRiderKeepsItsSeat(const Moment& moment) {
    const sim::Hero& before = moment.before.hero;
    const sim::Hero& hero = moment.state.hero;
    const bool isStill = before.run == 0 && before.dashTicks == 0 && before.bufferTicks == 0 && hero.held == Buttons();
    if (before.isInAir() || !isStill || hero.isDead() || moment.before.finished || hero.teleported) return {};
    if (moment.state.happened(EventType::stomped)) return {};
    if (const sim::Medium medium = sim::mediumAhead(moment.world, moment.before);
        !before.climbing && (medium.wind().x != 0 || medium.settings().maxSlope != moment.world.hero().maxSlope))
        return {};

    const sim::Body& deck = *moment.world.find(before.on);
    if (!deck.canMove() || deck.turns || deck.belt != 0 || deck.bounce != 0 || leaps(moment, deck)) return {};
    const sim::Pose pose = sim::poseOf(moment.world, moment.state, deck);
    const Vec2 seat = before.feet + (pose.offset - sim::poseOf(moment.world, moment.before, deck).offset);
    if (!pose.present || (hero.on == before.on && distance(hero.feet, seat) < 1e-7)) return {};

    const HeroSettings& settings = moment.world.hero();
    Rect area = united(sim::heroBox(settings, before.feet), sim::heroBox(settings, seat));
    // Within a tick the platform may have gone anywhere on its track.
    area = united(area, grown(deck.reach, settings.size.x + settings.size.y));
    if (isAnotherSurfaceNear(moment, deck, grown(area, 1))) return {};
    return "the rider should be on " + QString::fromStdString(deck.name) + " at " + textOf(seat);
}

}  // namespace ledge::test
