#include "level/level_file.h"

#include <algorithm>
#include <optional>

#include "fields/bundle.h"
#include "fields/file_header.h"
#include "fields/files.h"
#include "fields/json.h"
#include "level/object_list.h"
#include "level/prefabs/prefab_library.h"
#include "level/tables.h"

namespace ledge {
namespace {

enum class Faults : bool { first, all };

std::optional<int> versionIn(const Members& top) {
    const auto version = std::ranges::find(top, "version", &Member::key);
    for (int known = 1; version != top.end() && known <= newestLevelVersion; ++known)
        if (version->value == Value(known)) return known;
    return std::nullopt;
}

/// Objects are read as they are parsed. If they come before the `version`, they are read as `assumed`, and then again
/// if that was wrong. With no `prefabs`, instances are not expanded.
LevelReading readLevel(std::string_view text, const std::filesystem::path& file, const FileSource& files,
                       const PrefabLibrary* prefabs, Faults wanted, int assumed = newestLevelVersion) {
    if (isBundle(text))
        throw InputError(
            {file.string()},
            "is a bundle, which can only be played; use the level or the project that it was exported from");
    Reading ofObjects{file.string()};
    ObjectList objects(ofObjects, static_cast<std::size_t>(std::count(text.begin(), text.end(), '{')));
    const Value top = parseJson(text, ofObjects.file, "objects", [&](const Value& object, const Members& before) {
        if (ofObjects.version == anyVersion) ofObjects.version = versionIn(before).value_or(assumed);
        if (wanted == Faults::all || ofObjects.errors.empty()) objects.read(object);
    });

    Reading reading{.file = file.string(), .files = &files};
    requireFormat({top, reading}, levelFormat, newestLevelVersion);
    reading.version = versionIn(top.members()).value_or(assumed);
    if (ofObjects.version != anyVersion && ofObjects.version != reading.version)
        return readLevel(text, file, files, prefabs, wanted, reading.version);

    Level level;
    settingsTable().read(level.settings, {top, reading});
    if (prefabs != nullptr) objects.expandInstances(*prefabs, file.parent_path());
    level.objects = std::move(objects).finish(level.settings);
    reading.errors.insert(reading.errors.end(), ofObjects.errors.begin(), ofObjects.errors.end());
    return {std::move(level), std::move(reading.errors)};
}

Level soundLevel(LevelReading reading) {
    if (!reading.errors.empty()) throw InputError(reading.errors.front());
    return std::move(reading.level);
}

}  // namespace

LevelReading inspectLevel(std::string_view text, const std::filesystem::path& file) {
    const PrefabLibrary prefabs;
    return readLevel(text, file, *prefabs.source(), &prefabs, Faults::all);
}

Level parseLevel(std::string_view text, const std::filesystem::path& file) {
    return parseLevel(text, file, PrefabLibrary());
}

Level parseLevel(std::string_view text, const std::filesystem::path& file, const PrefabLibrary& prefabs) {
    return soundLevel(readLevel(text, file, *prefabs.source(), &prefabs, Faults::first));
}

Level parseUnexpandedLevel(std::string_view text, const std::filesystem::path& file) {
    return soundLevel(readLevel(text, file, *diskFiles(), nullptr, Faults::first));
}

Level loadLevel(const std::filesystem::path& file) { return parseLevel(readTextFile(file), file); }

std::string formatLevel(const Level& level) { return formatFileOfObjects(toValue(level, Form::brief)); }

}  // namespace ledge
