#include "sim/props/move_props.h"

namespace ledge::sim {

void moveProps(const Tick& /*tick*/) {}

}  // namespace ledge::sim
