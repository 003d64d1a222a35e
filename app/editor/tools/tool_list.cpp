#include "editor/tools/tool_list.h"

#include "editor/tools/node_tool.h"
#include "editor/tools/pendulum_tool.h"
#include "editor/tools/spawn_tool.h"
#include "editor/tools/switch_tool.h"
#include "editor/tools/tool_specs.h"

namespace ledge {

std::vector<std::vector<ToolEntry>> toolList() {
    return {
        {
            {"select", QObject::tr("Select"), Qt::Key_S, makeTool<SelectTool>},
            {"nodes", QObject::tr("Edit Nodes"), Qt::Key_O, makeTool<NodeTool>},
        },
        {
            {"path", QObject::tr("Path"), Qt::Key_P, makeTool<LineTool, tool_specs::path>},
            {"ellipse", QObject::tr("Ellipse"), Qt::Key_C, makeTool<PlaceTool, tool_specs::ellipse>},
            {"elevator", QObject::tr("Elevator"), Qt::Key_E, makeTool<LineTool, tool_specs::elevator>},
            {"looping", QObject::tr("Looping Platform"), Qt::Key_L, makeTool<PlaceTool, tool_specs::looping>},
            {"vanishing", QObject::tr("Vanishing Platform"), Qt::Key_V, makeTool<PlaceTool, tool_specs::vanishing>},
            {"falling", QObject::tr("Falling Platform"), Qt::Key_F, makeTool<PlaceTool, tool_specs::falling>},
            {"pendulum", QObject::tr("Pendulum"), Qt::Key_U, makeTool<PlaceTool, tool_specs::pendulum>},
            {"platform", QObject::tr("Still Platform"), Qt::Key_T, makeTool<PlaceTool, tool_specs::platform>},
        },
        {
            {"solid", QObject::tr("Solid Rectangle"), Qt::Key_R, makeTool<PlaceTool, tool_specs::solid>},
            {"polygon", QObject::tr("Solid Polygon"), Qt::Key_G, makeTool<LineTool, tool_specs::polygon>},
        },
        {
            {"hazard", QObject::tr("Hazard"), Qt::Key_H, makeTool<PlaceTool, tool_specs::hazard>},
            {"prop", QObject::tr("Box"), Qt::Key_B, makeTool<PlaceTool, tool_specs::prop>},
            {"checkpoint", QObject::tr("Checkpoint"), Qt::Key_K, makeTool<PlaceTool, tool_specs::checkpoint>},
            {"goal", QObject::tr("Goal"), Qt::Key_X, makeTool<PlaceTool, tool_specs::goal>},
            {"spawn", QObject::tr("Spawn"), Qt::Key_N, makeTool<SpawnTool>},
            {"marker", QObject::tr("Marker"), Qt::Key_M, makeTool<PlaceTool, tool_specs::marker>},
            {"switch", QObject::tr("Switch"), Qt::Key_I, makeTool<SwitchTool, tool_specs::switchZone>},
        },
    };
}

}  // namespace ledge
