#include "analysis/tuning/remedies.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <limits>
#include <mutex>
#include <set>

#include "analysis/tuning/new_problems.h"
#include "analysis/tuning/retiming.h"

namespace ledge::tuning {
namespace {

/// Too much of a change can fail as too little does, so the generous steps grow by stages.
constexpr std::array probeSizes{0.5, 2.0, std::numeric_limits<double>::infinity()};

/// Runs the jobs on two threads. The answer does not depend on which takes which.
void runOnTwoThreads(std::size_t jobs, FunctionRef<void(std::size_t)> run) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t job = next++; job < jobs; job = next++) run(job);
    };
    std::future<void> helper = std::async(jobs > 1 ? std::launch::async : std::launch::deferred, work);
    work();
    helper.get();
}

/// What is known of the steps of one adjustment.
struct Bracket {
    const Adjustment* adjustment = nullptr;
    std::size_t low = 0;  // the steps before it have failed, or are taken to
    std::size_t end = 0;  // from it on they bring a problem, or are no smaller than `remedy`
    std::optional<Remedy> remedy = {};

    ChangeKind kind() const { return adjustment->field.kind; }
    /// The first step, before `end`, that is of that size or more.
    std::size_t firstOfSize(double size) const {
        const auto steps = std::span(adjustment->steps).first(end);
        return std::ranges::lower_bound(steps, size, {}, &Adjustment::Step::size) - steps.begin();
    }
};

class RemedySearch {
public:
    RemedySearch(const Spot& spot, const RemedyOptions& options, FunctionRef<bool()> goOn)
        : spot_(spot), options_(options), goOn_(goOn) {}

    std::vector<Remedy> run(const std::vector<Adjustment>& adjustments) {
        std::vector<Bracket> brackets;
        brackets.reserve(adjustments.size());
        for (const Adjustment& adjustment : adjustments) brackets.push_back({&adjustment, 0, adjustment.steps.size()});

        std::set<ChangeKind> kinds;  // that have a remedy
        for (const double size : probeSizes) {
            runOnTwoThreads(brackets.size(), [&](std::size_t index) {
                if (!kinds.contains(brackets[index].kind())) probe(brackets[index], size);
            });
            for (const Bracket& bracket : brackets)
                if (bracket.remedy) kinds.insert(bracket.kind());
            if (kinds.size() >= (size == probeSizes.front() ? options_.kinds : 1)) break;
        }

        const std::vector<ChangeKind> found(kinds.begin(), kinds.end());
        runOnTwoThreads(found.size(), [&](std::size_t index) { bisectAll(brackets, found[index]); });
        std::vector<Remedy> remedies;
        for (Bracket& bracket : brackets)
            if (bracket.remedy) remedies.push_back(std::move(*bracket.remedy));
        keepSmallestOfEachKind(remedies);
        return remedies;
    }

private:
    bool goOn() {
        const std::lock_guard lock(asking_);
        isStopped_ = isStopped_ || !goOn_();
        return !isStopped_;
    }

    /// None if it is not allowed.
    std::optional<Candidate> candidateAt(const Bracket& bracket, std::size_t step) const {
        std::optional<Candidate> candidate = candidateOf(*bracket.adjustment, step, spot_.world.settings());
        if (candidate && options_.whole && bringsProblem(*options_.whole, *candidate)) return std::nullopt;
        return candidate;
    }

    void tryStep(Bracket& bracket, std::size_t step, std::optional<Candidate> candidate) {
        std::optional<Passage> passage;
        if (candidate) passage = passageThrough(withCandidate(spot_, *candidate), options_, [this] { return goOn(); });
        if (passage) {
            bracket.remedy = Remedy{std::move(*candidate), std::move(*passage)};
            bracket.end = step;
        } else {
            bracket.low = step + 1;
        }
    }

    /// Tries the largest step that is allowed, up to about that size.
    void probe(Bracket& bracket, double size) {
        std::size_t end = bracket.firstOfSize(size);
        if (end <= bracket.low || !goOn()) return;
        std::optional<Candidate> largest = candidateAt(bracket, end - 1);
        if (!largest) {
            --end;
            for (std::size_t low = bracket.low; low < end && goOn();) {
                const std::size_t middle = (low + end) / 2;
                std::optional<Candidate> candidate = candidateAt(bracket, middle);
                (candidate ? low : end) = candidate ? middle + 1 : middle;
                if (candidate) largest = std::move(candidate);
            }
            bracket.end = end;
        }
        if (largest) tryStep(bracket, end - 1, std::move(largest));
    }

    /// An adjustment is bisected only if it can beat the best of its kind so far.
    void bisectAll(std::vector<Bracket>& brackets, ChangeKind kind) {
        std::optional<double> best;
        for (Bracket& bracket : brackets) {
            if (bracket.kind() != kind || !bracket.remedy) continue;
            if (best) bracket.end = bracket.firstOfSize(*best);
            for (bool isFirst = true; bracket.low < bracket.end && goOn(); isFirst = false) {
                const std::size_t step = isFirst && best ? bracket.end - 1 : (bracket.low + bracket.end) / 2;
                tryStep(bracket, step, candidateAt(bracket, step));
            }
            best = std::min(best.value_or(bracket.remedy->candidate.size), bracket.remedy->candidate.size);
        }
    }

    const Spot& spot_;
    const RemedyOptions& options_;
    FunctionRef<bool()> goOn_;
    std::mutex asking_;
    bool isStopped_ = false;
};

}  // namespace

std::optional<Passage> passageThrough(const Spot& spot, const RemedyOptions& options, FunctionRef<bool()> goOn) {
    std::optional<Passage> passage = retimeJump(spot, options.windowTicks, goOn);
    if (passage || (spot.jump && options.keepsJump)) return passage;
    return findPassage(spot, options.windowTicks, options.searchTicks, goOn);
}

std::vector<Remedy> findRemedies(const Spot& spot, const std::vector<Adjustment>& adjustments,
                                 const RemedyOptions& options, FunctionRef<bool()> goOn) {
    if (adjustments.empty()) return {};
    return RemedySearch(spot, options, goOn).run(adjustments);
}

void keepSmallestOfEachKind(std::vector<Remedy>& remedies) {
    std::ranges::stable_sort(remedies, {}, [](const Remedy& remedy) { return remedy.candidate.size; });
    std::set<ChangeKind> seen;
    std::vector<Remedy> kept;
    for (Remedy& remedy : remedies)
        if (seen.insert(remedy.candidate.kind).second) kept.push_back(std::move(remedy));
    remedies = std::move(kept);
}

}  // namespace ledge::tuning
