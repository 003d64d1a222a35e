#pragma once

#include <QColor>
#include <optional>

#include "editor/canvas/overlay.h"
#include "frame/frame.h"
#include "geometry/function_ref.h"
#include "sim/pose.h"

namespace ledge {

/// Visits each surface in sight that is large enough to tint, with a terrain's parts in its place.
void forEachSurfaceInSight(const CanvasView& view, const Frame& frame,
                           FunctionRef<void(const sim::Body&, const sim::Pose&)> visit);

/// Paints a band along the parts of the surface that could be stood on. `within` limits it to those that lie across
/// that area, which is given with the surface at home.
void tintSurface(QPainter& painter, const CanvasView& view, const sim::World& world, const sim::Body& surface,
                 const sim::Pose& pose, const QColor& color, const std::optional<Rect>& within = {});

}  // namespace ledge
