#include "editor/prefabs/overrides.h"

#include <algorithm>
#include <span>

#include "editor/document/wires.h"
#include "fields/merge_patch.h"
#include "level/field_access.h"
#include "level/links.h"

namespace ledge {
namespace {

using PatchKeys = std::span<const std::string>;

/// Whether `name` is `start`, or goes on from it after the separator.
bool continuesFrom(std::string_view name, std::string_view start, char separator) {
    return name.starts_with(start) && (name.size() == start.size() || name[start.size()] == separator);
}

/// The fields of a motion of another kind hold only together, so they are one override.
void addFieldOverrides(Overrides& all, Override above, const Member& field) {
    above.keys.push_back(field.key);
    above.field += (above.field.empty() ? "" : ".") + field.key;
    if (field.value.isObject() && !field.value.members().empty() && !field.value.find("kind")) {
        for (const Member& part : field.value.members()) addFieldOverrides(all, above, part);
        return;
    }
    above.value = field.value;
    all.push_back(std::move(above));
}

void addMemberOverrides(Overrides& all, const Override& instance, const Members& set) {
    for (const Member& patch : set) {
        Override member{instance.keys, instance.member + '/' + patch.key};
        member.keys.push_back(patch.key);
        if (!patch.value.isObject() || patch.value.find("type")) {
            member.value = patch.value;
            all.push_back(std::move(member));
            continue;
        }
        Override inner = member;
        inner.keys.emplace_back("set");
        for (const Member& field : patch.value.members()) {
            if (field.key == "set" && field.value.isObject())
                addMemberOverrides(all, inner, field.value.members());
            else
                addFieldOverrides(all, member, field);
        }
    }
}

/// Also erases the groups that this leaves empty.
void erasePatchAt(Members& patch, PatchKeys keys) {
    const auto found = std::ranges::find(patch, keys.front(), &Member::key);
    if (found == patch.end()) return;
    if (keys.size() > 1) {
        if (!found->value.isObject()) return;
        erasePatchAt(found->value.members(), keys.subspan(1));
        if (!found->value.members().empty()) return;
    }
    patch.erase(found);
}

void putPatchAt(Value& patch, PatchKeys keys, const Value& value) {
    if (keys.size() == 1) return patch.set(keys.front(), value);
    if (const Value* group = patch.find(keys.front()); !group || !group->isObject()) patch.set(keys.front(), Members());
    putPatchAt(*patch.find(keys.front()), keys.subspan(1), value);
}

/// Makes `earlier` do what it and then `later` did. Unlike a merge it keeps nulls, which have yet to remove something.
void composePatches(Value& earlier, const Value& later) {
    for (const Member& member : later.members()) {
        if (Value* held = earlier.find(member.key); held && held->isObject() && member.value.isObject())
            composePatches(*held, member.value);
        else
            earlier.set(member.key, member.value);
    }
}

Object withPatch(const Object& object, Value patch) {
    Value written = toValue(object);
    if (const Value* inner = patch.find("set"); inner && inner->isObject() && object.instance()) {
        Value set(object.instance()->set);
        composePatches(set, *inner);
        written.set("set", std::move(set));
        patch.erase("set");
    }
    mergePatch(written, patch);
    return readObject(written, {});
}

}  // namespace

bool Override::affects(std::string_view path) const {
    return field.empty() ? path == "type" : continuesFrom(path, field, '.') || continuesFrom(field, path, '.');
}

Overrides overridesOf(const Object& instance, const std::string& part) {
    Overrides all;
    addMemberOverrides(all, {{}, instance.id}, instance.instance()->set);
    std::erase_if(all, [&](const Override& each) { return !continuesFrom(each.member, part, '/'); });
    return all;
}

Object withoutOverrides(Object instance, const Overrides& overrides) {
    for (const Override& each : overrides) erasePatchAt(instance.instance()->set, each.keys);
    return instance;
}

Prefab withOverrides(Prefab prefab, const Overrides& overrides) {
    Value set{Members()};
    for (const Override& each : overrides) putPatchAt(set, each.keys, each.value);
    const auto isRemoved = [&](const std::string& id) { return set.find(id) && set.find(id)->isNull(); };
    std::erase_if(prefab.objects, [&](const Object& object) { return isRemoved(object.id); });
    for (Object& object : prefab.objects) {
        if (const Value* patch = set.find(object.id)) object = withPatch(object, *patch);
        rewriteLinks(object, [&](std::string_view, std::string& id) {
            if (isRemoved(id)) id.clear();
        });
        mendLinks(object);
    }
    return parsePrefab(formatPrefab(prefab), {});
}

}  // namespace ledge
