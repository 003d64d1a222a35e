#pragma once

#include <optional>

#include "analysis/abilities.h"
#include "level/replay.h"
#include "sim/state.h"

namespace ledge::solver {

/// Jumps that are steered onto one surface, the target. Where they come down is only a guess, which takes no account of
/// walls and regions, until they are played.
class AimedJumps {
public:
    /// The world must outlive it.
    explicit AimedJumps(const sim::World& world);

    /// Whether a jump is worth trying for a hero that stands.
    bool mayLand(const sim::State& state, const sim::Body& target) const;
    /// Plays the jump, and adds its buttons to `inputs`. The hero is left in the air once it is bound to miss.
    void play(sim::State& state, const sim::Body& target, Replay& inputs) const;

    /// Steers the hero to come to rest with its feet at `x`.
    Buttons steeringFor(const sim::State& state, double x) const;

private:
    struct Landing {
        double seconds = 0;  // since tick 0
        double x = 0;        // the best place for the feet
        bool isInRange = false;
    };

    std::optional<Landing> landingOn(const sim::State& state, const sim::Body& target, const Abilities& used) const;
    void runUp(sim::State& state, double x, Replay& inputs) const;

    const sim::World& world_;
    Abilities all_;
    Abilities plain_;  // with no press in the air
};

}  // namespace ledge::solver
