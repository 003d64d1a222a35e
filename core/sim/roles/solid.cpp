#include "sim/body.h"

namespace ledge {

void Solid::compile(sim::Body& body) const {
    body.oneWay = oneWay;
    body.bounce = bounce;
}

}  // namespace ledge
