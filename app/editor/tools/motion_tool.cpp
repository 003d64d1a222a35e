#include "editor/tools/motion_tool.h"

#include "editor/commands/reshape.h"
#include "view/qt_conversions.h"

namespace ledge {

void MotionTool::press(const Pointer& pointer) {
    target_ = trackTargetOf(context(), pointer);
    isPrepared_ = false;
    PlaceTool::press(pointer);
}

void MotionTool::click(const Pointer& pointer) { isReady() ? PlaceTool::click(pointer) : abandonDrag(); }

void MotionTool::drag(const Pointer& pointer) {
    if (isReady()) PlaceTool::drag(pointer);
}

QString MotionTool::hint() const {
    if (!isBusy()) return trackHint(context(), sampleMotion(), spec().hint, targetHint_);
    return target_ ? tr("Moves “%1”: %2 · Esc cancels").arg(toQString(target_->object.id), targetHint_)
                   : PlaceTool::hint();
}

PlaceTool::Candidate MotionTool::candidate(const Pointer& from, const std::optional<Pointer>& to) const {
    const std::optional<TrackTarget> target = isBusy() ? target_ : trackTargetOf(context(), from);
    if (!target) return {make(strokeOf(from, to, {})), {}};
    if (trackRefusal(target->object, sampleMotion())) return {target->object, target->frame};

    Stroke stroke = strokeOf(from, to, target->frame);
    stroke.isFromCentre = target->isUnderStart;
    Object drawn = make(stroke);
    Object object = target->object;
    if (placesTrack_ && !target->isUnderStart)
        translate(object, tidied(anchorOf(drawn.shape) - anchorOf(object.shape)));
    return {withTrack(std::move(object), std::move(drawn.placement.motion)), target->frame};
}

bool MotionTool::isReady() {
    if (!target_ || isPrepared_) return true;
    if (const std::optional<QString> refusal = trackRefusal(target_->object, sampleMotion())) {
        emit context().message(*refusal);
        return false;
    }
    isPrepared_ = prepare(*target_, context(), gesture());
    return isPrepared_;
}

}  // namespace ledge
