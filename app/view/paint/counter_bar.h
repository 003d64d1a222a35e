#pragma once

#include <QPainter>
#include <span>
#include <vector>

#include "frame/frame.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// A counter that the hero may bring from another level, with one of the pickups that fill it there.
struct CarriedCounter {
    std::string name;
    sim::Body pickup;
};

struct ShownCounter {
    QString name;
    std::int64_t value = 0;
    const sim::Body* pickup = nullptr;  // stands for it
};

/// By name: the counters that the level's pickups fill, but for those that belong to an instance of a prefab, and the
/// carried ones that are above 0. If there are more than `most`, those above 0 are kept first.
std::vector<ShownCounter> countersToShow(const Frame& frame, std::size_t most,
                                         std::span<const CarriedCounter> carried = {});

/// Lists them down the top left corner of `screen`: for each, a pickup's picture, the value and the name.
void paintCounterBar(QPainter& painter, const Frame& frame, ImageCache& images, const QRectF& screen,
                     std::span<const CarriedCounter> carried = {});

}  // namespace ledge
