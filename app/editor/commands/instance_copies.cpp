#include "editor/commands/instance_copies.h"

#include <algorithm>
#include <unordered_map>

#include "level/prefabs/expander.h"

namespace ledge {
namespace {

using FindMember = FunctionRef<const Object*(const std::string& id)>;

/// Makes each member of the instance what `wanted` gives, and removes one for which that gives null.
void overrideMembers(Expander& expander, Object& instance, FindMember wanted) {
    for (const Object& member : expander.expand(instance).members) {
        const Object* other = wanted(member.id);
        try {
            if (!other || *other != member) expander.overrideMember(instance, member.id, other);
        } catch (const InputError&) {
            // It names what its prefab has another meaning for, and so stays as the prefab has it.
        }
    }
}

}  // namespace

Objects withMembers(const Document& document, const Objects& objects) {
    Expander expander(*document.prefabs(), document.folder());
    Objects all;
    all.reserve(objects.size());
    for (const Object& object : objects) {
        all.emplace_back(object).memberOf.clear();
        if (object.instance()) std::ranges::move(expander.expand(all.back()).members, std::back_inserter(all));
    }
    return all;
}

Objects foldMembers(const Document& document, Objects objects) {
    std::unordered_map<std::string, Object> members;
    for (const Object& object : objects)
        if (object.isMember()) members.emplace(object.id, object);
    std::erase_if(objects, [](const Object& object) { return object.isMember(); });

    Expander expander(*document.prefabs(), document.folder());
    const auto find = [&](const std::string& id) { return members.contains(id) ? &members.at(id) : nullptr; };
    for (Object& object : objects)
        if (object.instance() && !members.empty()) overrideMembers(expander, object, find);
    return objects;
}

Object standingAlone(const Document& document, const Object& member) {
    Object own = member;
    own.memberOf.clear();
    if (!own.instance()) return own;

    own.instance()->set.clear();
    Expander expander(*document.prefabs(), document.folder());
    Object inner;
    overrideMembers(expander, own, [&](const std::string& id) -> const Object* {
        if (!document.find(id)) return nullptr;
        inner = *document.find(id);
        // What an outer instance carried, this one now does.
        if (member.hasParent() && inner.placement.parent == member.placement.parent) inner.placement.parent = member.id;
        return &inner;
    });
    return own;
}

}  // namespace ledge
