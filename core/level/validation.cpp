#include <algorithm>

#include "fields/json.h"
#include "level/level_file.h"
#include "level/object_list.h"
#include "level/tables.h"
#include "level/versions.h"
#include "tiles/tilemap_fields.h"

// A level in memory is judged as it would be written, so that these rules cannot drift from the reader's.
namespace ledge {
namespace {

std::size_t nestingOf(const Value& value) {
    std::size_t deepest = 0;
    if (value.isList())
        for (const Value& item : value.items()) deepest = std::max(deepest, nestingOf(item));
    else if (value.isObject())
        for (const Member& member : value.members()) deepest = std::max(deepest, nestingOf(member.value));
    else
        return 0;
    return deepest + 1;
}

/// Free-form properties could take it past the limit.
void checkNesting(const Object& object, const Value& written, Reading& reading) {
    constexpr std::size_t aroundObject = 2;  // the file and its list of objects
    if (aroundObject + nestingOf(written) > limits::nesting)
        reading.errors.emplace_back(Place{.object = object.id, .field = "properties"},
                                    "nesting is deeper than the limit of " + std::to_string(limits::nesting));
}

/// Its cells may be too many to write out after each stroke.
void checkTerrain(const Object& object, const Value& written, Reading& reading) {
    if (object.tilemap() == nullptr) return;
    Reading own{.object = object.id};
    checkCells(*object.tilemap(), {written, own});
    reading.errors.insert(reading.errors.end(), own.errors.begin(), own.errors.end());
}

/// In an older file it would be taken for unknown keys.
template <typename T>
void checkVersion(const T& part, const std::string& id, Reading& reading) {
    if (reading.version >= newestLevelVersion) return;
    if (const int needed = versionNeeded(part); needed > reading.version)
        reading.errors.emplace_back(Place{.object = id}, needsVersion(needed));
}

}  // namespace

std::vector<InputError> validate(const Level& level) {
    Reading reading{.version = level.settings.version};
    checkVersion(level.settings, "", reading);
    LevelSettings settings;
    settingsTable().read(settings, {settingsTable().write(withHeroInline(level.settings), Form::brief), reading});

    ObjectList objects(reading, level.objects.size());
    try {
        for (const Object& object : level.objects) {
            const Value written = objectTable().write(object, Form::brief.withoutCells());
            checkTerrain(object, written, reading);
            checkNesting(object, written, reading);
            checkVersion(object, object.id, reading);
            objects.read(written);
        }
        std::move(objects).finish(level.settings);
    } catch (const InputError& tooMany) {
        reading.errors.push_back(tooMany);
    }
    return std::move(reading.errors);
}

std::vector<InputError> validate(const Object& object) {
    Reading reading{.object = object.id};
    Object again = object;
    raiseVersion(again);
    const Value written = objectTable().write(std::exchange(again, {}), Form::brief.withoutCells());
    objectTable().read(again, {written, reading});
    checkTerrain(object, written, reading);
    checkNesting(object, written, reading);
    return std::move(reading.errors);
}

std::optional<std::string> counterWriteFault(const LevelSettings& settings, const std::string& counter) {
    if (!settings.clocks.contains(counter)) return std::nullopt;
    return inQuotes(counter) + " is a clock, which no object may write";
}

}  // namespace ledge
