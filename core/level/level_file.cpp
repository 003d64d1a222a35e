#include "level/level_file.h"

#include <algorithm>

#include "fields/files.h"
#include "fields/json.h"
#include "level/file_header.h"
#include "level/object_list.h"
#include "level/tables.h"

namespace ledge {
namespace {

enum class Faults : bool { first, all };

LevelReading readLevel(std::string_view text, const std::filesystem::path& file, Faults wanted) {
    Reading ofObjects{file.string()};
    ObjectList objects(ofObjects, static_cast<std::size_t>(std::count(text.begin(), text.end(), '{')));
    const Value top = parseJson(text, ofObjects.file, "objects", [&](const Value& object) {
        if (wanted == Faults::all || ofObjects.errors.empty()) objects.read(object);
    });

    Reading reading{file.string()};
    requireFormat({top, reading}, levelFormat);
    Level level;
    settingsTable().read(level.settings, {top, reading});
    level.objects = std::move(objects).finish();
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

std::string formatLevel(const Level& level) { return toJsonFile(toValue(level, Form::brief)); }

}  // namespace ledge
