#pragma once

#include <vector>

#include "editor/canvas/overlay.h"
#include "editor/document/selection.h"
#include "editor/playback/playback.h"
#include "sim/pose.h"

namespace ledge {

/// A body as it lies at another time.
struct Ghost {
    const sim::Body* body = nullptr;
    sim::Pose pose;
    int step = 0;        // how many intervals after now; negative before
    double seconds = 0;  // likewise
};

/// The selected bodies, drawn at equal times before and after now.
class GhostOverlay final : public Overlay {
public:
    GhostOverlay(const Document& document, const Playback& playback, const Selection& selection)
        : document_(document), playback_(playback), selection_(selection) {}

    /// Of the selected bodies whose tracks are in the area, but for ghosts that lie where their body does.
    std::vector<Ghost> ghostsIn(const Rect& area) const;

    void setShown(bool shown) { shown_ = shown; }
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    std::vector<const sim::Body*> bodiesIn(const Rect& area) const;
    sim::State stateIn(std::int64_t ticks, bool withTriggered) const;

    const Document& document_;
    const Playback& playback_;
    const Selection& selection_;
    bool shown_ = true;
};

}  // namespace ledge
