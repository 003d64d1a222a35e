#pragma once

#include <span>

#include "sim/pose.h"

namespace ledge::sim {

/// The parts of a ladder that have a top, as they lie at home: those on which no other ladder stands. `near` must hold
/// whatever may stand on the stretch that matters to the caller. All are taken where their moves end.
InlineVector<Rect, 8> partsWithTop(const Move& ladder, std::span<const Move> near);

}  // namespace ledge::sim
