#include "level/prefabs/prefab.h"

#include "fields/compose.h"
#include "fields/file_header.h"
#include "fields/json.h"
#include "level/object_list.h"
#include "level/tables.h"

namespace ledge {
namespace {

/// With no `prefabs` it adds no members, and reads no object after the first that has a fault.
PrefabReading readPrefab(std::string_view text, const std::filesystem::path& file, const PrefabLibrary* prefabs) {
    Reading ofObjects{file.string()};
    ObjectList objects(ofObjects, 0);
    const Value top = parseJson(text, ofObjects.file, "objects", [&](const Value& object, const Members&) {
        if (prefabs != nullptr || ofObjects.errors.empty()) objects.read(object);
    });
    Reading reading{file.string()};
    requireFormat({top, reading}, prefabFormat, newestPrefabVersion);
    Prefab prefab;
    prefabTable().read(prefab, {top, reading});

    objects.allowOutsideLinks();
    if (prefabs != nullptr) objects.expandInstances(*prefabs, file.parent_path());
    prefab.objects = std::move(objects).finish({.clocks = prefab.clocks});
    reading.errors.insert(reading.errors.end(), ofObjects.errors.begin(), ofObjects.errors.end());
    return {std::move(prefab), std::move(reading.errors)};
}

}  // namespace

const Table<Prefab>& prefabTable() {
    static const Table<Prefab> table = makeTable<Prefab>(
        prefabFormat, "A prefab file.",
        {
            tag<Prefab>("format"),
            field(&Prefab::version, "version", as::whole("", {1, newestPrefabVersion}), "The version of the format.")
                .required(),
            field(&Prefab::name, "name", as::text, "What the editor calls it.").whenAbsent("that of its file"),
            namedField(&Prefab::clocks, "clocks", clockTable(),
                       "The editor adds these to a level that it is placed in."),
            objectsField<Prefab>().required(),
            field(&Prefab::properties, "properties", as::freeForm, "Anything that the game wants to know."),
            field(&Prefab::editor, "editor", as::freeForm, "What only the editor needs."),
        });
    return table;
}

Prefab parsePrefab(std::string_view text, const std::filesystem::path& file) {
    PrefabReading reading = readPrefab(text, file, nullptr);
    if (!reading.errors.empty()) throw InputError(reading.errors.front());
    return std::move(reading.prefab);
}

PrefabReading inspectPrefab(std::string_view text, const std::filesystem::path& file, const PrefabLibrary& prefabs) {
    return readPrefab(text, file, &prefabs);
}

std::string formatPrefab(const Prefab& prefab) {
    Value file = prefabTable().write(prefab, Form::brief);
    writeObjects(prefab.objects, Form::brief, file);
    return formatFileOfObjects(file);
}

}  // namespace ledge
