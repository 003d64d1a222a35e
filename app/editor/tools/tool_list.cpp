#include "editor/tools/tool_list.h"

#include <map>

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

ToolEntry entryFor(const Role& role) {
    static const std::map<QString, QString> sharedButtons{{"checkpoint", "goal"}, {"marker", "goal"}};
    const auto make = [role](EditContext& context) -> std::unique_ptr<Tool> {
        if (std::holds_alternative<Switch>(role))
            return std::make_unique<SwitchTool>(context, tool_specs::forRole(role));
        return std::make_unique<PlaceTool>(context, tool_specs::forRole(role));
    };
    const QString name = toQString(infoOf(role).name);
    const auto shared = sharedButtons.find(name);
    return {name,
            figureOf(role).label,
            figureOf(role).key,
            make,
            shared == sharedButtons.end() ? QString() : shared->second,
            roleIcon(role)};
}

}  // namespace

std::vector<std::vector<ToolEntry>> toolList() {
    using namespace tool_specs;
    const std::vector<ToolEntry> editing{
        {"select", QObject::tr("Select"), Qt::Key_S, makeTool<SelectTool>},
        {"nodes", QObject::tr("Edit Nodes"), Qt::Key_O, makeTool<NodeTool>},
        {"wire", QObject::tr("Wire"), Qt::Key_W, makeTool<WireTool>},
    };
    std::vector<ToolEntry> platforms{
        {"path", QObject::tr("Path"), Qt::Key_P, makeTool<LineTool, path>},
        {"ellipse", QObject::tr("Ellipse"), Qt::Key_C, makeTool<MotionTool, ellipse>},
        {"pendulum", QObject::tr("Pendulum"), Qt::Key_U, makeTool<MotionTool, pendulum>, "ellipse"},
        {"elevator", QObject::tr("Elevator"), Qt::Key_E, makeTool<LineTool, elevator>},
        {"looping", QObject::tr("Looping Platform"), Qt::Key_L, makeTool<MotionTool, looping>},
        {"vanishing", QObject::tr("Vanishing Platform"), Qt::Key_V, makeTool<MotionTool, vanishing>},
        {"falling", QObject::tr("Falling Platform"), Qt::Key_F, makeTool<MotionTool, falling>},
        {"seesaw", QObject::tr("See-saw"), Qt::SHIFT | Qt::Key_T, makeTool<MotionTool, seesaw>, "falling"},
        {"pulley", QObject::tr("Pulley"), Qt::SHIFT | Qt::Key_F, makeTool<PlaceTool, pulley>, "falling"},
    };
    std::vector<ToolEntry> ground;
    std::vector<ToolEntry> others;
    for (const Role& role : allRoles()) {
        if (infoOf(role).shapes == Shapes::tilemap) continue;  // it is painted
        const Capabilities can = infoOf(role).can;
        (can.isGround ? ground : can.holdsHero && !can.isLoose ? platforms : others).push_back(entryFor(role));
    }
    ground.insert(ground.end(),
                  {
                      {"polygon", QObject::tr("Solid Polygon"), Qt::Key_G, makeTool<LineTool, polygon>, "solid"},
                      {"breakable", QObject::tr("Breakable Block"), Qt::SHIFT | Qt::Key_B,
                       makeTool<PlaceTool, breakable>, "solid"},
                      {"ice", QObject::tr("Ice"), Qt::SHIFT | Qt::Key_G, makeTool<PlaceTool, ice>, "solid"},
                  });
    others.insert(
        others.end(),
        {
            {"key", QObject::tr("Key"), Qt::SHIFT | Qt::Key_Y, makeTool<PlaceTool, key>, "pickup"},
            {"door", QObject::tr("Locked Door"), Qt::SHIFT | Qt::Key_R, makeTool<PlaceTool, door>, "pickup"},
            {"power-up", QObject::tr("Power-up"), Qt::SHIFT | Qt::Key_Q, makeTool<PlaceTool, powerUp>, "pickup"},
            {"plate", QObject::tr("Pressure Plate"), Qt::SHIFT | Qt::Key_I, makeTool<PlaceTool, plate>, "switch"},
            {"doorway", QObject::tr("Doorway"), Qt::SHIFT | Qt::Key_O, makeTool<PlaceTool, doorway>, "portal"},
            {"water", QObject::tr("Water"), Qt::SHIFT | Qt::Key_A, makeTool<PlaceTool, water>, "region"},
            {"wind", QObject::tr("Wind"), Qt::SHIFT | Qt::Key_Z, makeTool<PlaceTool, wind>, "region"},
            {"spawn", QObject::tr("Spawn"), Qt::Key_N, makeTool<SpawnTool>, "goal"},
        });
    return {editing, platforms, ground, others};
}

}  // namespace ledge
