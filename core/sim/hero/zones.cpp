#include "sim/hero/zones.h"

#include <tuple>

#include "sim/hero/life.h"

namespace ledge::sim {
namespace {

bool kills(const Touch& touch) { return touch.crushes || touch.body->kills(); }

/// Lets the role of the body that was touched act.
void answer(const Tick& tick, const Touch& touch) {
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

std::optional<Touch> firstTouchOf(const Obstacle& zone, const Swept& swept, int substep) {
    const double depth = zone.body->harmful ? -contactGap : touchDepth;
    for (std::size_t i = 0; i < swept.path.size(); ++i) {
        const Waypoint& from = swept.path[i == 0 ? 0 : i - 1];
        const Waypoint& to = swept.path[i];
        const Vec2 start = zone.local(from.feet, from.time);
        if (const std::optional<Entry> entry = zone.entry(start, zone.local(to.feet, to.time) - start, depth))
            return Touch{zone.body, substep + std::lerp(from.time, to.time, entry->time),
                         lerp(from.feet, to.feet, entry->time)};
    }
    return std::nullopt;
}

}  // namespace

void noteTouches(const Obstacles& zones, const Swept& swept, int substep, Touches& touches) {
    for (Touch& touch : touches) touch.stillInside = false;
    for (const Obstacle& zone : zones) {
        Touch* touch =
            std::find_if(touches.begin(), touches.end(), [&](const Touch& known) { return known.body == zone.body; });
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
        return std::tuple(touch.time, !kills(touch), touch.crushes, touch.body->id);
    };
    std::sort(touches.begin(), touches.end(), [&](const Touch& a, const Touch& b) { return order(a) < order(b); });

    state.insideZones.clear();
    for (const Touch& touch : touches) {
        const Body& body = *touch.body;
        if (kills(touch)) {
            tick.hero.feet = touch.feet;
            return die(tick.world, state, touch.crushes ? DeathCause::crushed : DeathCause::hazard, body.id);
        }
        answer(tick, touch);
        if (state.finished) return;
        if (touch.stillInside && !state.gone.contains(body.id)) state.insideZones.append(body.id);
    }
    std::sort(state.insideZones.begin(), state.insideZones.end());

    if (tick.hero.feet.y - tick.settings.size.y > tick.world.settings().bounds.bottom())
        die(tick.world, state, DeathCause::fell, BodyId::none);
}

}  // namespace ledge::sim
