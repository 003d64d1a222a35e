#include "editor/checking/verdict_watch.h"

#include <utility>
#include <vector>

#include "editor/checking/quick_verdict.h"

namespace ledge {

VerdictWatch::VerdictWatch(const Document& document, const Playback& playback)
    : document_(document),
      playback_(playback),
      fingerprint_(document.world().fingerprint()),
      isWhole_(document.prefabFaults().empty()),
      job_([this](Verdict verdict) { accept(std::move(verdict)); }) {
    pause_.setSingleShot(true);
    pause_.setInterval(500);
    connect(&pause_, &QTimer::timeout, this, &VerdictWatch::check);
    connect(&document, &Document::changed, this, &VerdictWatch::followEdit);
    connect(&document, &Document::wasReset, this, &VerdictWatch::followEdit);
    connect(&playback, &Playback::playingChanged, this, &VerdictWatch::followRun);
}

void VerdictWatch::setChecksEdits(bool checks) {
    checksEdits_ = checks;
    if (!verdict_ && activity_ != Activity::solving) return planCheck();
    emit changed();
}

void VerdictWatch::checkOnce() {
    if (verdict_ || activity_ != Activity::idle || !isWhole_) return;
    setActivity(Activity::checking);
    check();
}

void VerdictWatch::solve() {
    pause_.stop();
    share_ = std::make_shared<std::atomic<double>>();
    job_.start([world = document_.world(), share = share_](FunctionRef<bool()> cancelled) {
        const auto goOn = [&](const SolveProgress& progress) {
            *share = progress.share;
            return !cancelled();
        };
        return ledge::solve(world, goOn, {.findAllSurfaces = true});
    });
    setActivity(Activity::solving);
}

void VerdictWatch::cancel() {
    pause_.stop();
    job_.cancel();
    setActivity(Activity::idle);
}

void VerdictWatch::followEdit() {
    const bool wasWhole = std::exchange(isWhole_, document_.prefabFaults().empty());
    if (std::exchange(fingerprint_, document_.world().fingerprint()) == fingerprint_ && wasWhole == isWhole_) return;
    verdict_.reset();
    planCheck();
}

/// The user may have just done what the search could not.
void VerdictWatch::followRun() {
    const bool isSolved = verdict_ && verdict_->outcome == Outcome::solved;
    if (playback_.isPlaying() || activity_ == Activity::solving || isSolved) return;
    if (activity_ == Activity::checking || winningRun()) planCheck();
}

void VerdictWatch::planCheck() {
    job_.cancel();
    checksEdits() ? pause_.start() : pause_.stop();
    setActivity(checksEdits() ? Activity::checking : Activity::idle);
}

void VerdictWatch::check() {
    if (playback_.isPlaying()) return;  // the game has the processor until it stops
    std::vector<Replay> likely;
    if (lastSolution_) likely.push_back(*lastSolution_);
    if (std::optional<Replay> run = winningRun()) likely.push_back(std::move(*run));
    job_.start([world = document_.world(), likely](FunctionRef<bool()> cancelled) {
        return quickVerdict(world, likely, cancelled);
    });
}

void VerdictWatch::accept(Verdict verdict) {
    if (verdict.outcome == Outcome::solved) lastSolution_ = verdict.replay;
    verdict_ = std::move(verdict);
    const bool wasAskedFor = activity_ == Activity::solving;
    setActivity(Activity::idle);
    if (wasAskedFor) emit solveEnded();
}

void VerdictWatch::setActivity(Activity activity) {
    activity_ = activity;
    emit changed();
}

std::optional<Replay> VerdictWatch::winningRun() const {
    const Recording* run = playback_.run();
    if (!run || run->attempt().origin || !run->finishTick()) return std::nullopt;
    return run->attempt().inputs;
}

}  // namespace ledge
