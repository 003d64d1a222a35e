#pragma once

#include <span>
#include <vector>

#include "sim/state.h"
#include "sim/world.h"

// A setup is a state to try jumps in: one way in which play may have left the two surfaces and what helps between them.
namespace ledge {

/// `start` comes first. The others have the counters set that bring about the surfaces or the `helpers`, and have each
/// triggered platform, gate, see-saw and pulley that carries a surface at other places on its way.
std::vector<sim::State> setupsFor(const sim::World& world, const sim::State& start, const sim::Body& from,
                                  const sim::Body& to, std::span<const sim::Body* const> helpers);

/// Whether a hero can have run to that place on a surface with each see-saw under it still tilted so far. One tips back
/// while the hero runs up its raised half.
bool canOutrunSeesaws(const sim::World& world, const sim::State& setup, const sim::Body& surface, Vec2 feet);

}  // namespace ledge
