#pragma once

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "analysis/explore/effort.h"
#include "analysis/solver/proofs/jump_graph.h"
#include "analysis/solver/verdict.h"

namespace ledge::explorer {

/// A world made ready for the solver's proofs, which know nothing of deaths.
struct RespawnWorld {
    /// The world must have its terrains apart.
    explicit RespawnWorld(const sim::World& world);

    /// What makes a difference to the hero. Each checkpoint has a portal that leads to where the hero respawns, so a
    /// proof that allows for portals allows for dying after it too. This is never played.
    sim::World linked;
    sim::World played;                  // the same without those portals
    std::vector<sim::BodyId> unsteady;  // the checkpoints whose respawn no portal can stand for
    bool hasUnsteadySpawn = false;
    std::vector<solver::Takeoff> propRange;  // wherever any play may take the props
    bool propsMayWork = false;               // a plate, a see-saw, a pulley or a portal
};

/// All that the hero may get to from a state, through any number of deaths. It errs only in the hero's favour. It is
/// made of jump graphs: one from the state, and one from its respawn unless nothing in the first can kill.
class Reach {
public:
    /// The world must outlive it.
    Reach(const RespawnWorld& world, const sim::State& start, Effort& effort);
    Reach(const Reach&) = delete;
    Reach& operator=(const Reach&) = delete;

    bool mayEnter(sim::BodyId goal) const;
    /// It tries the key proof too, which takes longer.
    bool mayFinish(Effort& effort) const;
    /// Tries the local proof for about that many ticks. It is only for the reach of the level's start, where every life
    /// begins alike. `stoodOn` saves it work. `memory` is in bytes.
    bool isStoppedShort(std::span<const Foothold> stoodOn, std::int64_t ticks, std::size_t memory,
                        Effort& effort) const;
    bool mayMeetProps() const;
    /// Empty if the jump graph is off.
    std::vector<solver::Takeoff> floors() const;
    /// The world without what changes but is never near, and without props.
    sim::World part() const;

private:
    struct Life {
        sim::State start;
        solver::FeetGrid grid;
        std::optional<solver::JumpGraph> graph = {};
    };

    void addLife(const sim::State& start, Effort& effort);
    bool mayTouch(const Life& life, const sim::Body& body) const;
    bool mayDie(const Life& life) const;
    bool dependsOnTimeOfRespawn() const;
    /// Whether any node that is reached passes, or there is no telling.
    bool mayReach(FunctionRef<bool(const solver::JumpGraph::Node&)> passes) const;

    const RespawnWorld& world_;
    std::deque<Life> lives_;             // a graph points to its grid
    std::optional<sim::State> respawn_;  // none if the hero cannot die
    bool isKnown_ = true;                // otherwise the hero may get anywhere
};

}  // namespace ledge::explorer
