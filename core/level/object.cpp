#include "level/object.h"

#include "level/tables.h"
#include "motion/motion_edits.h"

namespace ledge {

void translate(Object& object, Vec2 by) {
    translate(object.shape, by);
    translate(object.placement.motion, by);
}

void rewriteCounters(Object& object, FunctionRef<void(std::string&)> rename) {
    const auto renameWritten = [&](const FieldInfo& info, std::string& name) {
        if (info.type == FieldType::counter) rename(name);
    };
    const auto renameRead = [&](Condition& condition) {
        for (const auto& [counter, wanted] : std::exchange(condition, {}).requirements) {
            std::string name = counter;
            rename(name);
            condition.requirements[name] = wanted;
        }
    };
    objectTable().visit(object, {.name = renameWritten, .condition = renameRead});
}

Mount mountOf(const Object& object, const Rect& bounds) {
    return {anchorOf(object.shape), boundsOf(object).size(), bounds};
}

std::unique_ptr<Mover> makeMover(const Object& object, const Rect& bounds) {
    return object.hasMotion() ? makeMover(object.placement.motion, mountOf(object, bounds)) : nullptr;
}

}  // namespace ledge
