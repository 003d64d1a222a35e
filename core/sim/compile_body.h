#pragma once

#include "sim/body.h"

namespace ledge::sim {

/// The reach of an attached body is not right until `attach` has been called.
Body compileBody(const Object& object, std::int64_t order, const Rect& levelBounds);

/// Gives an attached body the reach that its parent lends it.
void attach(Body& child, const Body& parent);

/// All that a shape covers when the platform carries it, while the platform is not triggered.
Rect reachOn(const Body& platform, const Rect& shape);

}  // namespace ledge::sim
