#include "analysis/timing/recording.h"

#include <algorithm>
#include <utility>

#include "sim/intervene.h"
#include "sim/step.h"

namespace ledge {
namespace {

constexpr std::int64_t ticksBetweenCancelChecks = 64;

sim::State firstStateOf(const Attempt& attempt, const sim::World& world) {
    if (!attempt.origin) return sim::start(world);
    sim::State state = attempt.origin->state;
    sim::adapt(attempt.origin->world, world, state);
    return state;
}

}  // namespace

Recording::Recording(const sim::World& world, Attempt attempt)
    : world_(world),
      attempt_(std::move(attempt)),
      latest_(firstStateOf(attempt_, world)),
      keyframes_(latest_),
      trail_(latest_, world.settings().tickRate) {}

bool Recording::catchUp(FunctionRef<bool()> cancelled) {
    for (const Replay::Hold& hold : attempt_.inputs.holds()) {
        while (latest_.tick < firstTick() + hold.until) {
            if (latest_.tick % ticksBetweenCancelChecks == 0 && cancelled()) return false;
            playTick(hold.buttons);
        }
    }
    return true;
}

void Recording::append(Buttons buttons) {
    attempt_.inputs.append(buttons);
    playTick(buttons);
}

void Recording::forgetAfter(std::int64_t tick) {
    tick = std::max(tick, firstTick());
    if (tick >= lastTick()) return;
    if (tick < latest_.tick) latest_ = stateAt(tick);
    attempt_.inputs.truncate(tick - firstTick());
    keyframes_.forgetAfter(tick);
    trail_.forgetAfter(tick);
}

sim::State Recording::stateAt(std::int64_t tick) const {
    sim::State state = tick >= latest_.tick ? latest_ : keyframes_.before(tick);
    while (state.tick < tick) sim::step(world_, state, buttonsAt(state.tick));
    return state;
}

std::optional<std::int64_t> Recording::finishTick() const {
    if (!latest_.finished) return std::nullopt;
    // Nothing is marked after the finish.
    return trail_.marks().empty() ? firstTick() : trail_.marks().back().tick;
}

void Recording::playTick(Buttons buttons) {
    sim::step(world_, latest_, buttons);
    keyframes_.offer(latest_);
    trail_.add(latest_);
}

}  // namespace ledge
