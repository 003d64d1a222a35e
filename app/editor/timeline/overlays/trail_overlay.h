#pragma once

#include "editor/canvas/overlay.h"
#include "editor/playback/playback.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// Where the hero went in the last run: bright up to now, and faint from there on. Of a long run it shows the minute
/// around now, and in play only a short tail.
class TrailOverlay final : public Overlay {
public:
    TrailOverlay(const Playback& playback, ImageCache& images) : playback_(playback), images_(images) {}

    void setShown(bool shown) { shown_ = shown; }
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    const Playback& playback_;
    ImageCache& images_;
    bool shown_ = true;
};

}  // namespace ledge
