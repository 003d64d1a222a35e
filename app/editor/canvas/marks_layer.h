#pragma once

#include "editor/canvas/overlay.h"
#include "editor/canvas/shown_level.h"

namespace ledge {

class ImageCache;

/// The frame that the canvas labels "camera" while the level is edited.
Rect cameraAtSpawn(const LevelSettings& settings);

/// Paints what the editor marks on the level: its bounds, the camera, the spawn and the selection.
class MarksLayer : public Overlay {
public:
    MarksLayer(const ShownLevel& level, ImageCache& images) : level_(level), images_(images) {}

    void paint(QPainter& painter, const CanvasView& view) override;

private:
    void paintFrames(QPainter& painter) const;
    void paintSpawn(QPainter& painter, double zoom) const;
    void paintSelected(QPainter& painter, const sim::Body& body, double zoom) const;
    void paintManySelected(QPainter& painter, const CanvasView& view) const;

    const ShownLevel& level_;
    ImageCache& images_;
};

/// Outlines a body where it is now, and its track.
void paintHighlight(QPainter& painter, const ShownLevel& level, const sim::Body& body, const QColor& color);

}  // namespace ledge
