#pragma once

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "analysis/solver/inventory.h"
#include "analysis/solver/key.h"
#include "sim/while_paths.h"

namespace ledge::explorer {

using solver::Key;
using solver::KeyMap;

/// What play has done to a level that will not undo itself, or that reaches far.
struct Changes {
    Key exact;  // shared by states with the same counters, things gone and platforms moved
    Key kind;   // shared by those too that differ only in which of as many things are gone or moved
    std::int64_t count = 0;
    bool isPending = false;  // waiting will change it
};

/// Where the enemies and bricks that are gone count, in a level that has many.
enum class Memory : std::uint8_t { near, everywhere };

/// Reads the changes, and what a respawn would go back to, from the states of one world.
class ChangeReader {
public:
    /// What a checkpoint has saved, or the start: a number from 0, in the order in which they are first seen.
    using Save = std::uint32_t;

    /// The world must outlive it. `played` is the part of it that makes a difference to the hero.
    ChangeReader(const sim::World& world, const sim::World& played, Memory memory);

    Changes of(const sim::State& state);

    Save saveOf(const sim::State& state);
    /// Whether they are of one checkpoint, with changes of one kind.
    bool areOfOneKind(Save a, Save b) const { return saveKinds_[a] == saveKinds_[b]; }

    /// Whether a switch starts the platform.
    bool isSwitched(sim::BodyId platform) const { return switched_.contains(platform); }
    /// Whether it would stay as it is, if it were left alone.
    bool isAtRest(const sim::Triggered& platform) { return restOf(platform) == stageOf(platform.progress); }

private:
    Key stageOf(const Progress& progress) const;
    Key restOf(const sim::Triggered& platform);
    void addGone(const sim::State& state, Changes& changes) const;
    void addTriggered(const sim::State& state, Changes& changes);
    void addTimes(const sim::State& state, Changes& changes) const;

    const sim::World& world_;
    solver::Resolution resolution_;
    solver::Inventory inventory_;
    std::unordered_set<sim::BodyId> switched_;
    std::unordered_set<sim::BodyId> locks_;
    std::unordered_map<sim::BodyId, Rect> removable_;  // enemies and bricks, with what is near each
    std::vector<const sim::WhileRule*> gates_;         // those that have an end, and that no clock drives
    std::vector<double> onceEnds_;                     // s after a respawn at which `once` paths end, in order
    bool hasFewThings_ = true;                         // that can go or stay moved, so that each change is its own kind

    KeyMap<Key> rests_;             // where a platform ends up, by its stage
    KeyMap<Save> savesAsWritten_;   // by all that a state has saved
    KeyMap<Save> savesThatMatter_;  // by the part of that which makes a difference
    std::vector<Key> saveKinds_;
};

}  // namespace ledge::explorer
