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

}  // namespace ledge
