#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "fields/input_error.h"
#include "level/object.h"

namespace ledge {

class PrefabLibrary;

constexpr std::string_view prefabFormat = "ledge-prefab";
constexpr std::string_view prefabSuffix = ".prefab.json";
constexpr int newestPrefabVersion = 1;

/// The content of a prefab file. Its paths are relative to that file, and a link may name an object that it lacks.
struct Prefab {
    std::string name = {};
    std::map<std::string, CounterClock> clocks = {};  // that the editor gives to a level in which it is placed
    std::vector<Object> objects = {};                 // back to front, without the members of its own instances
    int version = newestPrefabVersion;
    Members properties = {};
    Members editor = {};
    Members unknown = {};

    friend bool operator==(const Prefab&, const Prefab&) = default;
};

const Table<Prefab>& prefabTable();

/// Throws an `InputError` for the first fault. `file` only names it.
Prefab parsePrefab(std::string_view text, const std::filesystem::path& file);

/// A prefab as far as it could be read, and all that is wrong with it.
struct PrefabReading {
    Prefab prefab;  // without its invalid objects
    std::vector<InputError> errors;
};

/// Also adds the members of its own instances. Throws an `InputError` only if the text is no prefab at all.
PrefabReading inspectPrefab(std::string_view text, const std::filesystem::path& file, const PrefabLibrary& prefabs);

/// The canonical form. It leaves out members.
std::string formatPrefab(const Prefab& prefab);

}  // namespace ledge
