#pragma once

#include <QPainter>

#include "editor/canvas/overlay.h"
#include "editor/painting/paint_targets.h"

// What paint mode draws over the canvas.
namespace ledge {

/// While it lasts, the painter is in the coordinates of what has that pose.
class InPose {
public:
    InPose(QPainter& painter, const sim::Pose& pose);
    ~InPose() { painter_.restore(); }
    InPose(const InPose&) = delete;
    InPose& operator=(const InPose&) = delete;

private:
    QPainter& painter_;
};

/// More cells than this are not marked one by one.
constexpr std::int64_t mostMarkedCells = 40'000;

void markArea(QPainter& painter, const Rect& area, const QColor& color);
/// Tints the cells, and draws the line round them.
void markCells(QPainter& painter, const Tilemap& grid, std::vector<CellPlace> cells, const QColor& color);

/// The art that the patch would give, faintly.
void paintGhost(QPainter& painter, const Tilemap& onto, const CellPatch& patch, ImageCache& images);

// For these the painter is in level coordinates.

/// A dashed line round the terrain, and its name at the corner of what is in view of it.
void markTarget(QPainter& painter, const PaintTarget& target, const CanvasView& view);
void markSelectedCells(QPainter& painter, const CellSelection& selection, const sim::Pose& pose,
                       const CanvasView& view);

}  // namespace ledge
