#include <algorithm>

#include "editor/commands/reshape.h"
#include "editor/tools/handles/motion_handles.h"
#include "editor/tools/motion_specs.h"

namespace ledge {
namespace {

class PendulumText {
    Q_DECLARE_TR_FUNCTIONS(PendulumTool)
};

double ropeLengthTo(Vec2 end) { return std::max(1.0, std::round(length(end))); }

/// In whole degrees, or in steps of fifteen.
double swingTo(Vec2 end, bool coarse) {
    const double step = coarse ? 15 : 1;
    return std::round(toDegrees(std::atan2(std::abs(end.x), end.y)) / step) * step;
}

QString pendulumReadout(const Object& object) {
    const Pendulum& pendulum = *motionAs<Pendulum>(object);
    return PendulumText::tr("%1 px, %2°").arg(pendulum.length).arg(pendulum.swing);
}

}  // namespace

/// A drag goes from where it hangs to one end of its swing.
MotionToolSpec tool_specs::pendulum() {
    const auto make = [](const Stroke& stroke) {
        Pendulum pendulum;
        pendulum.length = stroke.scale.length(pendulum.length);
        if (const Vec2 end = stroke.to.value_or(stroke.from) - stroke.from; end != Vec2()) {
            pendulum.length = ropeLengthTo(end);
            // A drag straight down gives only the length.
            if (const double swing = swingTo(end, stroke.shift); swing > 0) pendulum.swing = swing;
            if (end.x > 0) pendulum.reverse();
        }
        return platformAt(stroke.from, stroke.scale, pendulum);
    };
    const QString hint = PendulumText::tr("Drag from where it hangs to the end of its swing · Shift goes by 15°");
    return {{.stem = "pendulum",
             .text = PendulumText::tr("Draw Pendulum"),
             .hint = hint,
             .make = make,
             .readout = pendulumReadout},
            hint,
            true};
}

void addKindHandles(Handles& handles, const Pendulum& pendulum, const MotionOwner& owner) {
    const Vec2 hanger = owner.mount.position;
    const auto dragLength = [hanger](Edit& edit, const HandlePull& pull) {
        motionAs<Pendulum>(edit.put.front())->length = ropeLengthTo({0, std::max(0.0, pull.to.y - hanger.y)});
        return pendulumReadout(edit.put.front());
    };
    handles.push_back({.text = PendulumText::tr("Change Length"),
                       .hint = PendulumText::tr("Drag to change the length"),
                       .at = hanger + pendulum.offsetAtAngle(0),
                       .drag = dragLength,
                       .cursor = Qt::SizeVerCursor});

    const auto dragSwing = [hanger](Edit& edit, const HandlePull& pull) {
        motionAs<Pendulum>(edit.put.front())->swing = swingTo(pull.to - hanger, pull.shift);
        return pendulumReadout(edit.put.front());
    };
    for (const double angle : {-pendulum.swing, pendulum.swing})
        handles.push_back({.text = PendulumText::tr("Change Swing"),
                           .hint = PendulumText::tr("Drag to change the swing · Shift goes by 15°"),
                           .at = hanger + pendulum.offsetAtAngle(angle),
                           .drag = dragSwing,
                           .snaps = false});
}

}  // namespace ledge
