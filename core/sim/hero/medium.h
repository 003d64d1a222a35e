#pragma once

#include <optional>

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::sim {

/// What the regions round the centre of the hero's box make of its motion.
class Medium {
public:
    /// For a hero with its feet there, on the step that follows `state`. It must not outlive the world.
    Medium(const World& world, const State& state, Vec2 feet) : level_(&world.hero()) {
        if (world.hasRegions()) addRegions(world, state, feet);
    }

    const HeroSettings& settings() const { return changed_ ? *changed_ : *level_; }
    Vec2 wind() const { return wind_; }  // px/s
    bool swims() const { return swims_; }
    /// Whether a region sets `maxFallSpeed`, which then also slows a hero who comes in faster.
    bool limitsFall() const { return limitsFall_; }

private:
    void addRegions(const World& world, const State& state, Vec2 feet);

    const HeroSettings* level_;
    std::optional<HeroSettings> changed_;
    Vec2 wind_;
    bool swims_ = false;
    bool limitsFall_ = false;
};

/// The one that the next step will use.
inline Medium mediumAhead(const World& world, const State& state) { return {world, state, state.hero.feet}; }

}  // namespace ledge::sim
