#pragma once

#include <QString>
#include <vector>

#include "level/hero_settings.h"

namespace ledge {

struct HeroPreset {
    QString title;
    HeroSettings hero;
};

/// Those of resources/heroes, by name.
std::vector<HeroPreset> heroPresets();

/// The preset's feel for a hero of the present one's size: its lengths and speeds are in proportion to that.
HeroSettings withFeelOf(const HeroPreset& preset, const HeroSettings& present);

}  // namespace ledge
