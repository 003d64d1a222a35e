#pragma once

#include <vector>

#include "geometry/rect_index.h"
#include "sim/world.h"

namespace ledge {

/// The most that the hero can do in a flight that may pass through some regions. Each setting is the most helpful of
/// the level's and those regions', so no real hero flies higher or further.
struct Abilities {
    /// Those of the level's own hero.
    explicit Abilities(const LevelSettings& settings) : hero(settings.hero), tickRate(settings.tickRate) {}

    HeroSettings hero;
    int tickRate;
    double wind = 0;     // px/s sideways
    double updraft = 0;  // px/s
    /// How many times as high as meant a rise goes, if it starts in the strongest gravity and goes on in the weakest.
    double riseGain = 1;

    friend bool operator==(const Abilities&, const Abilities&) = default;
};

/// Whether the hero can gain any height inside the body: it is water, or an upward wind.
bool liftsHero(const sim::Body& body);

/// Tells what the regions of a level can make of the hero, wherever they go and whether or not they are there.
class AbilityMap {
public:
    /// The world must outlive it.
    explicit AbilityMap(const sim::World& world);

    const Abilities& anywhere() const { return anywhere_; }
    /// While the hero's feet stay within the area.
    Abilities within(const Rect& feet) const;
    bool hasRegions() const { return !regions_.empty(); }

private:
    struct Entry {
        const Region* region = nullptr;
        Rect feet;
        Vec2 wind = {};  // px/s sideways and upwards, with that of the regions that it may overlap
    };

    const sim::World& world_;
    std::vector<Entry> regions_;
    RectIndex index_;  // of those
    Abilities anywhere_;
};

}  // namespace ledge
