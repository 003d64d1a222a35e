#include "sim/body.h"

namespace ledge {

void Terrain::compile(sim::Body& body) const { body.can = {}; }  // its parts do all the colliding

}  // namespace ledge
