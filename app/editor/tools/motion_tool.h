#pragma once

#include "editor/tools/place_tool.h"
#include "editor/tools/track_target.h"

namespace ledge {

/// How a stroke becomes a platform with a motion, or the track of the selected object.
struct MotionToolSpec {
    PlaceToolSpec forNew;
    QString targetHint;
    /// The stroke says where the track lies, so the object goes there, unless the stroke starts on it.
    bool placesTrack = false;
};

/// Draws a kind of motion with one click or one drag.
class MotionTool : public PlaceTool {
    Q_DECLARE_TR_FUNCTIONS(MotionTool)

public:
    MotionTool(EditContext& context, MotionToolSpec spec)
        : PlaceTool(context, std::move(spec.forNew)),
          targetHint_(std::move(spec.targetHint)),
          placesTrack_(spec.placesTrack) {}

    void press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool usesSelection() const override { return trackTargetOf(context(), {}).has_value(); }
    bool usesCells() const override { return true; }
    QString hint() const override;

private:
    Candidate candidate(const Pointer& from, const std::optional<Pointer>& to) const override;
    QString undoText() const override { return target_ ? tr("Draw Track") : spec().text; }
    Motion sampleMotion() const { return make({}).placement.motion; }
    /// Prepares the target, or tells the user why it cannot have the track.
    bool isReady();

    QString targetHint_;
    bool placesTrack_;
    std::optional<TrackTarget> target_;  // as of the last press
    bool isPrepared_ = false;
};

}  // namespace ledge
