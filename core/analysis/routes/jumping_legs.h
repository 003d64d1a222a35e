#pragma once

#include "analysis/routes/run_up.h"

namespace ledge::routes {

/// How much a player is ready to try, in the order in which it comes to mind.
enum class Effort : std::uint8_t {
    walking,   // taking ladders and doors as a known way does
    jumping,   // a full jump, where a known way leaves the floor or something is in the way
    tricks,    // there too: hops, steering in the air, air jumps, dashes, walls, and just what the known way did
    wandering  // jumps from anywhere
};

/// Adds the legs that branch off the run-up with a press. Of those that lead to one place from ticks in a row, it adds
/// the middle one.
void addJumpingLegs(Planning& planning, const RunUp& run, Effort effort, std::vector<Draft>& drafts);

}  // namespace ledge::routes
