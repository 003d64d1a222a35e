#include "level/links.h"

#include "fields/json.h"
#include "level/tables.h"

namespace ledge {
namespace {

bool waitsForSwitch(const Object& object) {
    const Path* path = std::get_if<Path>(&object.placement.motion);
    return path != nullptr && path->start == Start::onSwitch;
}

}  // namespace

void forEachLink(const Object& object, FunctionRef<void(std::string_view, const std::string&)> visit) {
    rewriteLinks(const_cast<Object&>(object), visit);  // `visit` cannot change it
}

void rewriteLinks(Object& object, FunctionRef<void(std::string_view, std::string&)> rewrite) {
    objectTable().visit(object, {.name = [&](const FieldInfo& info, std::string& id) { rewrite(info.key, id); }});
}

std::optional<std::string> linkFault(std::string_view field, const Object& target) {
    if (field == "parent" && !target.info().takesMotion) return inQuotes(target.id) + " is not a platform";
    if (field == "targets" && !waitsForSwitch(target))
        return inQuotes(target.id) + " is not a platform with a path whose start is onSwitch";
    return std::nullopt;
}

}  // namespace ledge
