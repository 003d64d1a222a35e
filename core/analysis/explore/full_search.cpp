#include "analysis/explore/full_search.h"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "analysis/explore/changes.h"
#include "analysis/ranges.h"
#include "analysis/solver/aim.h"
#include "analysis/solver/proofs/mechanisms.h"
#include "analysis/solver/world_parts.h"
#include "sim/step.h"

namespace ledge::explorer {
namespace {

constexpr double secondsOfMargin = 0.1;   // more than there are between two choices
constexpr std::int64_t ticksOfBody = 20;  // to set a search up
constexpr std::size_t bytesOfBodyInSearch = 200;
constexpr std::size_t bytesOfEmptySearch = 20'000;

/// A world without the things that move or come and go, until the hero gets near them. What is left out cannot multiply
/// the situations, and a search that never gets near it would go the same way with it.
class GrowingPart {
public:
    /// It has the checkpoint all along, since a respawn goes there from anywhere.
    GrowingPart(sim::World whole, sim::BodyId checkpoint)
        : whole_(std::move(whole)), margin_(solver::resolutionOf(whole_, solver::Precision::exact).jumpRange / 4) {
        std::vector<Rect> areas;
        whole_.forEachBody([&](const sim::Body& body) {
            if ((!body.canMove() && !body.isConditional) || body.id == checkpoint) return kept_.push_back(&body);
            leftOut_.push_back(&body);
            areas.push_back(feetTouching(rangeWithChildren(whole_, body), whole_.hero().size));
        });
        areas_ = RectIndex(areas);
    }

    sim::World world() const { return solver::partWith(whole_, kept_); }

    /// Takes in what the hero may have touched since the last choice. Returns whether there was any.
    bool growRound(const sim::Hero& hero) {
        const std::size_t before = kept_.size();
        const Rect near = grown(rectAround(hero.feet, {}), margin_ + length(hero.velocity) * secondsOfMargin);
        areas_.query(near, [this](std::uint32_t index) {
            if (leftOut_[index] != nullptr) kept_.push_back(std::exchange(leftOut_[index], nullptr));
        });
        return kept_.size() > before;
    }

private:
    sim::World whole_;
    double margin_;  // px
    std::vector<const sim::Body*> kept_;
    std::vector<const sim::Body*> leftOut_;  // null once it is kept
    RectIndex areas_;                        // of those
};

std::vector<Rect> feetNear(const std::vector<solver::Takeoff>& props) {
    std::vector<Rect> feet(props.size());
    std::ranges::transform(props, feet.begin(), &solver::Takeoff::feet);
    return feet;
}

/// A search's situations leave out what a respawn would go back to. So each save has a search of its own, which hands
/// a state over when it enters a checkpoint, and takes up each of its deaths again at the respawn.
class SearchesBySave {
public:
    SearchesBySave(const sim::World& world, const sim::State& start, const std::vector<solver::Takeoff>& props,
                   const solver::StateTest& ends)
        : world_(world),
          ends_(ends),
          changes_(world, world, Memory::everywhere),
          grid_(solver::heroGridOf(world, start)),
          goalDistance_(world, grid_, start.hero.feet),
          coverage_(goalDistance_, start.hero.feet, feetNear(props)),
          handedOver_{start} {}

    Finding run(std::int64_t end, std::size_t memory, Effort& effort) {
        while (effort.goOnUntil(end)) {
            effort.add(takeUpHandedOver());
            solver::Search* search = nextSearch();
            if (search != nullptr) effort.add(search->advance(Effort::ticksInTurn));

            if (coverage_.metProps() || bytesUsed() > memory) return Finding::noTelling;
            if (hasWay_) return Finding::way;
            if (search != nullptr) continue;
            const auto isThorough = [](const auto& each) { return each.second->hasTriedEverything(); };
            return std::ranges::all_of(searches_, isThorough) ? Finding::noWay : Finding::noTelling;
        }
        return Finding::tooLong;
    }

private:
    /// Returns the ticks taken.
    std::int64_t takeUpHandedOver() {
        std::int64_t ticks = 0;
        while (!handedOver_.empty()) {
            sim::State state = std::move(handedOver_.back());
            handedOver_.pop_back();
            for (; state.hero.isDead(); ++ticks) sim::step(world_, state, {});
            searchOf(state).startFrom(state);
        }
        return ticks;
    }

    solver::Search& searchOf(const sim::State& first) {
        const ChangeReader::Save save = changes_.saveOf(first);
        std::unique_ptr<solver::Search>& search = searches_[save];
        if (search) return *search;
        solver::SearchStyle style{.precision = solver::Precision::exact, .startsAtOrigin = false};
        style.admits = [this, save](const sim::State& state) {
            const bool isOwn = changes_.saveOf(state) == save;
            if (!isOwn) handedOver_.push_back(state);
            return isOwn;
        };
        style.ends = [this](const sim::State& state) { return hasWay_ = hasWay_ || ends_(state); };
        style.endsWhenOver = [this](const sim::State& state) {
            if (state.hero.isDead()) handedOver_.push_back(state);
            return hasWay_ = hasWay_ || ends_(state) || solver::meetsAim(world_, state);
        };
        search = std::make_unique<solver::Search>(world_, first, goalDistance_, coverage_, std::move(style));
        return *search;
    }

    /// They take turns. Null if all have run out.
    solver::Search* nextSearch() {
        for (std::size_t tried = 0; tried < searches_.size(); ++tried) {
            auto next = searches_.upper_bound(lastSave_);
            if (next == searches_.end()) next = searches_.begin();
            lastSave_ = next->first;
            if (!next->second->isExhausted()) return next->second.get();
        }
        return nullptr;
    }

    std::size_t bytesUsed() const {
        std::size_t bytes = 0;
        for (const auto& [save, search] : searches_)
            bytes += search->bytesUsed() + bytesOfEmptySearch + bytesOfBodyInSearch * world_.bodyCount();
        return bytes;
    }

    const sim::World& world_;
    const solver::StateTest& ends_;
    ChangeReader changes_;
    solver::FeetGrid grid_;
    solver::GoalDistance goalDistance_;
    solver::Coverage coverage_;
    std::vector<sim::State> handedOver_;
    std::map<ChangeReader::Save, std::unique_ptr<solver::Search>> searches_;
    ChangeReader::Save lastSave_ = 0;
    bool hasWay_ = false;
};

}  // namespace

Finding searchThroughDeaths(const RespawnWorld& world, const Reach& reach, const sim::State& start,
                            const solver::StateTest& ends, FullSearchLimits limits, Effort& effort) {
    if (world.propsMayWork) return Finding::noTelling;
    GrowingPart growing(reach.part(), start.checkpoint);
    growing.growRound(start.hero);
    for (const std::int64_t end = effort.ticks() + limits.ticks; effort.goOnUntil(end);) {
        const sim::World part = growing.world();
        const sim::State origin = solver::stateIn(part, start);
        // With no common cycle no moment ever comes again, so the search could not run out.
        if (!solver::modelledBySearching.includes(solver::allMechanismsOf(part, origin)) || !solver::worldCycleOf(part))
            return Finding::noTelling;

        bool hasGrown = false;
        const solver::StateTest stops = [&](const sim::State& state) {
            hasGrown = hasGrown || growing.growRound(state.hero);
            return hasGrown || ends(state);
        };
        effort.add(ticksOfBody * static_cast<std::int64_t>(part.bodyCount()));
        const Finding finding = SearchesBySave(part, origin, world.propRange, stops).run(end, limits.memory, effort);
        if (!hasGrown) return finding;
    }
    return Finding::tooLong;
}

}  // namespace ledge::explorer
