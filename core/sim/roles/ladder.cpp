#include "sim/body.h"

namespace ledge {

void Ladder::compile(sim::Body& body) const { body.oneWay = true; }

}  // namespace ledge
