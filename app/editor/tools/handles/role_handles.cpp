#include <QCoreApplication>
#include <algorithm>

#include "editor/tools/handles/handle.h"

namespace ledge {
namespace {

class RoleHandleText {
    Q_DECLARE_TR_FUNCTIONS(RoleHandles)
};

constexpr double windSeconds = 0.5;  // its handle is where the wind would take the hero in this time

/// Straight above the object, at the height that the hero's feet reach.
Handle bounceHandle(Vec2 top, double bounce) {
    const auto drag = [top](Edit& edit, const HandlePull& pull) {
        const double height = std::max(0.0, std::round(top.y - pull.to.y));
        std::get<Enemy>(edit.put.front().role).bounce = height;
        return RoleHandleText::tr("bounces %1 px").arg(height);
    };
    return {.text = RoleHandleText::tr("Change Bounce"),
            .hint = RoleHandleText::tr("Drag to how high a stomp throws the hero"),
            .at = top - Vec2{0, bounce},
            .drag = drag,
            .cursor = Qt::SizeVerCursor,
            .shift = {0, bounce == 0 ? -12.0 : 0},
            .tether = top,
            .caption = RoleHandleText::tr("bounce")};
}

Handle windHandle(Vec2 centre, Vec2 wind) {
    const auto drag = [centre](Edit& edit, const HandlePull& pull) {
        const Vec2 arm = pull.shift ? straightened(pull.to - centre) : pull.to - centre;
        Vec2& blows = std::get<Region>(edit.put.front().role).wind;
        blows = tidied({std::round(arm.x / windSeconds), std::round(arm.y / windSeconds)});
        return RoleHandleText::tr("wind %1 px/s").arg(offsetText(blows));
    };
    return {.text = RoleHandleText::tr("Change Wind"),
            .hint = RoleHandleText::tr("Drag the way that the wind blows · Shift keeps it straight"),
            .at = centre + wind * windSeconds,
            .drag = drag,
            .tether = centre,
            .caption = RoleHandleText::tr("wind")};
}

}  // namespace

void addRoleHandles(Handles& handles, const EditContext& context, const Object& object) {
    const sim::World& world = context.document().world();
    const sim::Pose home = homePoseOf(world, *world.find(object.id));
    if (const auto* enemy = std::get_if<Enemy>(&object.role); enemy && enemy->stomp)
        handles.push_back(bounceHandle(home.apply(anchorOf(object.shape)), enemy->bounce));
    if (const auto* region = std::get_if<Region>(&object.role))
        handles.push_back(windHandle(home.apply(boundsOf(object).centre()), region->wind));
}

}  // namespace ledge
