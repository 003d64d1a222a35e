#include "analysis/problems/prefab_problems.h"

#include <algorithm>

#include "analysis/problems/field_problems.h"
#include "level/level_file.h"
#include "level/prefabs/prefab_library.h"
#include "sim/compile_body.h"

namespace ledge {
namespace {

/// As a level that holds its objects and their members, and has its clocks and unknown keys.
LevelReading inspectAsLevel(std::string_view text, const std::filesystem::path& file) {
    auto [prefab, errors] = inspectPrefab(text, file, PrefabLibrary());
    return {{{.clocks = prefab.clocks, .unknown = prefab.unknown}, std::move(prefab.objects)}, std::move(errors)};
}

}  // namespace

Problems findPrefabProblems(std::string_view text, const std::filesystem::path& file, const LevelImages& images) {
    const LevelReading reading = inspectAsLevel(text, file);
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
