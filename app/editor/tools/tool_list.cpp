#include "editor/tools/tool_list.h"

#include "editor/timeline/jump_tool.h"
#include "editor/tools/node_tool.h"
#include "editor/tools/pendulum_tool.h"
#include "editor/tools/spawn_tool.h"
#include "editor/tools/switch_tool.h"
#include "editor/tools/tool_specs.h"

namespace ledge {
namespace {

/// A tool of that class, given what each of the `Recipe` functions returns.
template <typename Kind, auto... Recipe>
std::unique_ptr<Tool> makeTool(Stage& stage) {
    return std::make_unique<Kind>(stage, Recipe()...);
}

}  // namespace

std::vector<std::vector<ToolEntry>> toolList() {
    return {
        {
            {"select", QObject::tr("Select"), Qt::Key_S, makeTool<SelectTool>},
            {"nodes", QObject::tr("Edit Nodes"), Qt::Key_O, makeTool<NodeTool>},
        },
        {
            {"path", QObject::tr("Path"), Qt::Key_P, makeTool<LineTool, recipes::path>},
            {"ellipse", QObject::tr("Ellipse"), Qt::Key_C, makeTool<PlaceTool, recipes::ellipse>},
            {"elevator", QObject::tr("Elevator"), Qt::Key_E, makeTool<LineTool, recipes::elevator>},
            {"looping", QObject::tr("Looping Platform"), Qt::Key_L, makeTool<PlaceTool, recipes::looping>},
            {"vanishing", QObject::tr("Vanishing Platform"), Qt::Key_V, makeTool<PlaceTool, recipes::vanishing>},
            {"falling", QObject::tr("Falling Platform"), Qt::Key_F, makeTool<PlaceTool, recipes::falling>},
            {"pendulum", QObject::tr("Pendulum"), Qt::Key_U, makeTool<PlaceTool, recipes::pendulum>},
            {"platform", QObject::tr("Still Platform"), Qt::Key_T, makeTool<PlaceTool, recipes::platform>},
        },
        {
            {"solid", QObject::tr("Solid Rectangle"), Qt::Key_R, makeTool<PlaceTool, recipes::solid>},
            {"polygon", QObject::tr("Solid Polygon"), Qt::Key_G, makeTool<LineTool, recipes::polygon>},
        },
        {
            {"hazard", QObject::tr("Hazard"), Qt::Key_H, makeTool<PlaceTool, recipes::hazard>},
            {"prop", QObject::tr("Box"), Qt::Key_B, makeTool<PlaceTool, recipes::prop>},
            {"checkpoint", QObject::tr("Checkpoint"), Qt::Key_K, makeTool<PlaceTool, recipes::checkpoint>},
            {"goal", QObject::tr("Goal"), Qt::Key_X, makeTool<PlaceTool, recipes::goal>},
            {"spawn", QObject::tr("Spawn"), Qt::Key_N, makeTool<SpawnTool>},
            {"marker", QObject::tr("Marker"), Qt::Key_M, makeTool<PlaceTool, recipes::marker>},
            {"switch", QObject::tr("Switch"), Qt::Key_I, makeTool<SwitchTool, recipes::switchZone>},
        },
        {
            {"jump", QObject::tr("Jump Arcs"), Qt::Key_J, makeTool<JumpTool>},
        },
    };
}

}  // namespace ledge
