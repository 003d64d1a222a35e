#include "editor/playback/history.h"

#include <algorithm>
#include <utility>

#include "sim/intervene.h"
#include "sim/step.h"

namespace ledge {
namespace {

// So much of a new run is played before it is handed to another thread. Most need no more.
constexpr std::int64_t ticksPlayedAtOnce = 4096;
// A rerun this short is left to end before the next begins, or a steady drag would never bend the trail.
constexpr std::int64_t ticksOfShortRerun = 8192;

}  // namespace

History::History(const sim::World& world, std::function<void()> reran)
    : world_(world), rerun_([this, reran = std::move(reran)](Recording run) {
          run_ = std::move(run);
          if (run_->world().fingerprint() != world_.fingerprint()) rerun();
          reran();
      }) {}

bool History::isInRun(std::int64_t tick) const { return run_ && tick >= run_->firstTick() && tick <= runEnd(); }

std::int64_t History::runEnd() const {
    if (!run_) return 0;
    const std::optional<std::int64_t> finish = run_->finishTick();
    return std::max(run_->lastTick(), finish ? *finish + world_.settings().tickRate : 0);
}

sim::State History::stateAt(std::int64_t tick) {
    if (isInRun(tick)) return isRerunning() ? guessAt(tick) : run_->stateAt(tick);
    if (!idleRun_ || tick < idleRun_->firstTick()) setIdleRun(sim::start(world_));
    return idleRun_->goTo(tick);
}

sim::State History::stateAfter(const sim::State& state) {
    if (!isInRun(state.tick) || !isInRun(state.tick + 1)) return stateAt(state.tick + 1);
    sim::State next = state;
    sim::step(world_, next, run_->buttonsAt(state.tick));
    return next;
}

void History::setRun(Attempt attempt) {
    rerun_.cancel();
    idleRun_.reset();
    Recording& run = run_.emplace(world_, std::move(attempt));
    if (!run.catchUp([&run] { return run.latest().tick - run.firstTick() >= ticksPlayedAtOnce; })) rerun();
}

void History::forgetRun() {
    rerun_.cancel();
    run_.reset();
}

const sim::State& History::play(std::int64_t tick, Buttons buttons) {
    run_->forgetAfter(tick);
    while (run_->lastTick() < tick) run_->append({});
    run_->append(buttons);
    return run_->latest();
}

void History::endRunAt(std::int64_t tick) {
    if (run_ && !isRerunning()) run_->forgetAfter(tick);
}

void History::setWorld(const sim::World& world) {
    const bool playsAlike = world.fingerprint() == world_.fingerprint();
    world_ = world;
    if (playsAlike) return;
    idleRun_.reset();
    if (run_ && (!isRerunning() || run_->attempt().inputs.ticks() > ticksOfShortRerun)) rerun();
}

void History::setIdleRun(const sim::State& state, sim::BodyId ridden) { idleRun_.emplace(world_, state, ridden); }

void History::rerun() {
    rerun_.start(
        [world = world_, attempt = run_->attempt()](FunctionRef<bool()> cancelled) -> std::optional<Recording> {
            Recording run(world, attempt);
            if (!run.catchUp(cancelled)) return std::nullopt;
            return run;
        });
}

sim::State History::guessAt(std::int64_t tick) const {
    sim::State state = run_->stateAt(std::min(tick, run_->latest().tick));
    state.tick = tick;
    sim::adapt(run_->world(), world_, state);
    return state;
}

}  // namespace ledge
