#include "analysis/problems/prefab_problems.h"

#include <algorithm>

#include "analysis/problems/field_problems.h"
#include "fields/file_header.h"
#include "fields/json.h"
#include "fields/table.h"
#include "level/level_file.h"
#include "level/object_list.h"
#include "level/prefabs/prefab_library.h"
#include "sim/compile_body.h"

namespace ledge {
namespace {

/// As a level that holds its objects and their members, and has its clocks and unknown keys.
LevelReading inspectPrefab(std::string_view text, const std::filesystem::path& file) {
    Reading ofObjects{file.string()};
    ObjectList objects(ofObjects, 0);
    const Value top = parseJson(text, ofObjects.file, "objects",
                                [&](const Value& object, const Members& /*before*/) { objects.read(object); });
    Reading reading{file.string()};
    requireFormat({top, reading}, prefabFormat, newestPrefabVersion);
    Prefab prefab;
    prefabTable().read(prefab, {top, reading});

    Level level{{.clocks = prefab.clocks, .unknown = prefab.unknown}};
    objects.allowOutsideLinks();
    objects.expandInstances(PrefabLibrary(), file.parent_path());
    level.objects = std::move(objects).finish(level.settings);
    reading.errors.insert(reading.errors.end(), ofObjects.errors.begin(), ofObjects.errors.end());
    return {std::move(level), std::move(reading.errors)};
}

}  // namespace

Problems findPrefabProblems(std::string_view text, const std::filesystem::path& file, const LevelImages& images) {
    const LevelReading reading = inspectPrefab(text, file);
    Problems problems = FieldProblems(reading.level).inAnyLevel();
    for (const InputError& error : reading.errors) problems.push_back(invalidField(error));

    ImageFinder finder(images);
    for (const Object& object : reading.level.objects) {
        const sim::Body body = sim::compileBody(object, 0, reading.level.settings.bounds);
        if (std::optional<Problem> problem = finder.check(object.look.image, object.id, body.box))
            problems.push_back(std::move(*problem));
        if (std::optional<Problem> problem = finder.checkSprite(body)) problems.push_back(std::move(*problem));
        for (Problem& problem : finder.checkTerrain(body)) problems.push_back(std::move(problem));
    }
    std::ranges::stable_sort(problems, {}, &Problem::code);
    return problems;
}

}  // namespace ledge
