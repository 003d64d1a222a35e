#pragma once

#include <deque>
#include <limits>
#include <optional>
#include <vector>

#include "analysis/solver/guide.h"
#include "analysis/solver/moves.h"
#include "analysis/solver/packed_state.h"
#include "analysis/solver/situation.h"
#include "analysis/solver/survey.h"
#include "analysis/solver/vigils.h"
#include "level/replay.h"

namespace ledge::solver {

struct SearchStyle {
    Grain grain = Grain::coarse;
    bool guided = true;              // otherwise it tries first whatever is least familiar
    std::vector<Vec2> shunned = {};  // it makes no jump from near these
};

/// Tries every move from every situation at one resolution, the most promising first. It walks before it jumps,
/// and jumps plainly before it steers in the air, so the first way that it finds is one that a player might take.
class Search {
public:
    Search(const sim::World& world, const Guide& guide, Survey& survey, SearchStyle style);

    /// Works for about that many ticks, or until it finds a way. Returns how many it tried.
    std::int64_t advance(std::int64_t ticks);
    /// The way found since the last call.
    std::optional<Replay> takeWay();
    /// If the other has stood nearer to a goal, goes on from its way there too. Returns how many ticks that took.
    std::int64_t catchUpWith(const Search& other);

    /// The guide's distance from the best place stood on.
    double nearest() const { return nearest_; }
    bool isExhausted() const { return queue_.empty(); }
    std::size_t bytesUsed() const;

private:
    using LegId = std::uint32_t;

    /// Buttons held after those of another leg. Leg 0 is the spawn.
    struct Leg {
        LegId before = 0;
        std::uint16_t ticks = 0;
        Buttons buttons;
    };

    /// A state with moves still to try.
    struct Node {
        PackedState state;
        LegId leg = 0;
        bool steered = false;  // only its leaps are left
    };

    struct Entry {
        float cost = 0;  // px
        std::uint32_t node = 0;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    void expandNext();
    void keepVigil();
    void leapPlainly(sim::State state, LegId leg, Buttons buttons);
    void follow(sim::State state, LegId leg, const Move& move);
    void offerBrink(sim::State state, LegId leg, Buttons buttons, int ticks);
    bool offer(const sim::State& state, const Situation& situation, LegId leg);
    double costOf(const sim::State& state, const Situation& situation);
    void enqueue(Entry entry);
    std::vector<Leg> legsTo(LegId last) const;
    double pullAt(Vec2 feet) const { return style_.guided ? guide_.distanceFrom(feet) : 0; }
    bool endsRun(const sim::State& state, LegId leg);
    LegId addLeg(LegId before, Buttons buttons, int ticks);
    bool isShunned(Vec2 feet) const;

    const sim::World& world_;
    Resolution resolution_;
    const Guide& guide_;
    Survey& survey_;
    SearchStyle style_;
    Situations situations_;
    Vigils vigils_;

    KeyTable leads_;   // the best of each situation
    KeyTable visits_;  // to each place
    std::deque<Leg> legs_{Leg{}};
    std::deque<Node> nodes_;
    std::vector<std::uint32_t> freeNodes_;
    std::vector<Entry> queue_;  // a heap, cheapest first
    std::size_t extraBytes_ = 0;
    std::int64_t ticksTried_ = 0;
    std::int64_t ticksOfVigils_ = 0;  // of those
    std::optional<LegId> goalLeg_;
    LegId nearestLeg_ = 0;
    double nearest_ = std::numeric_limits<double>::infinity();
};

}  // namespace ledge::solver
