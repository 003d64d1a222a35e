#pragma once

#include "analysis/solver/verdict.h"
#include "editor/canvas/overlay.h"
#include "frame/frame.h"

namespace ledge {

/// Tints each surface that could be stood on by whether it was reached, and points out the tightest jump or how far the
/// hero gets.
void paintVerdict(QPainter& painter, const CanvasView& view, const Frame& frame, const Verdict& verdict);

}  // namespace ledge
