#include "editor/tools/tool_list.h"

#include "editor/canvas/object_icons.h"
#include "editor/tools/motion_specs.h"
#include "editor/tools/node_tool.h"
#include "editor/tools/role_specs.h"
#include "editor/tools/spawn_tool.h"
#include "editor/tools/switch_tool.h"
#include "view/paint/figures/role_figure.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

ToolEntry entryFor(const Role& role) {
    const auto make = [role](EditContext& context) -> std::unique_ptr<Tool> {
        if (std::holds_alternative<Switch>(role))
            return std::make_unique<SwitchTool>(context, tool_specs::forRole(role));
        return std::make_unique<PlaceTool>(context, tool_specs::forRole(role));
    };
    return {toQString(infoOf(role).name), figureOf(role).label, figureOf(role).key, make, roleIcon(role)};
}

}  // namespace

std::vector<std::vector<ToolEntry>> toolList() {
    const std::vector<ToolEntry> editing{
        {"select", QObject::tr("Select"), Qt::Key_S, makeTool<SelectTool>},
        {"nodes", QObject::tr("Edit Nodes"), Qt::Key_O, makeTool<NodeTool>},
    };
    std::vector<ToolEntry> platforms{
        {"path", QObject::tr("Path"), Qt::Key_P, makeTool<LineTool, tool_specs::path>},
        {"ellipse", QObject::tr("Ellipse"), Qt::Key_C, makeTool<MotionTool, tool_specs::ellipse>},
        {"elevator", QObject::tr("Elevator"), Qt::Key_E, makeTool<LineTool, tool_specs::elevator>},
        {"looping", QObject::tr("Looping Platform"), Qt::Key_L, makeTool<MotionTool, tool_specs::looping>},
        {"vanishing", QObject::tr("Vanishing Platform"), Qt::Key_V, makeTool<MotionTool, tool_specs::vanishing>},
        {"falling", QObject::tr("Falling Platform"), Qt::Key_F, makeTool<MotionTool, tool_specs::falling>},
        {"pendulum", QObject::tr("Pendulum"), Qt::Key_U, makeTool<MotionTool, tool_specs::pendulum>},
    };
    std::vector<ToolEntry> ground;
    std::vector<ToolEntry> others;
    for (const Role& role : allRoles()) {
        const Capabilities can = infoOf(role).can;
        (can.isGround ? ground : can.holdsHero && !can.isLoose ? platforms : others).push_back(entryFor(role));
    }
    ground.push_back({"polygon", QObject::tr("Solid Polygon"), Qt::Key_G, makeTool<LineTool, tool_specs::polygon>});
    others.push_back({"spawn", QObject::tr("Spawn"), Qt::Key_N, makeTool<SpawnTool>});
    return {editing, platforms, ground, others};
}

}  // namespace ledge
