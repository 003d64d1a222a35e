#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <utility>

#include "fields/file_source.h"
#include "fields/input_error.h"
#include "level/prefabs/prefab.h"

namespace ledge {

/// The sources of the ready-made prefabs, such as ":spring".
std::vector<std::string> builtInPrefabs();
inline bool isBuiltInPrefab(std::string_view source) { return source.starts_with(':'); }

/// The one name of the prefab that a file in `folder` means by `source`: a whole path with no links, or the source of a
/// built-in one.
std::filesystem::path prefabFileOf(const std::filesystem::path& folder, const std::string& source,
                                   const FileSource& files = *diskFiles());

struct LoadedPrefab {
    std::filesystem::path file;
    Prefab prefab = {};
    std::optional<InputError> error = {};  // why it could not be read; it then has no objects
    std::unordered_map<std::string, std::size_t> placeOfId = {};
    std::vector<std::size_t> bytes = {};  // that each object takes in a file
};

/// Prefabs by `prefabFileOf`, each read when first asked for. Any thread may use it.
class PrefabLibrary {
public:
    PrefabLibrary() : PrefabLibrary(diskFiles()) {}
    explicit PrefabLibrary(SharedFiles source) : source_(std::move(source)) {}

    const SharedFiles& source() const { return source_; }

    /// Never null.
    std::shared_ptr<const LoadedPrefab> find(const std::filesystem::path& file) const;
    /// The files that have been asked for, whether or not they exist.
    std::vector<std::filesystem::path> files() const;

    // Each of these says whether any prefab is now another.

    /// Reads the files again, except those that were `put`.
    bool refresh();
    /// Uses this in place of what the file holds, as while it is being edited.
    bool put(const std::filesystem::path& file, Prefab prefab);
    /// Goes back to what the file holds.
    bool revert(const std::filesystem::path& file);

private:
    struct Entry {
        std::shared_ptr<const LoadedPrefab> loaded;
        bool wasPut = false;
    };

    bool replace(Entry entry);

    SharedFiles source_;
    mutable std::mutex mutex_;
    mutable std::map<std::filesystem::path, Entry> entries_;
};

}  // namespace ledge
