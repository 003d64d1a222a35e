#include "analysis/tuning/fixes.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "analysis/tuning/adjustment_list.h"
#include "analysis/tuning/blockage_spots.h"
#include "analysis/tuning/jump_spot.h"
#include "analysis/tuning/remedies.h"
#include "analysis/tuning/retiming.h"
#include "analysis/tuning/round_values.h"
#include "fields/json.h"

namespace ledge {
namespace {

using namespace tuning;

constexpr std::size_t mostFixes = 3;
constexpr double leastGain = 0.05;               // s, for a jump that has the window already
constexpr std::int64_t ticksForFix = 20'000;     // to search for each candidate
constexpr std::int64_t ticksToInsist = 200'000;  // the same, if that finds nothing

using AdjustmentLister = std::vector<Adjustment> (*)(const Level&, const Spot&);
using RemedyTest = FunctionRef<bool(const Remedy&)>;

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

/// Platforms come first, as they are made to be tuned. A change to the hero is felt all over the level, and comes last.
Fixes fixesIn(const Level& level, const std::vector<Spot>& spots, double window, RemedyTest holds, FixWatcher goOn) {
    Fixes found;
    const auto remediesBy = [&](AdjustmentLister list, std::int64_t ticks) {
        std::vector<Remedy> all;
        for (const Spot& spot : spots) {
            const RemedyOptions options{ticksOfWindow(spot.world, window), ticks, ticks == ticksForFix,
                                        mostFixes - found.fixes.size()};
            std::ranges::move(findRemedies(spot, list(level, spot), options, goOn), std::back_inserter(all));
        }
        keepSmallestOfEachKind(all);
        std::erase_if(all, [&](const Remedy& remedy) { return !holds(remedy); });
        return all;
    };
    for (const std::int64_t ticks : {ticksForFix, ticksToInsist}) {
        bool platformHelps = false;
        for (const AdjustmentLister list : {platformAdjustments, edgeAdjustments, heroAdjustments}) {
            if (found.fixes.size() == mostFixes) break;
            std::vector<Remedy> remedies = remediesBy(list, ticks);
            if (list == platformAdjustments) platformHelps = !remedies.empty();
            if (list == heroAdjustments && !platformHelps && !remedies.empty()) found.shortfall = shortfallOf(remedies);
            for (Remedy& remedy : remedies)
                if (found.fixes.size() < mostFixes)
                    found.fixes.push_back(fixOf(spots.front().world, std::move(remedy), window));
        }
        if (!found.fixes.empty()) break;
    }
    return found;
}

}  // namespace

Fixes fixJump(const Level& level, const sim::World& world, const Replay& way, std::int64_t tick, double window,
              FixWatcher goOn) {
    const std::optional<Spot> spot = spotOfJump(world, way, tick, Extent::flight);
    const std::optional<Spot> stretch = spotOfJump(world, way, tick, Extent::stretch);
    if (!spot || !stretch) return {};
    // With a window that the spot has as it is, every change would seem to help.
    while (const std::optional<Passage> now = retimeJump(*spot, ticksOfWindow(world, window), goOn)) {
        if (window > 2 * mostSlack) return {};
        window = world.secondsAt(now->tightest->window()) + leastGain;
    }
    // A platform that is easier to leave may have become impossible to board.
    const auto keepsWay = [&](const Remedy& remedy) {
        return canPass(withCandidate(*stretch, remedy.candidate), ticksToInsist, goOn);
    };
    return fixesIn(level, {*spot}, window, keepsWay, goOn);
}

Fixes fixBlockage(const Level& level, const sim::World& world, const Verdict& verdict, double window, FixWatcher goOn) {
    std::vector<Spot> spots = spotsOfBlockage(world, verdict, goOn);
    // A search that was cut short may have stopped where there is no blockage.
    if (verdict.outcome == Outcome::unknown)
        std::erase_if(spots, [&](const Spot& spot) { return canPass(spot, ticksToInsist, goOn); });
    return fixesIn(
        level, spots, window, [](const Remedy& /*remedy*/) { return true; }, goOn);
}

}  // namespace ledge
