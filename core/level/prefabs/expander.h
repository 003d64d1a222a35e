#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "level/prefabs/members.h"
#include "level/prefabs/prefab_library.h"

namespace ledge {

struct PatchedObject;
struct PrefabScope;

/// How much some objects are. Counting stops soon after a limit is passed.
struct ExpandedSize {
    std::size_t objects = 0;
    std::size_t bytes = 0;  // if they were written out

    ExpandedSize& operator+=(const ExpandedSize& more);
    /// Why a level cannot hold that much; none if it can.
    std::optional<std::string> fault() const;
};

/// What one instance stands for.
struct Expansion {
    std::vector<Object> members = {};  // back to front
    ExpandedSize size = {};
    std::vector<std::string> unusedPatches = {};
    std::optional<InputError> error = {};  // it names the instance or the member; there are then no members

    /// Tells the instance's role what was found out.
    void noteIn(Object& instance) const;
};

/// Expands the instances of the levels in one folder. It keeps the prefabs and paths that it has looked up, so make a
/// new one when those may have changed.
class Expander {
public:
    Expander(const PrefabLibrary& prefabs, std::filesystem::path folder);

    /// One for each instance, in a level that already has `held`. It counts before it makes any object, so what is past
    /// a limit is refused quickly.
    std::vector<Expansion> expand(std::span<const Object* const> instances, ExpandedSize held = {});
    Expansion expand(const Object& instance);

    /// The file of each prefab that it has needed, missing ones too.
    std::vector<std::filesystem::path> files() const;

    /// Changes the instance's `set` so that its member of that id is `wanted`, or is removed if that is null. Only what
    /// differs from the prefab is patched. Throws an `InputError` if no patch can say it.
    void overrideMember(Object& instance, const std::string& id, const Object* wanted);

private:
    PrefabScope enter(const Object& instance);
    PrefabScope enter(const Object& instance, const PrefabScope* outer, std::vector<const Members*> patches);
    ExpandedSize measure(const PrefabScope& scope);
    ExpandedSize measureInner(const PrefabScope& scope, const PatchedObject& inner);
    void addMembers(const PrefabScope& scope, std::vector<Object>& members);
    Object placed(Object object, const PrefabScope& scope);
    Object unplaced(Object member, const PrefabScope& scope) const;
    /// `set` is the level's own part of the patches, and is not among those of `scope`.
    void overrideIn(const PrefabScope& scope, Members& set, const std::string& name, const Object* wanted);

    const PrefabLibrary& prefabs_;
    std::filesystem::path folder_;
    using Written = std::pair<std::string, std::string>;  // a folder, and a path as a file there has it
    std::map<Written, std::shared_ptr<const LoadedPrefab>> sources_;
    std::map<Written, std::string> paths_;  // as the level would have them
    /// An instance in a prefab, with the source and the patches that it ends up with.
    using Placing = std::tuple<const Object*, const LoadedPrefab*, std::vector<const Members*>>;
    std::map<Placing, ExpandedSize> sizes_;
};

}  // namespace ledge
