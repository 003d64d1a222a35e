#include "analysis/routes/leg.h"

#include <cmath>
#include <numbers>

namespace ledge::routes {

double Hold::chanceWith(double jitter) const {
    if (jitter <= 0) return 1;
    // An error is rounded to whole ticks.
    const auto within = [jitter](int ticks) { return std::erf((ticks + 0.5) / jitter / std::numbers::sqrt2) / 2; };
    return within(early) + within(late);
}

void Leg::append(Buttons buttons, int ticks) {
    if (!holds.empty() && holds.back().buttons == buttons)
        holds.back().ticks += ticks;
    else if (ticks > 0)
        holds.push_back({buttons, ticks});
}

void Leg::endWith(Buttons buttons, Ending how) {
    last = buttons;
    ending = how;
    if (holds.empty() || holds.back().buttons != buttons) return;
    lastTicks += holds.back().ticks;
    holds.pop_back();
}

int Leg::ticks() const {
    int sum = lastTicks;
    for (const Hold& hold : holds) sum += hold.ticks;
    return sum;
}

Leg legFrom(const sim::Hero& hero) {
    const Buttons directions = directionsOf(hero);
    return {.holds = {{directions, hero.held == directions ? 0 : 1}}};
}

Replay replayOf(std::span<const Leg> legs) {
    Replay replay;
    for (const Leg& leg : legs) {
        for (const Hold& hold : leg.holds) replay.append(hold.buttons, hold.ticks);
        replay.append(leg.last, leg.lastTicks);
    }
    return replay;
}

}  // namespace ledge::routes
