#include "editor/playtesting/playtest_watch.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "analysis/tuning/fixes.h"

namespace ledge {

bool isHard(const JumpChance& jump) {
    constexpr double leastEasyChance = 0.85;  // about what a fair window gives with the usual jitter
    constexpr double rounding = 1e-9;
    return jump.chance < leastEasyChance || jump.window < fairWindow - rounding;
}

PlaytestWatch::PlaytestWatch(Workbench& workbench, VerdictWatch& verdicts)
    : workbench_(workbench),
      verdicts_(verdicts),
      tester_(Playtester::of(workbench.workspace())),
      fingerprint_(workbench.document().world().fingerprint()) {
    connect(&verdicts, &VerdictWatch::changed, this, &PlaytestWatch::followEdit);
    connect(&workbench.document(), &Document::wasReset, this, [this] {
        earlierRates_.clear();
        emit changed();
    });
    connect(&workbench.playback(), &Playback::playingChanged, this, &PlaytestWatch::ask);
    connect(&tester_, &Playtester::changed, this, [this] {
        if (workbench_.isCurrent()) emit changed();
    });
}

PlaytestWatch::~PlaytestWatch() { tester_.ask(*this, std::nullopt); }

PlaytestWatch::Status PlaytestWatch::status() const {
    if (failure()) return Status::noWay;
    const PlaytestResult* known = result();
    if (known && known->isDone) return Status::done;
    if (!verdicts_.isWhole()) return Status::brokenPrefab;
    if (!isWanted() || (!isSolved() && verdicts_.activity() == VerdictWatch::Activity::idle)) return Status::notTested;
    return isSolved() && !workbench_.playback().isPlaying() ? Status::running : Status::waiting;
}

const Verdict* PlaytestWatch::failure() const { return isSolved() ? nullptr : verdicts_.verdict(); }

std::optional<Vec2> PlaytestWatch::stop() const {
    const Verdict* verdict = failure();
    if (!verdict || verdict->reason == Reason::noGoal || !verdict->nearest) return std::nullopt;
    return verdict->nearest->feet;
}

const PlaytestResult* PlaytestWatch::resultFor(int jitter) const {
    return isSolved() ? tester_.find(fingerprint_, jitter) : nullptr;
}

std::span<const JumpChance> PlaytestWatch::jumps() const {
    const PlaytestResult* known = result();
    return known ? std::span(known->playtest.jumps) : std::span<const JumpChance>();
}

const JumpChance* PlaytestWatch::hardestJump() const {
    const std::span<const JumpChance> all = jumps();
    const auto ease = [](const JumpChance& jump) {
        return std::tuple(!isHard(jump), std::lround(100 * jump.chance), jump.window);
    };
    return all.empty() ? nullptr : &*std::ranges::min_element(all, {}, ease);
}

std::optional<double> PlaytestWatch::earlierRate(int jitter) const {
    const auto found = earlierRates_.find(jitter);
    return found != earlierRates_.end() ? std::optional(found->second) : std::nullopt;
}

void PlaytestWatch::setJitter(int jitter) {
    jitter_ = jitter;
    ask();
}

void PlaytestWatch::setMeasuresAllJitters(bool all) {
    measuresAll_ = all;
    ask();
}

void PlaytestWatch::runOnce() {
    isAskedFor_ = true;
    verdicts_.checkOnce();
    ask();
}

bool PlaytestWatch::isSolved() const { return verdicts_.verdict() && verdicts_.verdict()->outcome == Outcome::solved; }

bool PlaytestWatch::isWanted() const { return verdicts_.checksEdits() || (isAskedFor_ && workbench_.isCurrent()); }

void PlaytestWatch::followEdit() {
    const std::uint64_t before = std::exchange(fingerprint_, workbench_.document().world().fingerprint());
    if (before != fingerprint_) {
        isAskedFor_ = false;
        std::map<int, double> rates;
        for (const int jitter : offeredJitters)
            if (const PlaytestResult* known = tester_.find(before, jitter); known && known->isDone)
                rates[jitter] = known->playtest.clearRate();
        if (!rates.empty()) earlierRates_ = std::move(rates);
    }
    ask();
}

void PlaytestWatch::ask() {
    std::optional<PlaytestRequest> request;
    if (isSolved() && isWanted()) {
        using Priority = PlaytestRequest::Priority;
        request = {isAskedFor_ ? Priority::askedFor : Priority::currentTab,
                   fingerprint_,
                   [world = workbench_.document().world()] { return world; },
                   verdicts_.verdict()->replay,
                   {jitter_}};
        if (measuresAll_) request->jitters.insert(request->jitters.end(), offeredJitters.begin(), offeredJitters.end());
    }
    tester_.ask(*this, std::move(request));
    emit changed();
}

}  // namespace ledge
