#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "fields/input.h"
#include "level/level.h"

namespace ledge {

class PrefabLibrary;

/// Reads a level's objects one by one, then checks what must hold between them: unique ids, sound links,
/// and no writing of a clock.
class ObjectList {
public:
    /// Faults go to `reading`. `expected` is a guess at the count.
    ObjectList(Reading& reading, std::size_t expected);

    /// Throws an `InputError` only once there are more than the limit.
    void read(const Value& value);

    /// Adds the members of the instances that have been read. Without this, links to members are taken on trust.
    void expandInstances(const PrefabLibrary& prefabs, const std::filesystem::path& folder);
    /// Lets any link name an object that is not in the list, as in a prefab.
    void allowOutsideLinks() { allowsOutsideLinks_ = true; }

    /// The valid objects, with no link left to one that is not.
    std::vector<Object> finish(const LevelSettings& settings) &&;

private:
    void checkIds();
    void checkLinks(std::size_t index);
    bool mayBeElsewhere(const std::string& id) const;
    void checkPulleys();
    void checkCounters(std::size_t index, const LevelSettings& settings);
    void report(std::size_t index, std::string_view field, const std::string& cause);
    void dropInvalid();

    Reading& reading_;
    std::vector<Object> objects_;
    std::vector<bool> unreadable_;
    std::vector<bool> invalid_;  // the unreadable, and those with a wrong id or link
    std::unordered_map<std::string_view, std::size_t> byId_;
    bool isExpanded_ = false;
    bool allowsOutsideLinks_ = false;
};

}  // namespace ledge
