#include "fields/json.h"
#include "level/hero_sprite.h"
#include "level/level_file.h"
#include "level/prefabs/members.h"
#include "level/shipment.h"
#include "level/tables.h"
#include "motion/motion_table.h"

namespace ledge {
namespace {

/// At the very edge of the coordinates a default may lie past their limit, and is then left out.
void fillDerivedDefaults(Object& object, const Rect& bounds) {
    Motion& motion = object.placement.motion;
    const Motion before = motion;
    fillDefaults(motion, mountOf(object, bounds));
    if (motion != before && !validate(object).empty()) motion = before;
}

}  // namespace

Level runtimeFormOf(const Level& level) {
    Level runtime = level;
    keepHeroInLevel(runtime.settings);
    runtime.settings.editor.clear();
    unpackInstances(runtime.objects);
    for (Object& object : runtime.objects) fillDerivedDefaults(object, runtime.settings.bounds);
    return runtime;
}

std::string formatRuntime(const Level& runtime) {
    return toJsonFile(toValue(runtime, Form::fullIn(runtime.settings.version)));
}

std::vector<std::string> exportRuntime(const Level& level, const std::filesystem::path& levelFolder,
                                       const std::filesystem::path& output, const Io& io) {
    Level runtime = runtimeFormOf(level);
    FolderTarget target(output.parent_path(), {output}, io);
    std::vector<std::string> warnings = Shipment(target).ship(runtime, levelFolder);
    io.writeFile(output, formatRuntime(runtime));
    target.keep();
    return warnings;
}

}  // namespace ledge
