#include "player/game_files.h"

#include <algorithm>

#include "fields/files.h"
#include "geometry/hasher.h"
#include "level/level_file.h"
#include "level/named_files.h"
#include "level/prefabs/prefab_library.h"
#include "level/projects/document_kind.h"

namespace ledge {
namespace {

std::optional<std::filesystem::file_time_type> writeTimeOf(const std::filesystem::path& file) {
    std::error_code missing;
    const auto written = std::filesystem::last_write_time(file, missing);
    return missing ? std::nullopt : std::optional(written);
}

}  // namespace

sim::Game GameFiles::read() {
    needed_.insert(file_);
    const std::string text = readTextFile(file_);
    if (documentKindOf(text) == DocumentKind::project) {
        const LevelList levels(parseProject(text, file_), file_);
        for (std::size_t level = 0; level < levels.size(); ++level) needed_.insert(levels.fileOf(level));
    }
    const PrefabLibrary prefabs;
    return sim::parseGame(text, file_, [&](std::string_view levelText, const std::filesystem::path& levelFile) {
        return worldOf(levelText, levelFile, prefabs);
    });
}

sim::World GameFiles::worldOf(std::string_view text, const std::filesystem::path& file, const PrefabLibrary& prefabs) {
    const std::uint64_t textHash = Hasher().add(text).result();
    const auto isUnchanged = [](const auto& entry) { return writeTimeOf(entry.first) == entry.second; };
    if (const auto known = compiled_.find(file); known != compiled_.end())
        if (known->second.textHash == textHash && std::ranges::all_of(known->second.named, isUnchanged))
            return known->second.world;

    Level level;
    try {
        level = parseLevel(text, file, prefabs);
    } catch (const InputError&) {
        // The cure may be in a file that only the broken level names.
        for (const std::filesystem::path& prefab : prefabs.files()) needed_.insert(prefab);
        for (const std::filesystem::path& named : filesNamedBy(inspectLevel(text, file).level, file.parent_path()))
            needed_.insert(named);
        throw;
    }
    WriteTimes named;
    for (const std::filesystem::path& each : filesNamedBy(level, file.parent_path())) {
        needed_.insert(each);
        named[each] = writeTimeOf(each);
    }
    return compiled_.insert_or_assign(file, Compiled{textHash, std::move(named), sim::World(level)})
        .first->second.world;
}

}  // namespace ledge
