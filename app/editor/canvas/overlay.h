#pragma once

#include <QPainter>
#include <optional>

#include "geometry/rect.h"

namespace ledge {

/// What the canvas shows just now.
struct CanvasView {
    Rect visible;                // level coordinates
    double zoom = 1;             // screen px for each level px
    std::optional<Vec2> cursor;  // level coordinates, while the mouse is over the canvas
};

/// Something drawn over the level by another part of the editor: ghosts, trails, arcs, problems.
class Overlay {
public:
    virtual ~Overlay() = default;

    /// The painter is in level coordinates.
    virtual void paint(QPainter& painter, const CanvasView& view) = 0;
};

}  // namespace ledge
