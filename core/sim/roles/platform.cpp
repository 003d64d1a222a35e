#include "sim/body.h"

namespace ledge {

void Platform::compile(sim::Body& body) const {
    body.oneWay = oneWay;
    body.angle = angle;
    body.spin = spin;
    body.belt = belt;
    body.harmful = harmful;
    body.bounce = bounce;
}

}  // namespace ledge
