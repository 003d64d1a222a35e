#include "editor/checking/exploration_watch.h"

#include <utility>

#include "analysis/explore/explore.h"
#include "view/stopwatch.h"

namespace ledge {
namespace {

// What exploring may use when nobody asked for it.
constexpr std::int64_t ticksForExploring = 10'000'000;
constexpr std::chrono::seconds timeForExploring(30);  // for levels whose ticks are dear
constexpr std::size_t bytesForExploring = 200'000'000;

}  // namespace

ExplorationWatch::ExplorationWatch(const Document& document, const Playback& playback, const VerdictWatch& verdicts)
    : document_(document),
      playback_(playback),
      verdicts_(verdicts),
      fingerprint_(document.world().fingerprint()),
      job_([this](Exploration exploration) {
          isOver_ = true;
          wasAskedFor_ = false;
          accept(std::move(exploration));
      }) {
    connect(&document, &Document::changed, this, &ExplorationWatch::plan);
    connect(&document, &Document::wasReset, this, &ExplorationWatch::plan);
    connect(&playback, &Playback::playingChanged, this, &ExplorationWatch::plan);
    connect(&verdicts, &VerdictWatch::changed, this, &ExplorationWatch::plan);
}

/// In a level that cannot be beaten, every place is a dead end.
bool ExplorationWatch::isDue() const {
    const bool isHopeless = verdicts_.verdict() && verdicts_.verdict()->outcome == Outcome::unreachable;
    return wasAskedFor_ || (!isOver_ && verdicts_.checksEdits() && !isHopeless);
}

void ExplorationWatch::exploreAll() {
    if (std::exchange(wasAskedFor_, true)) return;
    job_.cancel();
    plan();
}

void ExplorationWatch::followEdit() {
    const std::uint64_t fingerprint = document_.world().fingerprint();
    if (std::exchange(fingerprint_, fingerprint) == fingerprint && document_.prefabFaults().empty()) return;
    job_.cancel();
    exploration_.reset();
    isOver_ = wasAskedFor_ = false;
}

void ExplorationWatch::plan() {
    followEdit();
    if (!isDue() || playback_.isPlaying() || (!wasAskedFor_ && !verdicts_.verdict()))
        job_.cancel();
    else if (!job_.isRunning())
        start();
    emit changed();
}

void ExplorationWatch::start() {
    // It is called on the job's thread, which `job_` waits for before this goes.
    const auto report = [this, run = ++run_](std::span<const Trap> traps) {
        const auto take = [this, run, soFar = Exploration{.traps = {traps.begin(), traps.end()}}] {
            const bool isNews = !exploration_ || soFar.traps.size() > exploration_->traps.size();
            if (run == run_ && job_.isRunning() && isNews) accept(soFar);
        };
        QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
    };
    job_.start([world = document_.world(), hasLimit = !wasAskedFor_, report](FunctionRef<bool()> cancelled) {
        const Stopwatch stopwatch;
        std::size_t reported = 0;
        const auto goOn = [&](const ExploreProgress& progress) {
            if (std::exchange(reported, progress.traps.size()) < progress.traps.size()) report(progress.traps);
            return !cancelled() &&
                   (!hasLimit || (progress.ticksTried < ticksForExploring && stopwatch.elapsed() < timeForExploring));
        };
        return hasLimit ? explore(world, goOn, bytesForExploring) : explore(world, goOn);
    });
}

void ExplorationWatch::accept(Exploration exploration) {
    exploration_ = std::move(exploration);
    emit changed();
}

}  // namespace ledge
