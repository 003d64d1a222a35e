#pragma once

#include <map>
#include <memory>
#include <set>

#include "editor/document/object_store.h"
#include "level/prefabs/expander.h"

namespace ledge {

/// The ids of the objects that a change has touched, each with whether it existed before.
using Touched = std::map<std::string, bool>;

/// Keeps the members of a document's instances in its store, as their prefabs now have them.
class Instances {
public:
    Instances(std::shared_ptr<PrefabLibrary> prefabs, const std::filesystem::path& folder);

    const std::shared_ptr<PrefabLibrary>& prefabs() const { return prefabs_; }
    const std::filesystem::path& folder() const { return folder_; }
    /// Forgets the prefabs and paths that were looked up. The members stay until they are expanded again.
    void startOver(const std::filesystem::path& folder);

    Ids all() const;
    Ids broken() const;
    const Ids& membersOf(const std::string& instance) const;

    /// Gives each of those ids the members that it should have: none unless it is one of the level's own instances.
    void expand(const Ids& ids, ObjectStore& store, Touched& touched);
    /// What the instance would stand for in place of the object of its id.
    Expansion preview(const Object& instance, const ObjectStore& store) const;

    /// Takes the members out of the patch, and changes their instances' `set` to match. Throws an `InputError` if that
    /// cannot be done.
    void turnIntoOverrides(Patch& patch, const ObjectStore& store) const;

    std::vector<InputError> faults() const;

private:
    struct Expanded {
        Ids members = {};
        ExpandedSize size = {};
        std::optional<InputError> error = {};
    };

    ExpandedSize sizeWithout(const Ids& ids, const ObjectStore& store) const;
    void replaceMembers(const std::string& id, Expansion expansion, ObjectStore& store, Touched& touched);

    std::shared_ptr<PrefabLibrary> prefabs_;
    std::filesystem::path folder_;
    std::unique_ptr<Expander> expander_;
    std::map<std::string, Expanded> expanded_;
    std::set<std::string> broken_;
    ExpandedSize total_;
};

}  // namespace ledge
