#pragma once

#include <QPainter>

#include "editor/playtesting/fix_offer.h"

namespace ledge {

/// What a fix changes, as it would be at the moment of the frame, and the way that the hero could then take. The
/// painter is in level coordinates.
void paintFixGhost(QPainter& painter, const Frame& frame, const OfferedFix& offered, const QColor& color);

}  // namespace ledge
