#pragma once

#include "editor/canvas/overlay.h"
#include "editor/playback/playback.h"

namespace ledge {

/// Where the hero went in the last run: bright up to now, and faint from there on. Of a long run it shows the minute
/// around now, and in play only a short tail.
class TrailOverlay final : public Overlay {
public:
    explicit TrailOverlay(const Playback& playback) : playback_(playback) {}

    void setShown(bool shown) { shown_ = shown; }
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    const Playback& playback_;
    bool shown_ = true;
};

}  // namespace ledge
