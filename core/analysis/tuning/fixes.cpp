#include "analysis/tuning/fixes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

#include "analysis/timing/jump.h"
#include "analysis/tuning/adjustment_list.h"
#include "analysis/tuning/blockage_spots.h"
#include "analysis/tuning/footholds.h"
#include "analysis/tuning/jump_spot.h"
#include "analysis/tuning/remedies.h"
#include "analysis/tuning/retiming.h"
#include "analysis/tuning/round_values.h"
#include "fields/json.h"
#include "sim/step.h"

namespace ledge {
namespace {

using namespace tuning;

constexpr std::size_t mostFixes = 3;
constexpr double leastGain = 0.05;             // s, even for a jump that has the window already
constexpr double widestUsefulWindow = 1;       // s
constexpr double secondsBeforeJump = 2;        // from which its window is measured
constexpr std::int64_t ticksToPass = 100'000;  // to find any way through a spot
constexpr std::int64_t leastSearchTicks = 3'000;
constexpr std::int64_t insistence = 5;  // times the ticks, if nothing is found at first

/// What may be changed.
struct Subject {
    std::vector<Adjustment> (*adjustmentsOf)(const Level&, const Spot&) = nullptr;
    std::int64_t ticks = 0;  // that the searches for one step of each adjustment share
};

/// Platforms come first, as they are made to be tuned. A change to the hero is felt all over the level, and comes last.
constexpr std::array subjects{Subject{platformAdjustments, 150'000}, Subject{edgeAdjustments, 30'000},
                              Subject{heroAdjustments, 60'000}};

/// A higher jump is the easiest to picture, so it is named even if another change is smaller.
std::string shortfallOf(const std::vector<Remedy>& ofHero) {
    const Candidate& named = std::ranges::min_element(ofHero, {}, [](const Remedy& remedy) {
                                 return remedy.candidate.kind != ChangeKind::jumpHeight;
                             })->candidate;
    const FieldChange& change = named.changes.front();
    const double more = tidied(change.to.number() - change.from.number());
    if (named.kind == ChangeKind::airJumps)
        return more == 1 ? "needs one more air jump" : "needs " + toText(more) + " more air jumps";
    if (named.kind == ChangeKind::jumpHeight)
        return "needs a jump " + toText(std::abs(more)) + (more > 0 ? " px higher" : " px lower");
    return "needs to run " + toText(std::abs(more)) + (more > 0 ? " px/s faster" : " px/s slower");
}

Fix fixOf(const sim::World& world, Remedy remedy, double window) {
    Fix fix{std::move(remedy.candidate.objects), std::move(remedy.candidate.settings),
            std::move(remedy.candidate.description)};
    fix.trail.reserve(remedy.passage.footholds.size());
    for (const Foothold& foothold : remedy.passage.footholds) fix.trail.push_back(foothold.feet);
    if (const std::optional<JumpSlack>& tightest = remedy.passage.tightest) {
        fix.window = world.secondsAt(tightest->window());
        fix.windowIsAtLeast = world.secondsAt(std::max(tightest->early, tightest->late)) >= std::max(mostSlack, window);
    }
    return fix;
}

/// In s, as the solver's verdict has it.
double windowOfJump(const sim::World& world, const Replay& way, std::int64_t tick, FixWatcher goOn) {
    const std::int64_t first = std::max<std::int64_t>(0, tick - ticksOfWindow(world, secondsBeforeJump));
    Replay near;
    appendWay(near, way, first, tick + ticksOfWindow(world, longestFlight));
    for (const JumpSlack& jump : slackOfJumps(world, stateOn(world, sim::start(world), way, first), near, goOn))
        if (jump.tick == tick) return world.secondsAt(jump.window());
    return 0;
}

/// What is to be fixed.
struct Trouble {
    std::vector<Spot> spots;
    double window = 0;                 // s that a fix must leave
    bool isFair = false;               // the jump has the window that was asked for, and is only to get more
    std::optional<Spot> stretch = {};  // that must stay passable
};

std::vector<Remedy> remediesOf(const Trouble& trouble, const Level& level, Subject subject, RemedyOptions options,
                               FixWatcher goOn) {
    std::vector<Remedy> all;
    for (const Spot& spot : trouble.spots) {
        std::vector<Adjustment> adjustments = subject.adjustmentsOf(level, spot);
        // A change of timing would only bring about the better moment that there is already.
        if (spot.jump && spot.jump->keepsMoment)
            std::erase_if(adjustments, [](const Adjustment& each) { return each.changesTiming(); });
        if (adjustments.empty()) continue;
        options.searchTicks = std::max(leastSearchTicks, subject.ticks / std::ssize(adjustments));
        // If a search gets through with no change, every change would seem to help.
        if (spot.jump && !options.keepsJump && passageThrough(spot, options, goOn)) continue;
        std::ranges::move(findRemedies(spot, adjustments, options, goOn), std::back_inserter(all));
    }
    keepSmallestOfEachKind(all);
    // A platform that is easier to leave may have become impossible to board.
    std::erase_if(all, [&](const Remedy& remedy) {
        return trouble.stretch && !canPass(withCandidate(*trouble.stretch, remedy.candidate), ticksToPass, goOn);
    });
    return all;
}

Fixes fixesOf(const Trouble& trouble, const Level& level, const sim::World& world, bool insists, FixWatcher goOn) {
    Fixes found;
    bool platformHelps = false;
    for (Subject subject : subjects) {
        const std::size_t room = mostFixes - found.fixes.size();
        if (room == 0) break;
        if (insists) subject.ticks *= insistence;
        const RemedyOptions options{
            .windowTicks = ticksOfWindow(world, trouble.window), .keepsJump = !insists, .kinds = room, .whole = world};
        std::vector<Remedy> remedies = remediesOf(trouble, level, subject, options, goOn);
        if (remedies.empty()) continue;
        platformHelps = platformHelps || subject.adjustmentsOf == platformAdjustments;
        if (subject.adjustmentsOf == heroAdjustments && !platformHelps && !trouble.isFair)
            found.shortfall = shortfallOf(remedies);
        for (std::size_t index = 0; index < std::min(room, remedies.size()); ++index)
            found.fixes.push_back(fixOf(world, std::move(remedies[index]), trouble.window));
    }
    return found.fixes.empty() && !insists && !trouble.isFair ? fixesOf(trouble, level, world, true, goOn) : found;
}

}  // namespace

Fixes fixJump(const Level& level, const sim::World& world, const Replay& way, std::int64_t tick, double window,
              FixWatcher goOn) {
    std::optional<Spot> spot = spotOfJump(world, way, tick, Extent::flight);
    if (!spot || !spot->jump) return {};
    const double own = windowOfJump(world, way, tick, goOn);
    const bool isFair = own >= window;
    Trouble trouble{
        {}, isFair ? window : std::max(window, own + leastGain), isFair, spotOfJump(world, way, tick, Extent::stretch)};
    // Where a way is hard to find as it is, not finding one says nothing about a change.
    if (trouble.stretch && !canPass(*trouble.stretch, ticksToPass / insistence, goOn)) trouble.stretch.reset();
    const auto retimed = [&] { return retimeJump(*spot, ticksOfWindow(world, trouble.window), goOn); };

    // With a window that the jump has as it is, every change would seem to help.
    spot->jump->keepsMoment = true;
    while (const std::optional<Passage> now = retimed()) {
        if (trouble.window > widestUsefulWindow) return {};
        trouble.window = world.secondsAt(now->tightest->window()) + leastGain;
        trouble.isFair = true;
    }
    spot->jump->keepsMoment = false;
    if (retimed()) spot->jump->keepsMoment = true;  // another moment is as good as a fix, and would pass for one
    trouble.spots.push_back(std::move(*spot));
    Fixes found = fixesOf(trouble, level, world, false, goOn);
    // A spot starts at a landing, so it does not count a press that comes before that and is kept.
    std::erase_if(found.fixes, [own](const Fix& fix) { return fix.window && *fix.window <= own; });
    return found;
}

Fixes fixBlockage(const Level& level, const sim::World& world, const Verdict& verdict, double window, FixWatcher goOn) {
    Trouble trouble{spotsOfBlockage(world, verdict, goOn), window};
    // A search that was cut short may have stopped where there is no blockage.
    if (verdict.outcome == Outcome::unknown)
        std::erase_if(trouble.spots, [&](const Spot& spot) { return canPass(spot, ticksToPass, goOn); });
    return fixesOf(trouble, level, world, false, goOn);
}

}  // namespace ledge
