#pragma once

#include <optional>
#include <span>

#include "analysis/solver/proofs/jump_graph.h"

// Smaller worlds to search. What is left out of one cannot multiply the situations in it.
namespace ledge::solver {

/// Visits what its condition, its path's condition and its lock ask of counters.
void forEachCounterRead(const sim::Body& body, FunctionRef<void(const sim::CounterRange&)> visit);

/// Visits the bodies without which it would play differently: its parent, its portal's destination, its pulley's
/// other side and the terrain that it is a part of.
void forEachBodyNeeded(const sim::World& world, const sim::Body& body, FunctionRef<void(const sim::Body&)> visit);

/// The same world with each terrain's parts as bodies of their own, which is how the searches and the proofs need it.
/// None if that makes more bodies than a level may have objects.
std::optional<sim::World> withTerrainsApart(const sim::World& world);

/// The chosen bodies, and those that they need.
sim::World partWith(const sim::World& whole, std::vector<const sim::Body*> chosen);

/// Leaves out the zones that make no difference to where the hero can get without dying, such as markers,
/// checkpoints, and coins that nothing asks for.
sim::World partThatMatters(const sim::World& world);

/// Leaves out what changes but is never near a flight. With no graph, any of that may be near. Of the props, whose
/// range is given, it keeps only those that may lie on a plate for ever.
sim::World partWithinReach(const sim::World& world, const std::optional<JumpGraph>& graph,
                           std::span<const Takeoff> props);

/// What lies along the flights from these nodes. Of what changes, it has only their bodies, regions and solid surfaces:
/// the rest can only be in the way.
sim::World partAlong(const sim::World& world, const JumpGraph& graph, std::span<const JumpGraph::Index> starts,
                     std::span<const JumpGraph::Index> ends);

/// A state of the whole world, without what it says of bodies that are not in the part.
sim::State stateIn(const sim::World& part, sim::State state);

}  // namespace ledge::solver
