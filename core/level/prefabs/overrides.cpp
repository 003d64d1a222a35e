#include <algorithm>
#include <cmath>

#include "fields/json.h"
#include "level/level_file.h"
#include "level/links.h"
#include "level/prefabs/expander.h"
#include "level/prefabs/scope.h"
#include "level/tables.h"

// Expanding in reverse: from a member as it should be to the patch that makes it so.
namespace ledge {
namespace {

/// Moving an instance and its member by the same amount rounds differently, and must not count as an override.
bool isNearlySame(const Value& a, const Value& b) {
    constexpr double rounding = 1e-7;
    if (a.isNumber() && b.isNumber() && a.digits() == b.digits()) return std::abs(a.number() - b.number()) < rounding;
    if (a.isList() && b.isList()) return std::ranges::equal(a.items(), b.items(), isNearlySame);
    if (!a.isObject() || !b.isObject()) return a == b;
    return std::ranges::equal(a.members(), b.members(), [](const Member& one, const Member& other) {
        return one.key == other.key && isNearlySame(one.value, other.value);
    });
}

/// The merge patch that turns `was` into `now`, with its values taken from `local`, which is `now` as the prefab would
/// have it.
Members differenceOf(const Value& was, const Value& now, const Value& local) {
    Members patch;
    for (const Member& member : was.members())
        if (now.find(member.key) == nullptr) patch.push_back({member.key, {}});
    for (const Member& member : now.members()) {
        const Value* before = was.find(member.key);
        const Value* value = local.find(member.key);
        if (before != nullptr && isNearlySame(*before, member.value)) continue;
        if (value == nullptr)
            patch.push_back({member.key, {}});
        else if (before != nullptr && before->isObject() && value->isObject())
            patch.push_back({member.key, differenceOf(*before, member.value, *value)});
        else
            patch.push_back({member.key, *value});
    }
    return patch;
}

Value withoutSet(const Object& object) {
    Value written = objectTable().write(object, Form::brief);
    if (object.instance() != nullptr) written.erase("set");
    return written;
}

/// How the prefab must write a name so that it means `name` in the level.
std::string nameInPrefab(const PrefabScope& scope, const std::string& name, const std::string& user,
                         std::string (PrefabScope::*inLevel)(const std::string&) const) {
    for (const PrefabScope* each = &scope; each != nullptr; each = each->outer) {
        if (!name.starts_with(each->id + '/')) continue;
        if (std::string rest = name.substr(each->id.size() + 1); (scope.*inLevel)(rest) == name) return rest;
    }
    if ((scope.*inLevel)(name) == name) return name;
    throw InputError({.object = user}, "cannot name " + inQuotes(name) + ", since that means " +
                                           inQuotes((scope.*inLevel)(name)) + " in its prefab; rename one of them");
}

/// The members of `owner`'s object `key`, which is made if there is none.
Members& groupIn(Members& owner, const std::string& key) {
    auto found = std::ranges::find(owner, key, &Member::key);
    if (found == owner.end()) found = owner.insert(found, {key, {}});
    if (!found->value.isObject()) found->value = Members();
    return found->value.members();
}

void eraseIfEmpty(Members& owner, const std::string& key) { std::erase(owner, Member{key, Members()}); }

}  // namespace

void Expander::overrideMember(Object& instance, const std::string& id, const Object* wanted) {
    Members set = instance.instance()->set;
    overrideIn(enter(instance, nullptr, {}), set, id.substr(instance.id.size() + 1), wanted);
    sortKeys(set);
    instance.instance()->set = std::move(set);
}

void Expander::overrideIn(const PrefabScope& scope, Members& set, const std::string& name, const Object* wanted) {
    const std::string own = scope.source->placeOfId.contains(name) ? name : scope.innerInstanceOf(name);
    if (own.empty()) return;
    const Object& original = scope.objects()[scope.source->placeOfId.at(own)];
    const PatchedObject base = scope.patched(original);
    if (base.original == nullptr) return;

    if (own != name) {
        const Members before = set;
        PrefabScope whole = scope;
        whole.patches.push_back(&before);
        const PatchedObject inner = whole.patched(original);
        if (inner.original == nullptr || inner.object().instance() == nullptr) return;
        Members& patch = groupIn(set, own);
        overrideIn(enter(inner.object(), &scope, base.patches), groupIn(patch, "set"), name.substr(own.size() + 1),
                   wanted);
        eraseIfEmpty(patch, "set");
    } else if (wanted != nullptr) {
        Members& patch = groupIn(set, own);
        std::erase_if(patch, [](const Member& member) { return member.key != "set"; });
        Members changes = differenceOf(withoutSet(placed(base.object(), scope)), withoutSet(*wanted),
                                       withoutSet(unplaced(*wanted, scope)));
        // A parent that comes from the instance is not the prefab's to remove.
        if (!base.object().hasParent()) std::erase(changes, Member{"parent", {}});
        patch.insert(patch.end(), changes.begin(), changes.end());
    } else {
        std::erase_if(set, [&](const Member& patch) { return patch.key == own; });
        set.push_back({own, {}});
    }
    eraseIfEmpty(set, own);
}

Object Expander::unplaced(Object member, const PrefabScope& scope) const {
    if (member.placement.parent == scope.carrier) member.placement.parent.clear();
    translate(member, -scope.offset);
    rewriteLinks(member, [&](std::string_view, std::string& id) {
        id = nameInPrefab(scope, id, member.id, &PrefabScope::linkInLevel);
    });
    rewriteCounters(
        member, [&](std::string& name) { name = nameInPrefab(scope, name, member.id, &PrefabScope::counterInLevel); });
    const FileSource& files = *prefabs_.source();
    rewritePaths(member, [&](FileKind, std::string& path) {
        path = files.relative(scope.folder, files.resolve(folder_, path));
    });
    return member;
}

}  // namespace ledge
