#include "level/links.h"

#include <algorithm>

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
    const auto visitId = [&](const FieldInfo& info, std::string& id) {
        if (!info.namesObjects()) return;
        rewrite(info.key, id);
        if (id.empty() && info.required) id = object.id;
    };
    objectTable().visit(object, {.name = visitId});
}

std::optional<std::string> linkFault(std::string_view field, const Object& target) {
    if (field == "parent" && target.can().isLoose) return inQuotes(target.id) + " is a prop, which cannot be a parent";
    if (field == "partner" && !std::holds_alternative<Falling>(target.placement.motion))
        return inQuotes(target.id) + " is not a surface with a falling motion";
    if (field == "targets" && !waitsForSwitch(target))
        return inQuotes(target.id) + " does not have a path whose start is onSwitch";
    return std::nullopt;
}

std::optional<std::string> linkFault(std::string_view field, const std::string& id, const Object* target) {
    return target != nullptr ? linkFault(field, *target) : "there is no object " + inQuotes(id);
}

int versionNeededByLink(std::string_view field, const Object& target) {
    return field == "parent" ? target.info().motionSince : 1;  // a parent had to be something that could move
}

std::string_view partnerNamedBy(const Object& object) {
    const Falling* falling = std::get_if<Falling>(&object.placement.motion);
    return falling != nullptr ? falling->partner : std::string_view();
}

std::optional<std::string> pulleyFault(const Object& object, const Object& partner, std::string_view rival) {
    if (partner.id == object.id) return "it cannot be its own partner";
    const std::string_view taken = partnerNamedBy(partner).empty() ? rival : partnerNamedBy(partner);
    if (taken.empty() || taken == object.id) return std::nullopt;
    return inQuotes(partner.id) + " already makes a pulley with " + inQuotes(taken) +
           ", and a pulley has only two sides";
}

std::optional<std::string> ancestryFault(const Object& object, FunctionRef<const Object*(const std::string&)> find) {
    if (!object.hasParent()) return std::nullopt;
    std::vector<std::string_view> line{object.id};
    for (const Object* child = &object; child != nullptr && child->hasParent(); child = find(child->placement.parent)) {
        const bool isRing = std::ranges::count(line, child->placement.parent) > 0;
        line.emplace_back(child->placement.parent);
        if (isRing) {
            std::string names;
            for (const std::string_view id : line) names += (names.empty() ? "" : ", ") + inQuotes(id);
            return "its parents form a ring: " + names;
        }
        if (line.size() - 1 > limits::ancestors)
            return "it has more than the limit of " + toText(limits::ancestors) + " ancestors";
    }
    return std::nullopt;
}

}  // namespace ledge
