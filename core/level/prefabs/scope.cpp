#include "level/prefabs/scope.h"

#include <algorithm>

#include "fields/merge_patch.h"
#include "level/prefabs/members.h"
#include "level/tables.h"

namespace ledge {
namespace {

/// A `set` is in the order of its keys.
const Value* patchFor(const Members& set, const std::string& id) {
    const auto found = std::ranges::lower_bound(set, id, {}, &Member::key);
    return found != set.end() && found->key == id ? &found->value : nullptr;
}

}  // namespace

// An inner `set` is applied after the instance's own, and not merged into it, or its nulls could remove nothing.
PatchedObject PrefabScope::patched(const Object& object) const {
    PatchedObject result{&object};
    if (const Instance* instance = object.instance()) result.patches.push_back(&instance->set);
    std::optional<Value> written;
    for (const Members* set : patches) {
        const Value* patch = patchFor(*set, object.id);
        if (patch == nullptr) continue;
        if (patch->isNull()) return {};
        if (!written) written = objectTable().write(object, Form::brief);
        mergePatch(*written, *patch);
        if (const Value* inner = patch->find("set"); inner != nullptr && inner->isObject())
            result.patches.push_back(&inner->members());
        else if (inner != nullptr)
            result.patches.clear();
    }
    if (!written) return result;
    const std::string name = id + '/' + object.id;
    result.changed = readWith(objectTable(), *written, {.object = name});
    if (result.changed->id != object.id) throw InputError({.object = name, .field = "id"}, "cannot be patched");
    return result;
}

bool PrefabScope::staysOneObject(const Object& object) const {
    return object.instance() == nullptr && std::ranges::none_of(patches, [&](const Members* set) {
               const Value* patch = patchFor(*set, object.id);
               return patch != nullptr && (!patch->isObject() || patch->find("type") != nullptr);
           });
}

std::vector<std::string> PrefabScope::unusedPatches() const {
    std::vector<std::string> unused;
    for (const Members* set : patches)
        for (const Member& patch : *set)
            if (!source->placeOfId.contains(patch.key)) unused.push_back(patch.key);
    return unused;
}

std::string PrefabScope::innerInstanceOf(const std::string& name) const {
    return instanceNamedIn(name, [this](const std::string& start) {
        const auto found = source->placeOfId.find(start);
        return found != source->placeOfId.end() && objects()[found->second].instance() != nullptr;
    });
}

bool PrefabScope::holds(const std::string& name) const {
    return source->placeOfId.contains(name) || !innerInstanceOf(name).empty();
}

bool PrefabScope::isCarried(const std::string& name) const {
    if (carrier.empty()) return false;
    return holds(name) || (id != carrier && outer != nullptr && outer->isCarried(name));
}

std::string PrefabScope::linkInLevel(const std::string& name) const {
    if (holds(name)) return id + '/' + name;
    return outer != nullptr ? outer->linkInLevel(name) : name;
}

std::string PrefabScope::counterInLevel(const std::string& name) const {
    if (name.starts_with('.')) return id + '/' + name;
    const bool isOfAnInstance = name.find("/.") != std::string::npos;
    return isOfAnInstance ? linkInLevel(name) : name;
}

}  // namespace ledge
