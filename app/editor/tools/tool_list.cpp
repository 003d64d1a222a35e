#include "editor/tools/tool_list.h"

#include <algorithm>
#include <iterator>

#include "editor/canvas/object_icons.h"
#include "editor/tools/motion_specs.h"
#include "editor/tools/node_tool.h"
#include "editor/tools/role_specs.h"
#include "editor/tools/spawn_tool.h"
#include "editor/tools/switch_tool.h"
#include "editor/tools/wire_tool.h"
#include "view/paint/figures/role_figure.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QString groundGroup() { return QObject::tr("Ground"); }
QString thingsGroup() { return QObject::tr("Things"); }
QString placesGroup() { return QObject::tr("Places"); }

QString groupOf(const RoleInfo& info) {
    if (info.can.holdsHero) return groundGroup();
    const bool isPlace =
        info.can.finishes || info.can.savesPlay || info.can.changesHero || info.shapes == Shapes::rectOrPoint;
    return isPlace ? placesGroup() : thingsGroup();
}

ToolEntry entryFor(const Role& role) {
    const auto make = [role](EditContext& context) -> std::unique_ptr<Tool> {
        if (std::holds_alternative<Switch>(role))
            return std::make_unique<SwitchTool>(context, tool_specs::forRole(role));
        return std::make_unique<PlaceTool>(context, tool_specs::forRole(role));
    };
    const RoleFigure& figure = figureOf(role);
    return {toQString(infoOf(role).name), figure.label, figure.key, make, groupOf(infoOf(role)), roleIcon(role)};
}

}  // namespace

std::vector<std::vector<ToolEntry>> toolList() {
    using namespace tool_specs;
    const std::vector<ToolEntry> editing{
        {"select", QObject::tr("Select"), Qt::Key_S, makeTool<SelectTool>},
        {"nodes", QObject::tr("Edit Nodes"), Qt::Key_O, makeTool<NodeTool>},
        {"wire", QObject::tr("Wire"), Qt::Key_W, makeTool<WireTool>},
    };
    const std::vector<ToolEntry> motions{
        {"path", QObject::tr("Path"), Qt::Key_P, makeTool<LineTool, path>},
        {"ellipse", QObject::tr("Ellipse"), Qt::Key_C, makeTool<MotionTool, ellipse>},
        {"pendulum", QObject::tr("Pendulum"), Qt::Key_U, makeTool<MotionTool, pendulum>},
        {"elevator", QObject::tr("Elevator"), Qt::Key_E, makeTool<LineTool, elevator>},
        {"looping", QObject::tr("Looping Platform"), Qt::Key_L, makeTool<MotionTool, looping>},
        {"vanishing", QObject::tr("Vanishing Platform"), Qt::Key_V, makeTool<MotionTool, vanishing>},
        {"falling", QObject::tr("Falling Platform"), Qt::Key_F, makeTool<MotionTool, falling>},
        {"seesaw", QObject::tr("See-saw"), Qt::SHIFT | Qt::Key_T, makeTool<MotionTool, seesaw>},
    };

    const QString ground = groundGroup();
    const QString things = thingsGroup();
    const QString places = placesGroup();
    std::vector<ToolEntry> pieces{{"spawn", QObject::tr("Spawn"), Qt::Key_N, makeTool<SpawnTool>, places}};
    for (const Role& role : allRoles())
        if (infoOf(role).isMadeFromBox()) pieces.push_back(entryFor(role));
    pieces.insert(
        pieces.end(),
        {
            {"polygon", QObject::tr("Solid Polygon"), Qt::Key_G, makeTool<LineTool, polygon>, ground},
            {"breakable", QObject::tr("Breakable Block"), Qt::SHIFT | Qt::Key_B, makeTool<PlaceTool, breakable>,
             ground},
            {"ice", QObject::tr("Ice"), Qt::SHIFT | Qt::Key_G, makeTool<PlaceTool, ice>, ground},
            {"pulley", QObject::tr("Pulley"), Qt::SHIFT | Qt::Key_F, makeTool<PlaceTool, pulley>, ground},
            {"key", QObject::tr("Key"), Qt::SHIFT | Qt::Key_Y, makeTool<PlaceTool, key>, things},
            {"door", QObject::tr("Locked Door"), Qt::SHIFT | Qt::Key_R, makeTool<PlaceTool, door>, things},
            {"power-up", QObject::tr("Power-up"), Qt::SHIFT | Qt::Key_Q, makeTool<PlaceTool, powerUp>, things},
            {"plate", QObject::tr("Pressure Plate"), Qt::SHIFT | Qt::Key_I, makeTool<PlaceTool, plate>, things},
            {"doorway", QObject::tr("Doorway"), Qt::SHIFT | Qt::Key_O, makeTool<PlaceTool, doorway>, things},
            {"water", QObject::tr("Water"), Qt::SHIFT | Qt::Key_A, makeTool<PlaceTool, water>, places},
            {"wind", QObject::tr("Wind"), Qt::SHIFT | Qt::Key_Z, makeTool<PlaceTool, wind>, places},
        });

    std::vector<std::vector<ToolEntry>> groups{editing, motions};
    for (const QString& heading : {ground, things, places})
        std::copy_if(pieces.begin(), pieces.end(), std::back_inserter(groups.emplace_back()),
                     [&](const ToolEntry& entry) { return entry.pieceGroup == heading; });
    return groups;
}

}  // namespace ledge
