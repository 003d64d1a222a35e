#include "sim/roles/surface.h"

namespace ledge {

void Platform::compile(sim::Body& body) const {
    sim::compileSurface(*this, body);
    body.angle = angle;
    body.spin = spin;
    body.belt = belt;
    body.harmful = harmful;
}

}  // namespace ledge
