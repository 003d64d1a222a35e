#include "level/level_file.h"

#include <algorithm>
#include <optional>

#include "fields/file_header.h"
#include "fields/files.h"
#include "fields/json.h"
#include "level/object_list.h"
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
/// if that was wrong.
LevelReading readLevel(std::string_view text, const std::filesystem::path& file, Faults wanted,
                       int assumed = newestLevelVersion) {
    Reading ofObjects{file.string()};
    ObjectList objects(ofObjects, static_cast<std::size_t>(std::count(text.begin(), text.end(), '{')));
    const Value top = parseJson(text, ofObjects.file, "objects", [&](const Value& object, const Members& before) {
        if (ofObjects.version == anyVersion) ofObjects.version = versionIn(before).value_or(assumed);
        if (wanted == Faults::all || ofObjects.errors.empty()) objects.read(object);
    });

    Reading reading{file.string()};
    requireFormat({top, reading}, levelFormat, newestLevelVersion);
    reading.version = versionIn(top.members()).value_or(assumed);
    if (ofObjects.version != anyVersion && ofObjects.version != reading.version)
        return readLevel(text, file, wanted, reading.version);

    Level level;
    settingsTable().read(level.settings, {top, reading});
    level.objects = std::move(objects).finish(level.settings);
    reading.errors.insert(reading.errors.end(), ofObjects.errors.begin(), ofObjects.errors.end());
    return {std::move(level), std::move(reading.errors)};
}

}  // namespace

LevelReading inspectLevel(std::string_view text, const std::filesystem::path& file) {
    return readLevel(text, file, Faults::all);
}

Level parseLevel(std::string_view text, const std::filesystem::path& file) {
    LevelReading reading = readLevel(text, file, Faults::first);
    if (!reading.errors.empty()) throw InputError(reading.errors.front());
    return std::move(reading.level);
}

Level loadLevel(const std::filesystem::path& file) { return parseLevel(readTextFile(file), file); }

std::string formatLevel(const Level& level) {
    // With a line for each row, a stroke changes only the lines that it touches.
    return toJsonFile(toValue(level, Form::brief), [](const Value& object, const Member& list) {
        const Value* type = list.key == "rows" ? object.find("type") : nullptr;
        return type != nullptr && type->isText() && type->text() == Terrain::info.name;
    });
}

}  // namespace ledge
