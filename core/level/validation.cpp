#include <algorithm>

#include "level/level_file.h"
#include "level/object_list.h"
#include "level/tables.h"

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

void findUnknownKeys(const Layouts& layouts, const Input& input, std::vector<Place>& places) {
    if (input.value().isList()) {
        for (std::size_t i = 0; i < input.items().size(); ++i) findUnknownKeys(layouts, input.item(i), places);
        return;
    }
    const Layout& layout = *layouts[chooseLayout(layouts, input)];
    for (const Member& member : input.members()) {
        if (member.key == "$schema") continue;  // tells a text editor where the JSON Schema is
        const Input inner(member.value, input, member.key);
        const Key* key = layout.find(member.key);
        if (!key)
            places.push_back(inner.place());
        else if (!key->layouts.empty())
            findUnknownKeys(key->layouts, inner, places);
    }
}

}  // namespace

std::vector<InputError> validate(const Level& level) {
    Reading reading;
    LevelSettings settings;
    settingsTable().read(settings, {settingsTable().write(withHeroInline(level.settings), Form::brief), reading});

    ObjectList objects(reading, level.objects.size());
    try {
        for (const Object& object : level.objects) {
            const Value written = objectTable().write(object, Form::brief);
            checkNesting(object, written, reading);
            objects.read(written);
        }
        std::move(objects).finish();
    } catch (const InputError& tooMany) {
        reading.errors.push_back(tooMany);
    }
    return std::move(reading.errors);
}

std::vector<InputError> validate(const Object& object) {
    Reading reading{.object = object.id};
    const Value written = objectTable().write(object, Form::brief);
    Object again;
    objectTable().read(again, {written, reading});
    checkNesting(object, written, reading);
    return std::move(reading.errors);
}

std::vector<Place> unknownKeys(const Level& level) {
    std::vector<Place> places;
    Reading reading;
    const Value top = settingsTable().write(withHeroInline(level.settings), Form::brief);
    findUnknownKeys(settingsTable().layouts, {top, reading}, places);
    for (const Object& object : level.objects) {
        reading.object = object.id;
        findUnknownKeys(objectTable().layouts, {objectTable().write(object, Form::brief), reading}, places);
    }
    return places;
}

}  // namespace ledge
