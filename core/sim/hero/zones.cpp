#include "sim/hero/zones.h"

#include <tuple>

#include "sim/hero/life.h"
#include "sim/hero/move.h"
#include "sim/presence.h"
#include "sim/props/hold_switches.h"

namespace ledge::sim {
namespace {

using Kind = Touch::Kind;

bool kills(const Touch& touch) {
    return touch.kind == Kind::crush || (touch.kind == Kind::overlap && touch.body->kills());
}

void removeForGood(const Tick& tick, const Body& body, EventType event) {
    tick.state.gone.insert(body.id);
    tick.report(event, body.id);
    if (!tick.world.belongsTo(tick.hero.on, body.id)) return;
    walkOff(tick);
    tick.hero.boarded = false;
    if (tick.hero.dashTicks == 0) tick.hero.state = HeroState::falling;
}

void unlock(const Tick& tick, const Body& door, CounterId key) {
    if (valueSeen(tick.world, tick.state, key) <= 0) return;  // like any change, a key counts from the next tick
    if (tick.state.counters[key].value > 0)
        tick.state.counters.add(key, -1);
    else if (!isHeldByProp(tick.world, tick.state, key))
        return;
    removeForGood(tick, door, EventType::unlocked);
}

/// Lets the role of the body that was touched act.
void letRoleAct(const Tick& tick, const Touch& touch) {
    const Body& zone = *touch.body;
    std::visit(
        [&]<typename Settings>(const Settings& role) {
            constexpr bool actsOnEntering = requires { role.onEnter(zone, tick); };
            constexpr bool actsOnStaying = requires { role.onStay(zone, tick); };
            static_assert(Settings::info.can.senses == (actsOnEntering || actsOnStaying));
            if constexpr (actsOnEntering)
                if (!tick.before.insideZones.contains(zone.id)) role.onEnter(zone, tick);
            if constexpr (actsOnStaying)
                if (touch.stillInside) role.onStay(zone, tick);
        },
        *zone.role);
}

/// For a touch that does not kill.
void answer(const Tick& tick, const Touch& touch) {
    const Body& body = *touch.body;
    if (body.can.senses) return letRoleAct(tick, touch);
    if (tick.state.gone.contains(body.id)) return;
    if (touch.kind == Kind::stomp) return removeForGood(tick, body, EventType::stomped);
    if (touch.kind == Kind::smash) return removeForGood(tick, body, EventType::broke);
    if (body.lock) unlock(tick, body, *body.lock);
}

std::optional<Touch> firstTouchOf(const Obstacle& zone, const Swept& swept, int substep) {
    const double depth = zone.body->isSurface() ? -contactGap : touchDepth;
    for (std::size_t i = 0; i < swept.path.size(); ++i) {
        const Waypoint& from = swept.path[i == 0 ? 0 : i - 1];
        const Waypoint& to = swept.path[i];
        const Vec2 start = zone.local(from.feet, from.time);
        const std::optional<Entry> entry = zone.entry(start, zone.local(to.feet, to.time) - start, depth);
        if (!entry) continue;
        const bool stomps = zone.body->can.isStompable && isFromAbove(zone, *entry, start);
        return Touch{zone.body, substep + lerp(from.time, to.time, entry->time), lerp(from.feet, to.feet, entry->time),
                     stomps ? Kind::stomp : Kind::overlap};
    }
    return std::nullopt;
}

}  // namespace

void noteTouches(NearbyZones& zones, const Swept& swept, int substep, Touches& touches) {
    for (Touch& touch : touches) touch.stillInside = false;
    for (const Blow& blow : swept.blows)
        touches.append(
            {blow.body, substep + blow.at.time, blow.at.feet, blow.body->isSurface() ? Kind::smash : Kind::stomp});
    if (zones.empty()) return;
    Rect travelled = rectAround(swept.feet(), {});
    for (const Waypoint& point : swept.path) travelled = united(travelled, rectAround(point.feet, {}));
    for (const Obstacle& zone : zones.metWithin(travelled)) {
        Touch* touch = std::find_if(touches.begin(), touches.end(), [&](const Touch& known) {
            return known.body == zone.body && known.kind != Kind::smash;
        });
        if (const std::optional<Touch> met = firstTouchOf(zone, swept, substep)) {
            if (touch == touches.end()) touch = &touches.append(*met);
            if (met->time < touch->time) *touch = *met;  // of a concave zone, the piece that is met first
        }
        if (touch != touches.end() && zone.holds(swept.feet())) touch->stillInside = true;
    }
}

void answerTouches(const Tick& tick, Touches& touches) {
    State& state = tick.state;
    const auto order = [](const Touch& touch) {
        return std::tuple(touch.time, !kills(touch), static_cast<bool>(touch.body->can.teleports), touch.kind,
                          touch.body->id);
    };
    std::sort(touches.begin(), touches.end(), [&](const Touch& a, const Touch& b) { return order(a) < order(b); });

    state.insideZones.clear();
    for (const Touch& touch : touches) {
        const Body& body = *touch.body;
        if (kills(touch)) {
            tick.hero.feet = touch.feet;
            return die(tick.world, state, touch.kind == Kind::crush ? DeathCause::crushed : body.info().cause, body.id);
        }
        answer(tick, touch);
        if (state.finished || tick.hero.teleported) return;  // the rest of its path was never travelled
        if (touch.stillInside && body.can.senses && !state.gone.contains(body.id)) state.insideZones.append(body.id);
    }
    std::sort(state.insideZones.begin(), state.insideZones.end());

    if (tick.hero.feet.y - tick.settings.size.y > tick.world.settings().bounds.bottom())
        die(tick.world, state, DeathCause::fell, BodyId::none);
}

}  // namespace ledge::sim
