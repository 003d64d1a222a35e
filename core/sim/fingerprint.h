#pragma once

#include <cstdint>

#include "level/level.h"

// Hashes of all that play depends on. They come from the field tables, so a new field is covered unless its table says
// `notInPlay`. A default counts the same whether or not it is written out.
namespace ledge::sim {

std::uint64_t fingerprintOf(const LevelSettings& settings);
std::uint64_t fingerprintOf(const Object& object, const Rect& levelBounds);

}  // namespace ledge::sim
