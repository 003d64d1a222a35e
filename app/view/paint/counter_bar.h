#pragma once

#include <QPainter>
#include <vector>

#include "view/frame.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// The counters that pickups fill, by name. If there are more than `most`, those above 0 are kept first.
std::vector<const sim::CounterInfo*> countersToShow(const Frame& frame, std::size_t most);

/// Lists them down the top left corner of `screen`: for each, a pickup's picture, the value and the name.
void paintCounterBar(QPainter& painter, const Frame& frame, ImageCache& images, const QRectF& screen);

}  // namespace ledge
