#include "level/object.h"

#include "motion/motion_edits.h"

namespace ledge {

void translate(Object& object, Vec2 by) {
    translate(object.shape, by);
    translate(object.placement.motion, by);
}

Mount mountOf(const Object& object, const Rect& bounds) {
    return {anchorOf(object.shape), boundsOf(object).size(), bounds};
}

std::unique_ptr<Mover> makeMover(const Object& object, const Rect& bounds) {
    return object.hasMotion() ? makeMover(object.placement.motion, mountOf(object, bounds)) : nullptr;
}

}  // namespace ledge
