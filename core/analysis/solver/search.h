#pragma once

#include <deque>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "analysis/packed_state.h"
#include "analysis/solver/coverage.h"
#include "analysis/solver/frontier.h"
#include "analysis/solver/goal_distance.h"
#include "analysis/solver/moves.h"
#include "analysis/solver/pickup_guide.h"
#include "analysis/solver/prop_guide.h"
#include "analysis/solver/situation.h"
#include "analysis/solver/transfers.h"
#include "analysis/solver/wait_queue.h"
#include "level/replay.h"

namespace ledge::solver {

using StateTest = std::function<bool(const sim::State&)>;

struct SearchStyle {
    Precision precision = Precision::coarse;
    bool wanders = false;  // it shares its work evenly among the parts of the level, however far from a goal
    const PickupGuide* collects = nullptr;  // if set, it heads for the pickups that this leads to before a goal
    bool startsAtOrigin = true;             // otherwise only from the states that it is given
    StateTest admits = {};                  // if set, it goes on only from the states that pass
    StateTest ends = {};                    // if set, a way may end in a state that passes, as in a goal
    StateTest endsWhenOver = {};            // the same for a death or any goal. It is asked about every one
};

/// A greedy best-first search: it tries every move from every situation at one resolution, those nearest to a goal
/// first. It walks before it jumps, and jumps plainly before it steers in the air, so the first way that it finds is
/// one that a player might take. A coarse one shares its work with `Transfers` and with long waits.
class Search {
public:
    /// `origin` is any state of the world with a living hero. The ways that it finds start there.
    Search(const sim::World& world, const sim::State& origin, const GoalDistance& goalDistance, Coverage& coverage,
           SearchStyle style);

    /// Tries the moves from that state too. A way that it finds from there does not start at the origin.
    void startFrom(const sim::State& state);
    /// Starts at the origin, once the props that move by themselves have come to rest. Returns the ticks taken.
    std::int64_t startWhenPropsRest();

    /// Works for about that many ticks, or until it finds a way. Returns how many it tried.
    std::int64_t advance(std::int64_t ticks);
    /// The way found since the last call.
    std::optional<Replay> takeWay();
    /// If the other has got nearer to a goal or changed more of the level, goes on from there too. Returns the ticks
    /// taken.
    std::int64_t catchUpWith(const Search& other);

    /// From the best place stood on to a goal, in px.
    double nearest() const { return nearest_.score; }
    /// The same by way of the pickups and errands that it heads for.
    double leastLeft() const { return leastLeft_; }

    bool isExhausted() const { return frontier_.empty(); }
    /// Whether it has tried every move at every moment, so that there is no way at its resolution.
    bool hasTriedEverything() const { return isExhausted() && !skippedMoments_; }
    std::size_t bytesUsed() const;

private:
    using LegId = std::uint32_t;

    /// Buttons held after those of another leg. Leg 0 is the origin.
    struct Leg {
        LegId before = 0;
        std::uint16_t ticks = 0;
        Buttons buttons;
    };

    /// A state with moves still to try.
    struct Node {
        PackedState state;
        Key situation;
        LegId leg = 0;
        bool steered = false;  // only its presses are left
    };

    /// The best place stood on by some measure. Less is better.
    struct Record {
        double score = std::numeric_limits<double>::infinity();
        LegId leg = 0;

        void offer(const Record& other) { *this = other.score < score ? other : *this; }
    };

    std::int64_t catchUp(Record& own, const Record& record, const Search& holder);
    void expandNext();
    void expand(Frontier::Entry entry);
    void transferNext();
    void waitLonger();
    void pressPlainly(sim::State state, LegId leg, Buttons buttons);
    void follow(sim::State state, Key from, LegId leg, const Move& move);
    void offerLastFooting(sim::State state, LegId leg, Buttons buttons, int ticks);
    bool offer(const sim::State& state, const Situation& situation, LegId leg);
    Frontier::Region regionOf(const sim::Hero& hero, const Situation& situation);
    double distanceLeft(const sim::State& state) const;
    double costOf(const sim::State& state, const Situation& situation);

    std::vector<Leg> legsTo(LegId last) const;
    Replay replayTo(LegId last) const;

    bool endsRun(const sim::State& state, LegId leg);
    LegId addLeg(LegId before, Buttons buttons, int ticks);

    const sim::World& world_;
    sim::State origin_;
    Resolution resolution_;
    const GoalDistance& goalDistance_;
    Coverage& coverage_;
    SearchStyle style_;
    Situations situations_;
    PropGuide propGuide_;
    Transfers transfers_;
    WaitQueue waits_;

    KeyMap<double> leads_;          // the best of each situation
    KeyMap<std::uint32_t> visits_;  // to each place
    std::deque<Leg> legs_{Leg{}};
    std::deque<Node> nodes_;
    std::vector<std::uint32_t> freeNodes_;
    Frontier frontier_;
    Frontier::Region region_ = frontier_.regionOf({});  // of the node being expanded
    std::size_t extraBytes_ = 0;
    std::int64_t ticksTried_ = 0;
    std::int64_t ticksOfWaits_ = 0;  // of those
    bool skippedMoments_ = false;
    std::optional<LegId> goalLeg_;
    double leastLeft_ = std::numeric_limits<double>::infinity();
    Record nearest_;
    Record mostChanged_{0};  // by the negated number of changes
};

}  // namespace ledge::solver
