#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "level/prefabs/prefab_library.h"

namespace ledge {

/// One of a prefab's objects after an instance's patches.
struct PatchedObject {
    const Object* original = nullptr;  // null if a patch removes it
    std::optional<Object> changed = {};
    std::vector<const Members*> patches = {};  // for the objects of its own prefab, if it is an instance

    const Object& object() const { return changed ? *changed : *original; }
};

/// One instance while it is being expanded: what the names and places in its prefab mean in the level.
struct PrefabScope {
    const PrefabScope* outer = nullptr;  // that of the prefab which holds the instance; null in the level
    std::shared_ptr<const LoadedPrefab> source = {};
    std::filesystem::path folder = {};         // that the prefab's paths are relative to
    std::vector<const Members*> patches = {};  // each a `set`, from the instance's own outwards
    std::string id = {};                       // of the instance, in the level
    Vec2 offset = {};
    std::string carrier = {};  // the id of the nearest instance that `carriesMembers`; empty for none
    Condition when = {};       // of the instance and those round it

    const std::vector<Object>& objects() const { return source->prefab.objects; }

    /// Throws an `InputError` if the patches leave no valid object.
    PatchedObject patched(const Object& object) const;
    /// Whether it is no instance, and no patch removes it or changes its type.
    bool staysOneObject(const Object& object) const;
    /// The ids that the patches have and the prefab lacks.
    std::vector<std::string> unusedPatches() const;

    /// The id of the prefab's own instance that would have a member of that id; empty if there is none.
    std::string innerInstanceOf(const std::string& name) const;
    /// Whether a link to that name means one of this instance's members.
    bool holds(const std::string& name) const;
    /// Whether it means one of the carrier's members.
    bool isCarried(const std::string& name) const;

    // What a name in the prefab is in the level.
    std::string linkInLevel(const std::string& name) const;
    std::string counterInLevel(const std::string& name) const;
};

}  // namespace ledge
