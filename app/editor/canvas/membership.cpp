#include "editor/canvas/membership.h"

#include <unordered_set>

namespace ledge {

const Object* holderOf(const Document& document, const Object& object) {
    if (!object.isMember()) return nullptr;
    const std::string_view id = object.id;
    for (std::size_t slash = id.rfind('/'); slash > object.memberOf.size(); slash = id.rfind('/', slash - 1))
        if (const Object* inner = document.find(id.substr(0, slash)); inner && holds(*inner, object)) return inner;
    return document.find(object.memberOf);
}

bool holds(const Object& instance, const Object& object) {
    return instance.instance() && object.memberOf == ownerOf(instance) && object.id.starts_with(instance.id + '/');
}

Ids heldBy(const Document& document, const Object& instance) {
    if (!instance.instance()) return {};
    Ids ids = document.membersOf(ownerOf(instance));
    if (instance.isMember())
        std::erase_if(ids, [start = instance.id + '/'](const std::string& id) { return !id.starts_with(start); });
    return ids;
}

Ids withHeld(const Document& document, Ids ids) {
    Ids all = withoutHeld(document, std::move(ids));
    for (std::size_t i = 0, count = all.size(); i < count; ++i)
        if (const Object* object = document.find(all[i]))
            for (std::string& held : heldBy(document, *object)) all.push_back(std::move(held));
    return all;
}

Ids withoutHeld(const Document& document, Ids ids) {
    std::unordered_set<const Object*> instances;
    for (const std::string& id : ids)
        if (const Object* object = document.find(id); object && object->instance()) instances.insert(object);
    if (instances.empty()) return ids;
    std::erase_if(ids, [&](const std::string& id) {
        for (const Object* each = document.find(id); each; each = holderOf(document, *each))
            if (each->id != id && instances.contains(each)) return true;
        return false;
    });
    return ids;
}

std::string lastPartOf(const std::string& id) {
    const std::size_t slash = id.rfind('/');
    return slash == std::string::npos || slash + 1 == id.size() ? id : id.substr(slash + 1);
}

}  // namespace ledge
