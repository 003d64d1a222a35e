#include "sim/roles/surface.h"

namespace ledge {

void Solid::compile(sim::Body& body) const { sim::compileSurface(*this, body); }

}  // namespace ledge
