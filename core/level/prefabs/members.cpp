#include "level/prefabs/members.h"

#include <algorithm>
#include <unordered_set>

#include "level/links.h"

namespace ledge {

bool carriesMembers(const Object& instance) {
    return instance.hasMotion() || instance.hasParent() || !instance.when.requirements.empty();
}

std::string instanceNamedIn(const std::string& id, FunctionRef<bool(const std::string&)> isInstance) {
    for (std::size_t slash = id.find('/'); slash != std::string::npos; slash = id.find('/', slash + 1))
        if (std::string start = id.substr(0, slash); isInstance(start)) return start;
    return {};
}

Object markerFor(Object instance) {
    instance.role = Marker{};
    instance.look = {.opacity = 0};
    return instance;
}

void unpackInstances(std::vector<Object>& objects) {
    if (std::ranges::none_of(objects, [](const Object& object) { return object.instance() != nullptr; })) return;
    std::unordered_set<std::string> linked;
    for (const Object& object : objects) {
        if (const Instance* instance = object.instance(); instance != nullptr && !instance->fault.empty())
            throw InputError({}, instance->fault);
        forEachLink(object, [&](std::string_view, const std::string& id) { linked.insert(id); });
    }
    std::erase_if(objects, [&](const Object& object) {
        return object.instance() != nullptr && !carriesMembers(object) && !linked.contains(object.id);
    });
    for (Object& object : objects) {
        object.memberOf.clear();
        if (object.instance() != nullptr) object = markerFor(std::move(object));
    }
}

}  // namespace ledge
