#pragma once

#include "editor/editing/edit_context.h"

namespace ledge {

/// Paints what the editor marks on the level: its bounds, the camera, the spawn and the selection.
class MarksLayer : public Overlay {
public:
    explicit MarksLayer(const Stage& stage) : stage_(stage) {}

    void paint(QPainter& painter, const CanvasSight& sight) override;

private:
    void paintFrames(QPainter& painter) const;
    void paintSpawn(QPainter& painter, double zoom) const;
    void paintSelected(QPainter& painter, const sim::Body& body, double zoom) const;
    void paintManySelected(QPainter& painter, const CanvasSight& sight) const;

    const Stage& stage_;
};

/// Outlines a body where it is now, and its track.
void paintHighlight(QPainter& painter, const Stage& stage, const sim::Body& body, const QColor& color);

}  // namespace ledge
