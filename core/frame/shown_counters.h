#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "frame/frame.h"
#include "sim/game.h"

namespace ledge {

/// A counter that the hero may bring from another level, with one of the pickups that fill it there.
struct CarriedCounter {
    std::string name;
    sim::Body pickup;
};

/// The kept counters that only other levels' pickups fill, with pictures that can be drawn in this one.
std::vector<CarriedCounter> countersCarriedInto(const sim::Game& game, std::size_t level);

struct ShownCounter {
    std::string name;
    std::int64_t value = 0;
    const sim::Body* pickup = nullptr;  // stands for it
};

/// By name: the counters that the level's pickups fill, but for those that belong to an instance of a prefab, and the
/// carried ones that are above 0. If there are more than `most`, those above 0 are kept first.
std::vector<ShownCounter> countersToShow(const Frame& frame, std::size_t most,
                                         std::span<const CarriedCounter> carried = {});

}  // namespace ledge
