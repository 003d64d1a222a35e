#pragma once

#include "geometry/function_ref.h"
#include "sim/body.h"

namespace ledge::sim {

/// Gives null for an id that names nothing.
using FindBody = FunctionRef<const Body*(BodyId)>;

/// A body with a parent is not complete until `attach` has been called.
Body compileBody(const Object& object, std::int64_t order, const Rect& levelBounds);

/// Works out all that depends on a body's ancestors: its reach, whether it moves, and whether it may be absent.
void attach(Body& body, FindBody find);

/// All that a shape covers when the body and its ancestors carry it, while none of them is triggered.
Rect reachOn(const Body& carrier, const Rect& shape, FindBody find);

// The first steps of `compileBody`, which are all that a terrain's part needs. The role comes before the shape.
void compileRole(Body& body, const Role& role);
void compileShape(Body& body, const Shape& shape);

}  // namespace ledge::sim
