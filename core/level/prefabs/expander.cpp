#include "level/prefabs/expander.h"

#include <set>

#include "fields/json.h"
#include "level/level_file.h"
#include "level/links.h"
#include "level/prefabs/scope.h"

namespace ledge {
namespace {

[[noreturn]] void refuseSource(const PrefabScope& scope, const std::string& cause) {
    throw InputError({.object = scope.id, .field = "source"}, cause);
}

void checkSource(const PrefabScope& scope) {
    if (scope.source->error) refuseSource(scope, scope.source->error->what());
    std::string line = scope.source->file.filename().string();
    std::size_t depth = 1;
    for (const PrefabScope* outer = scope.outer; outer != nullptr; outer = outer->outer) {
        line.insert(0, outer->source->file.filename().string() + ", ");
        if (outer->source == scope.source) refuseSource(scope, "these prefabs hold each other in a ring: " + line);
        if (++depth > limits::nesting)
            refuseSource(scope, "prefabs are nested deeper than the limit of " + toText(limits::nesting));
    }
}

/// Makes the condition ask for that too.
void alsoRequire(Condition& condition, const std::string& counter, Requirement wanted, const std::string& owner) {
    const auto leastOf = [](Requirement requirement) {  // 0 stands for exactly 0
        return std::visit([](auto value) { return static_cast<int>(value); }, requirement);
    };
    Requirement& held = condition.requirements.try_emplace(counter, wanted).first->second;
    if ((leastOf(held) == 0) != (leastOf(wanted) == 0))
        condition.requirements[owner + "/.never"] = true;  // one entry cannot ask for both 0 and more
    else if (leastOf(wanted) > leastOf(held))
        held = wanted;
}

/// Gives the member the motion, parent and condition of the instances round it.
void attachToCarrier(Object& member, const PrefabScope& scope, bool isParentCarried) {
    if (scope.carrier.empty()) return;
    if (member.can().isLoose)
        throw InputError({.object = member.id},
                         "is a prop, so " + inQuotes(scope.carrier) + " cannot have a motion, a parent or a condition");
    if (!member.hasParent())
        member.placement.parent = scope.carrier;
    else if (!isParentCarried)  // it cannot have two parents
        for (const auto& [counter, wanted] : scope.when.requirements)
            alsoRequire(member.when, counter, wanted, member.id);
}

/// It was valid where the prefab had it.
void checkCoordinates(const Object& member) {
    const Rect box = boundsOf(member);
    if (std::max({-box.left, -box.top, box.left + box.width, box.top + box.height}) <= limits::coordinate) return;
    if (const std::vector<InputError> errors = validate(member); !errors.empty()) throw InputError(errors.front());
}

/// Does nothing once there is an error.
void attempt(Expansion& expansion, FunctionRef<void()> step) {
    try {
        if (!expansion.error) step();
    } catch (const InputError& error) {
        expansion = {.error = error};
    }
}

void checkSize(const Object& instance, const ExpandedSize& size) {
    if (const auto fault = size.fault())
        throw InputError({.object = instance.id, .field = "source"},
                         "with " + inQuotes(instance.instance()->source) + " written out, " + *fault);
}

}  // namespace

ExpandedSize& ExpandedSize::operator+=(const ExpandedSize& more) {
    objects += more.objects;
    bytes += more.bytes;
    return *this;
}

std::optional<std::string> ExpandedSize::fault() const {
    if (objects > limits::objects)
        return "the level has more than the limit of " + toText(limits::objects) + " objects";
    if (bytes > limits::fileBytes)
        return "the level is larger than the limit of " + toText(limits::fileMegabytes) + " MB";
    return std::nullopt;
}

void Expansion::noteIn(Object& instance) const {
    instance.instance()->fault = error ? error->what() : "";
    instance.instance()->unusedPatches = unusedPatches;
}

Expander::Expander(const PrefabLibrary& prefabs, std::filesystem::path folder)
    : prefabs_(prefabs), folder_(std::move(folder)) {}

std::vector<Expansion> Expander::expand(std::span<const Object* const> instances, ExpandedSize held) {
    sizes_.clear();  // its keys point into the instances of the last call
    std::vector<Expansion> expansions(instances.size());
    for (std::size_t i = 0; i < instances.size() && !held.fault(); ++i) {
        attempt(expansions[i], [&] {
            expansions[i].size = measure(enter(*instances[i]));
            checkSize(*instances[i], expansions[i].size);  // one that is too large by itself does not stop the rest
            held += expansions[i].size;
        });
    }
    for (std::size_t i = 0; i < instances.size(); ++i) {
        attempt(expansions[i], [&] {
            checkSize(*instances[i], held);
            const PrefabScope scope = enter(*instances[i]);
            expansions[i].unusedPatches = scope.unusedPatches();
            expansions[i].members.reserve(expansions[i].size.objects);
            addMembers(scope, expansions[i].members);
            for (Object& member : expansions[i].members) member.memberOf = scope.id;
        });
    }
    return expansions;
}

Expansion Expander::expand(const Object& instance) { return std::move(expand(std::array{&instance}).front()); }

std::vector<std::filesystem::path> Expander::files() const {
    std::set<std::filesystem::path> files;
    for (const auto& [written, loaded] : sources_)
        if (!isBuiltInPrefab(written.second)) files.insert(loaded->file);
    return {files.begin(), files.end()};
}

PrefabScope Expander::enter(const Object& instance) { return enter(instance, nullptr, {&instance.instance()->set}); }

PrefabScope Expander::enter(const Object& instance, const PrefabScope* outer, std::vector<const Members*> patches) {
    const std::string& source = instance.instance()->source;
    const std::filesystem::path& folder = outer != nullptr ? outer->folder : folder_;
    std::shared_ptr<const LoadedPrefab>& loaded = sources_[{folder.string(), source}];
    if (!loaded) loaded = prefabs_.find(prefabFileOf(folder, source, *prefabs_.source()));

    PrefabScope scope{.outer = outer,
                      .source = loaded,
                      .folder = isBuiltInPrefab(source) ? folder : loaded->file.parent_path(),
                      .patches = std::move(patches),
                      .id = instance.id,
                      .offset = anchorOf(instance.shape),
                      .when = instance.when};
    if (outer != nullptr) {
        scope.id = outer->id + '/' + instance.id;
        scope.offset += outer->offset;
        scope.carrier = outer->carrier;
        scope.when = outer->when;
        for (const auto& [counter, wanted] : instance.when.requirements)
            alsoRequire(scope.when, outer->counterInLevel(counter), wanted, scope.id);
    }
    if (carriesMembers(instance)) scope.carrier = scope.id;
    checkSource(scope);
    return scope;
}

ExpandedSize Expander::measure(const PrefabScope& scope) {
    ExpandedSize size;
    for (std::size_t i = 0; i < scope.objects().size() && !size.fault(); ++i) {
        const Object& object = scope.objects()[i];
        // Patching reads the whole object again, and that may be a large terrain.
        const PatchedObject patched = scope.staysOneObject(object) ? PatchedObject{&object} : scope.patched(object);
        if (patched.original == nullptr) continue;
        size += {1, scope.source->bytes[i]};
        if (patched.object().instance() != nullptr) size += measureInner(scope, patched);
    }
    const std::size_t ownName = scope.id.size() - (scope.outer != nullptr ? scope.outer->id.size() : 0);
    size.bytes += size.objects * ownName;  // which each id gains
    return size;
}

ExpandedSize Expander::measureInner(const PrefabScope& scope, const PatchedObject& inner) {
    const PrefabScope within = enter(inner.object(), &scope, inner.patches);
    const Placing placing{inner.original, within.source.get(), within.patches};
    if (const auto known = sizes_.find(placing); known != sizes_.end()) return known->second;
    const ExpandedSize size = measure(within);
    sizes_.emplace(placing, size);
    return size;
}

void Expander::addMembers(const PrefabScope& scope, std::vector<Object>& members) {
    for (const Object& object : scope.objects()) {
        const PatchedObject patched = scope.patched(object);
        if (patched.original == nullptr) continue;
        members.push_back(placed(patched.object(), scope));
        checkCoordinates(members.back());
        if (patched.object().instance() == nullptr) continue;
        const PrefabScope inner = enter(patched.object(), &scope, patched.patches);
        members.back().instance()->unusedPatches = inner.unusedPatches();
        addMembers(inner, members);
    }
}

Object Expander::placed(Object object, const PrefabScope& scope) {
    const bool isParentCarried = object.hasParent() && scope.isCarried(object.placement.parent);
    translate(object, scope.offset);
    rewriteLinks(object, [&](std::string_view, std::string& id) { id = scope.linkInLevel(id); });
    rewriteCounters(object, [&](std::string& name) { name = scope.counterInLevel(name); });
    const FileSource& files = *prefabs_.source();
    rewritePaths(object, [&](FileKind, std::string& path) {
        const auto [entry, isNew] = paths_.try_emplace({scope.folder.string(), path});
        if (isNew) entry->second = files.relative(folder_, files.resolve(scope.folder, path));
        path = entry->second;
    });
    object.id.insert(0, scope.id + '/');
    attachToCarrier(object, scope, isParentCarried);
    return object;
}

}  // namespace ledge
