#pragma once

#include <QPainter>
#include <span>

#include "frame/shown_counters.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// Its name on one line of a length that can be shown.
QString labelOf(const ShownCounter& counter);

/// Lists the counters to show down the top left corner of `screen`: for each, a pickup's picture, the value and the
/// name.
void paintCounterBar(QPainter& painter, const Frame& frame, ImageCache& images, const QRectF& screen,
                     std::span<const CarriedCounter> carried = {});

}  // namespace ledge
