#include "analysis/tuning/tuner.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <utility>

#include "analysis/tuning/adjustment_list.h"
#include "analysis/tuning/blockage_spots.h"
#include "analysis/tuning/footholds.h"
#include "analysis/tuning/jump_spot.h"
#include "analysis/tuning/solve_until_stuck.h"
#include "fields/json.h"
#include "sim/step.h"

namespace ledge::tuning {
namespace {

// Ticks without progress after which a level is taken to be blocked. The first is long, since a level that is only
// slow to solve must not be changed.
constexpr std::int64_t firstPatience = 3'000'000;
constexpr std::int64_t laterPatience = 1'000'000;
constexpr int mostRounds = 1000;
constexpr double smallGain = 0.03;  // s of window

/// How hard to look for a change, when looking less hard has found none that the whole level is the better for.
struct Effort {
    std::int64_t searchTicks = 0;
    double extraWindow = 0;  // s; the way through the whole level may be a little tighter than that through a spot
    bool allowsProblems = false;
};
constexpr std::array efforts{Effort{20'000}, Effort{200'000, smallGain}, Effort{200'000, 0, true},
                             Effort{2'000'000, 2 * smallGain, true}};

void noteChange(std::vector<FieldChange>& changes, const FieldChange& change) {
    const auto earlier = std::ranges::find_if(
        changes, [&](const FieldChange& each) { return each.object == change.object && each.field == change.field; });
    if (earlier == changes.end()) return changes.push_back(change);
    earlier->to = change.to;
    if (earlier->from == earlier->to) changes.erase(earlier);
}

std::string placeText(Vec2 feet) { return "[" + toText(std::round(feet.x)) + ", " + toText(std::round(feet.y)) + "]"; }

}  // namespace

Tuner::Tuner(Level level, const TuneOptions& options, TuneWatcher goOn)
    : options_(options),
      goOn_(goOn),
      now_{{}, sim::World(level)},
      windowTicks_(ticksOfWindow(now_.world, options.window)) {
    now_.level = std::move(level);
}

bool Tuner::run() {
    now_ = attempt(now_.level, firstPatience);
    for (int round = 0; round < mostRounds && !now_.isFine(); ++round) {
        const auto helps = [&](const Effort& effort) {
            const bool isFirst = &effort == efforts.data();
            const RemedyOptions options{windowTicks_ + ticksOfWindow(now_.world, effort.extraWindow),
                                        effort.searchTicks, isFirst, 1,
                                        effort.allowsProblems ? std::nullopt : std::optional(now_.world)};
            return goOn() &&
                   ((isFirst && now_.hardJumps.size() > 1 && easeAllJumps(options)) || mendFirstSpot(options));
        };
        if (std::ranges::none_of(efforts, helps)) break;
    }
    return now_.isFine();
}

bool Tuner::confirms(const Level& level) {
    const sim::World world(level);
    return solveFrom(world, sim::start(world), {.natural = false}, firstPatience).outcome == Outcome::solved &&
           attemptWith({}, world, verdictOnWay(world, now_.verdict.replay)).isFine();
}

std::string Tuner::obstacle() const {
    const Verdict& verdict = now_.verdict;
    if (verdict.reason == Reason::noGoal) return "the level has no goal";
    const std::string lead = isStopped_      ? "stopped before it found"
                             : options_.hero ? "found no change to the hero that gives"
                                             : "found no change to a platform that gives";
    if (!now_.hardJumps.empty())
        return lead + " " + toText(options_.window) + " s to press the jump at " +
               placeText(now_.hardJumps.front().feet);
    if (verdict.nearest)
        return lead + " a way on from " + placeText(verdict.nearest->feet) + ", on " +
               inQuotes(now_.world.find(verdict.nearest->surface)->name);
    return lead + " a way to a goal";
}

bool Tuner::goOn() {
    const auto hardJumps = now_.isSolved() ? std::optional(now_.hardJumps.size()) : std::nullopt;
    isStopped_ = isStopped_ || !goOn_({stage_, changes_.size(), hardJumps});
    return !isStopped_;
}

Verdict Tuner::solveFrom(const sim::World& world, const sim::State& start, const SolveOptions& options,
                         std::int64_t patience) {
    stage_ = TuneProgress::Stage::solving;
    Verdict verdict = solveUntilStuck(world, start, options, patience, [this] { return goOn(); });
    stage_ = TuneProgress::Stage::changing;
    return verdict;
}

/// `unknown` unless the way leads to a goal.
Verdict Tuner::verdictOnWay(const sim::World& world, const Replay& way) {
    const auto goOn = [this] { return this->goOn(); };
    Verdict verdict = confirmSolution(world, way, goOn).value_or(Verdict());
    if (options_.window > mostSlack)
        verdict.jumps = slackOfJumps(world, sim::start(world), verdict.replay, goOn, options_.window);
    return verdict;
}

Tuner::Attempt Tuner::attemptWith(Level level, const sim::World& world, Verdict verdict) const {
    // A way whose jumps were not all measured shows nothing about them.
    if (isStopped_ && verdict.outcome == Outcome::solved) verdict = {};
    Attempt made{std::move(level), world, std::move(verdict)};
    std::ranges::copy_if(made.verdict.jumps, std::back_inserter(made.hardJumps),
                         [&](const JumpSlack& jump) { return jump.window() < windowTicks_; });
    return made;
}

Tuner::Attempt Tuner::attempt(Level level, std::int64_t patience) {
    const sim::World world(level);
    return attemptWith(std::move(level), world,
                       solveFrom(world, sim::start(world), {.window = options_.window}, patience));
}

bool Tuner::isBetter(const Attempt& next) const {
    if (isStopped_) return false;
    const auto ticksMissing = [&](const Attempt& each) {
        int missing = 0;
        for (const JumpSlack& jump : each.hardJumps) missing += windowTicks_ - jump.window();
        return missing;
    };
    if (now_.isSolved()) return next.isSolved() && ticksMissing(next) < ticksMissing(now_);
    // The change has opened one place. It must not have shut the way there.
    return next.isSolved() || std::ranges::binary_search(next.verdict.reached, now_.verdict.nearest->surface);
}

bool Tuner::keepIfBetter(const std::vector<Candidate>& candidates) {
    Level level = now_.level;
    for (const Candidate& candidate : candidates) applyCandidate(level, candidate);
    Attempt next = attempt(std::move(level), laterPatience);
    if (!isBetter(next)) return false;
    now_ = std::move(next);
    for (const Candidate& candidate : candidates)
        for (const FieldChange& change : candidate.changes) noteChange(changes_, change);
    return true;
}

bool Tuner::takeIfBetter(const Spot& spot, const Passage& passage) {
    Replay way = now_.verdict.replay;
    way.truncate(spot.start.tick);
    appendWay(way, passage.way);
    const sim::State beyond = stateOn(now_.world, sim::start(now_.world), way, way.ticks());
    appendWay(way, solveFrom(now_.world, beyond, {.window = options_.window}, laterPatience).replay);

    Attempt next = attemptWith(now_.level, now_.world, verdictOnWay(now_.world, way));
    if (!isBetter(next)) return false;
    now_ = std::move(next);
    return true;
}

/// A spot that has the window needs no change, though every change there would seem to help.
std::optional<Passage> Tuner::passageAsItIs(const Spot& spot, RemedyOptions options) {
    options.keepsJump = false;
    return passageThrough(spot, options, [this] { return goOn(); });
}

std::vector<Remedy> Tuner::remediesFor(const Level& level, const Spot& spot, const RemedyOptions& options) {
    const auto goOn = [this] { return this->goOn(); };
    return findRemedies(spot, options_.hero ? heroAdjustments(level, spot) : platformAdjustments(level, spot), options,
                        goOn);
}

/// Solving the whole level takes longest, so this changes all its hard jumps first.
bool Tuner::easeAllJumps(RemedyOptions options) {
    Level level = now_.level;
    std::vector<Candidate> chosen;
    for (const JumpSlack& jump : now_.hardJumps) {
        std::optional<Spot> spot = spotOfJump(now_.world, now_.verdict.replay, jump.tick, Extent::flight);
        if (!spot || !goOn()) return false;
        for (const Candidate& candidate : chosen) spot = withCandidate(std::move(*spot), candidate);
        if (passageAsItIs(*spot, options)) continue;
        std::vector<Remedy> remedies = remediesFor(level, *spot, options);
        if (remedies.empty()) continue;
        applyCandidate(level, chosen.emplace_back(std::move(remedies.front().candidate)));
        if (options.whole) options.whole = withCandidate(*options.whole, chosen.back());
    }
    return !chosen.empty() && keepIfBetter(chosen);
}

bool Tuner::mendFirstSpot(const RemedyOptions& options) {
    std::vector<Spot> spots;
    if (!now_.isSolved())
        spots = spotsOfBlockage(now_.world, now_.verdict, [this] { return goOn(); });
    else if (std::optional<Spot> spot =
                 spotOfJump(now_.world, now_.verdict.replay, now_.hardJumps.front().tick, Extent::flight))
        spots.push_back(std::move(*spot));

    std::vector<Remedy> remedies;
    for (const Spot& spot : spots) {
        const std::optional<Passage> passage = passageAsItIs(spot, options);
        if (passage && now_.isSolved()) return widenFurther(spot, *passage, options) || takeIfBetter(spot, *passage);
        if (!passage) std::ranges::move(remediesFor(now_.level, spot, options), std::back_inserter(remedies));
    }
    keepSmallestOfEachKind(remedies);
    return keepOneOf(remedies);
}

/// A spot that was changed only just enough has the window at its best moment, which the solver's way may miss.
bool Tuner::widenFurther(const Spot& spot, const Passage& passage, RemedyOptions options) {
    const auto isHere = [&](const FieldChange& change) {
        return options_.hero || std::ranges::count(spot.suspects, sim::bodyIdOf(change.object)) > 0;
    };
    if (!passage.tightest || std::ranges::none_of(changes_, isHere)) return false;
    options.windowTicks = passage.tightest->window() + ticksOfWindow(now_.world, smallGain);
    return !passageThrough(spot, options, [this] { return goOn(); }) &&
           keepOneOf(remediesFor(now_.level, spot, options));
}

bool Tuner::keepOneOf(const std::vector<Remedy>& remedies) {
    return std::ranges::any_of(remedies, [&](const Remedy& remedy) { return keepIfBetter({remedy.candidate}); });
}

}  // namespace ledge::tuning
