#include "editor/panels/hero/hero_presets.h"

#include <QDir>
#include <cmath>

#include "editor/document/level_scale.h"
#include "editor/panels/form/shown_field.h"
#include "fields/json.h"

namespace ledge {

std::vector<HeroPreset> heroPresets() {
    std::vector<HeroPreset> presets;
    for (const QFileInfo& entry : QDir(":/heroes").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        file.open(QFile::ReadOnly);
        const std::string name = entry.baseName().toStdString();
        presets.push_back({labelFor(name), readHero(parseJson(file.readAll().toStdString(), name), name)});
    }
    return presets;
}

HeroSettings withFeelOf(const HeroPreset& preset, const HeroSettings& present) {
    using Hero = HeroSettings;
    Hero hero = preset.hero;
    hero.size = present.size;
    hero.sprite = present.sprite;
    hero.unknown = present.unknown;
    for (double Hero::*length :
         {&Hero::runSpeed, &Hero::gravity, &Hero::maxFallSpeed, &Hero::jumpHeight, &Hero::cornerNudge,
          &Hero::stepHeight, &Hero::wallSlideSpeed, &Hero::dashDistance, &Hero::climbSpeed})
        hero.*length = std::round(hero.*length * scaleOf(present) * 10) / 10;
    return hero;
}

}  // namespace ledge
