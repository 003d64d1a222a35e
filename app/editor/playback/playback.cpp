#include "editor/playback/playback.h"

#include <algorithm>
#include <utility>

#include "sim/intervene.h"
#include "sim/step.h"

namespace ledge {
namespace {

constexpr double slowestClock = 0.1;
constexpr double fastestClock = 4;

Frame firstFrameOf(const sim::World& world) {
    const sim::State state = sim::start(world);
    return {world, state, state};
}

bool namesOncePath(const sim::World& world, const Ids& ids) {
    return std::any_of(ids.begin(), ids.end(), [&world](const std::string& id) {
        const sim::Body* body = world.find(id);
        return body && body->mover && !body->mover->repeats() && !body->isTriggered();
    });
}

}  // namespace

Playback::Playback(const Document& document, QObject* parent)
    : QObject(parent), document_(document), frame_(firstFrameOf(document.world())), history_(frame_.world, [this] {
          show(history_.stateAt(state().tick));
          emit runChanged();
      }) {
    connect(&document, &Document::changed, this, &Playback::followEdit);
    connect(&document, &Document::wasReset, this, &Playback::startOver);
    connect(&pacer_, &Pacer::advanced, this, [this](int ticks, double share) {
        runTicks(ticks);
        frame_.share = share;
        emit frameChanged();
    });
    pacer_.setTickRate(frame_.world.settings().tickRate);
    pacer_.setRunning(true);
}

Playback::~Playback() = default;

const Frame& Playback::frame() const { return frame_; }

const sim::State& Playback::state() const { return frame_.after; }

bool Playback::isPlaying() const { return playing_; }

void Playback::playFromSpawn() { beginPlay(std::nullopt); }

void Playback::playFrom(Vec2 feet) {
    Moment origin{frame_.world, state()};
    origin.state.finished = false;
    origin.state.deaths = 0;
    origin.state.events.clear();
    sim::teleport(origin.world, origin.state, feet);
    beginPlay(std::move(origin));
}

void Playback::takeOver() {
    if (!isInRun()) return state().tick == 0 ? playFromSpawn() : playFrom(frame_.world.settings().spawn);
    playOrigin_ = Moment{frame_.world, state()};
    if (isRerunning()) history_.setRun({.origin = playOrigin_});
    history_.endRunAt(state().tick);
    resume();
}

void Playback::restart() { beginPlay(playOrigin_); }

void Playback::stop() {
    if (!playing_) return;
    const Recording& played = *run();
    if (played.lastTick() == played.firstTick())
        history_.forgetRun();
    else if (const std::optional<std::int64_t> finish = played.finishTick())
        history_.endRunAt(*finish + frame_.world.settings().tickRate);  // a second's slack, for edits that delay it
    setPlaying(false);
    show(history_.stateAt(state().tick));
    emit runChanged();
}

void Playback::setInput(std::function<Buttons()> input) { input_ = std::move(input); }

void Playback::setRewinding(bool rewinding) { rewinding_ = rewinding && playing_; }

bool Playback::isPaused() const { return !pacer_.isRunning(); }

void Playback::setPaused(bool paused) {
    if (paused == isPaused()) return;
    pacer_.setRunning(!paused);
    pacer_.reset();
    frame_.share = 1;
    emit pausedChanged(paused);
    emit frameChanged();
}

void Playback::setSpeed(double speed) {
    speed = std::clamp(speed, slowestClock, fastestClock);
    if (speed == pacer_.speed()) return;
    pacer_.setSpeed(speed);
    emit speedChanged(speed);
}

void Playback::setLoop(std::optional<TickRange> range) {
    if (range && range->last <= range->first) range.reset();
    if (std::exchange(loop_, range) != range) emit loopChanged();
}

void Playback::seek(std::int64_t tick) {
    if (playing_) tick = std::clamp(tick, run()->firstTick(), run()->lastTick());
    show(history_.stateAt(std::max<std::int64_t>(tick, 0)));
}

void Playback::advance(std::int64_t ticks) {
    runTicks(ticks);
    frame_.share = 1;
    emit frameChanged();
}

void Playback::showRun(const Replay& replay) {
    setPlaying(false);
    setLoop(std::nullopt);
    history_.setRun({.inputs = replay});
    seek(0);
    emit runChanged();
}

void Playback::forgetRun() {
    setPlaying(false);
    history_.forgetRun();
    seek(state().tick);
    emit runChanged();
}

void Playback::trigger(const std::string& id) {
    intervene([&](sim::State& state) { sim::trigger(frame_.world, state, sim::bodyIdOf(id)); }, sim::bodyIdOf(id));
    setPaused(false);
}

void Playback::setCounter(const std::string& name, std::int64_t value) {
    intervene([&](sim::State& state) { sim::setCounter(state, sim::counterIdOf(name), value); });
}

void Playback::intervene(FunctionRef<void(sim::State&)> change, sim::BodyId ridden) {
    // The last run is a record of what happened, so the preview comes after it.
    const bool beforeRunEnds = !playing_ && run() && state().tick <= history_.runEnd();
    sim::State state = beforeRunEnds ? history_.stateAt(history_.runEnd() + 1) : frame_.after;
    change(state);
    if (playing_) {
        history_.setRun({.origin = Moment{frame_.world, state}});
        emit runChanged();
    } else {
        history_.setIdleRun(state, ridden);
        setLoop(std::nullopt);
    }
    show(state);
}

void Playback::followEdit(const Change& change) {
    const sim::World before = std::exchange(frame_.world, document_.world());
    const sim::World& world = frame_.world;
    if (before.fingerprint() == world.fingerprint()) {
        history_.setWorld(world);
        emit frameChanged();
        return;
    }

    sim::State state = frame_.after;
    sim::adapt(before, world, state);
    pacer_.setTickRate(world.settings().tickRate);
    if (playing_) history_.forgetRun();
    history_.setWorld(world);
    if (playing_) {
        history_.setRun({.origin = Moment{world, state}});
    } else if (!history_.isInRun(state.tick)) {
        // Its one trip would be long over, and the designer would see nothing move.
        if (namesOncePath(world, change.added) || namesOncePath(world, change.modified)) state.respawnTick = state.tick;
        history_.setIdleRun(state);
        state = history_.stateAt(state.tick);
    }
    show(state);
    if (playing_) emit runChanged();
}

void Playback::startOver() {
    frame_ = firstFrameOf(document_.world());
    history_.forgetRun();
    history_.setWorld(frame_.world);
    history_.setIdleRun(state());
    playOrigin_.reset();
    pacer_.setTickRate(frame_.world.settings().tickRate);
    setPlaying(false);
    setLoop(std::nullopt);
    emit runChanged();
    emit frameChanged();
}

void Playback::beginPlay(std::optional<Moment> origin) {
    playOrigin_ = origin;
    history_.setRun({.origin = std::move(origin)});
    show(run()->latest());
    resume();
}

void Playback::resume() {
    pacer_.reset();
    setPlaying(true);
    setPaused(false);
    emit runChanged();
}

void Playback::setPlaying(bool playing) {
    rewinding_ = false;
    if (std::exchange(playing_, playing) != playing) emit playingChanged(playing);
}

void Playback::runTicks(std::int64_t ticks) {
    if (rewinding_ && ticks > 0) return rewind(ticks);
    for (std::int64_t count = 0; count < ticks; ++count) {
        const sim::State next = nextState();
        const bool follows = next.tick == state().tick + 1 && history_.isInRun(next.tick) == isInRun();
        frame_.before = follows ? frame_.after : next;
        frame_.after = next;
        if (playing_) emit stepped(next);
    }
}

void Playback::rewind(std::int64_t ticks) {
    history_.endRunAt(state().tick - ticks);
    frame_.before = frame_.after = run()->latest();
}

sim::State Playback::nextState() {
    if (playing_) return history_.play(state().tick, input_ ? input_() : Buttons{});
    if (loop_ && (state().tick < loop_->first || state().tick >= loop_->last)) return history_.stateAt(loop_->first);
    return history_.stateAfter(state());
}

void Playback::show(const sim::State& state) {
    frame_.before = frame_.after = state;
    frame_.share = 1;
    emit frameChanged();
}

}  // namespace ledge
