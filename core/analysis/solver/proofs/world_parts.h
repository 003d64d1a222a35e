#pragma once

#include <optional>
#include <span>

#include "analysis/solver/proofs/jump_graph.h"

// Smaller worlds to search, without props and without the platforms whose timing cannot matter.
namespace ledge::solver {

/// Leaves out the moving platforms that no flight comes near. With no graph, any may matter.
sim::World partWithinReach(const sim::World& world, const std::optional<JumpGraph>& graph);

/// What lies along the flights from these nodes. Of what moves, it has only their bodies and solid platforms: the rest
/// can only be in the way. None if that would include a prop or a triggered platform.
std::optional<sim::World> partAlong(const sim::World& world, const JumpGraph& graph,
                                    std::span<const JumpGraph::Index> starts, std::span<const JumpGraph::Index> ends);

}  // namespace ledge::solver
