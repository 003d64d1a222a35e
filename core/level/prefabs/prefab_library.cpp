#include "level/prefabs/prefab_library.h"

#include <algorithm>
#include <array>

#include "fields/json.h"
#include "level/tables.h"

namespace ledge {
namespace {

struct EmbeddedPrefab {
    std::string_view source;
    std::string_view text;
};

constexpr auto embeddedPrefabs = std::to_array<EmbeddedPrefab>({
#include "built_in_prefabs.inc"
});

std::string textOfPrefab(const std::filesystem::path& file, const FileSource& files) {
    if (!isBuiltInPrefab(file.string())) return files.readText(file);
    const auto found = std::ranges::find(embeddedPrefabs, file.string(), &EmbeddedPrefab::source);
    if (found == embeddedPrefabs.end()) throw InputError({file.string()}, "is not among the built-in prefabs");
    return std::string(found->text);
}

std::shared_ptr<const LoadedPrefab> indexed(const std::filesystem::path& file, Prefab prefab) {
    LoadedPrefab loaded{file, std::move(prefab)};
    std::erase_if(loaded.prefab.objects, [](const Object& object) { return object.isMember(); });
    for (const Object& object : loaded.prefab.objects) {
        loaded.placeOfId.emplace(object.id, loaded.bytes.size());
        loaded.bytes.push_back(toJson(objectTable().write(object, Form::brief)).size());
    }
    return std::make_shared<const LoadedPrefab>(std::move(loaded));
}

std::shared_ptr<const LoadedPrefab> readPrefab(const std::filesystem::path& file, const FileSource& files) {
    try {
        return indexed(file, parsePrefab(textOfPrefab(file, files), file));
    } catch (const InputError& error) {
        return std::make_shared<const LoadedPrefab>(LoadedPrefab{.file = file, .error = error});
    }
}

std::string_view errorOf(const LoadedPrefab& loaded) { return loaded.error ? loaded.error->what() : ""; }

}  // namespace

std::vector<std::string> builtInPrefabs() {
    std::vector<std::string> sources;
    sources.reserve(embeddedPrefabs.size());
    for (const EmbeddedPrefab& embedded : embeddedPrefabs) sources.emplace_back(embedded.source);
    return sources;
}

std::filesystem::path prefabFileOf(const std::filesystem::path& folder, const std::string& source,
                                   const FileSource& files) {
    return isBuiltInPrefab(source) ? std::filesystem::path(source) : files.real(files.resolve(folder, source));
}

std::shared_ptr<const LoadedPrefab> PrefabLibrary::find(const std::filesystem::path& file) const {
    const std::scoped_lock lock(mutex_);
    Entry& entry = entries_[file];
    if (!entry.loaded) entry.loaded = readPrefab(file, *source_);
    return entry.loaded;
}

std::vector<std::filesystem::path> PrefabLibrary::files() const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::filesystem::path> files;
    for (const auto& [file, entry] : entries_)
        if (!isBuiltInPrefab(file.string())) files.push_back(file);
    return files;
}

bool PrefabLibrary::refresh() {
    const std::scoped_lock lock(mutex_);
    bool changed = false;
    for (const auto& [file, entry] : entries_)
        if (!entry.wasPut && !isBuiltInPrefab(file.string()))
            changed = replace({readPrefab(file, *source_)}) || changed;
    return changed;
}

bool PrefabLibrary::put(const std::filesystem::path& file, Prefab prefab) {
    const std::scoped_lock lock(mutex_);
    return replace({indexed(file, std::move(prefab)), true});
}

bool PrefabLibrary::revert(const std::filesystem::path& file) {
    const std::scoped_lock lock(mutex_);
    return replace({readPrefab(file, *source_)});
}

bool PrefabLibrary::replace(Entry entry) {
    Entry& held = entries_[entry.loaded->file];
    held.wasPut = entry.wasPut;
    if (held.loaded && held.loaded->prefab == entry.loaded->prefab && errorOf(*held.loaded) == errorOf(*entry.loaded))
        return false;
    held.loaded = std::move(entry.loaded);
    return true;
}

}  // namespace ledge
