#include "editor/panels/form/goal_lists.h"

#include "editor/workbench/workspace.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QStringList destinationsOf(Workbench& workbench) {
    QStringList names;
    if (const auto* project = workbench.workspace().projectOutline().source())
        for (const std::string& level : project->destinationsFrom(workbench.levelFile()))
            names.append(toQString(level));
    return names;
}

QStringList arrivalsOf(Workbench& workbench, const std::string& to) {
    QStringList names;
    if (auto* project = workbench.workspace().projectOutline().source())
        for (const std::string& id : project->arrivalsFrom(workbench.levelFile(), to)) names.append(toQString(id));
    return names;
}

}  // namespace

NameList goalListFor(std::string_view field, const Object& object, Workbench& workbench) {
    const auto* goal = std::get_if<Goal>(&object.role);
    if (goal && field == "to") return {.all = [&workbench] { return destinationsOf(workbench); }};
    if (goal && field == "arrive") return {.all = [&workbench, to = goal->to] { return arrivalsOf(workbench, to); }};
    return {};
}

}  // namespace ledge
