#include "level/hero_sprite.h"

#include <algorithm>

#include "fields/files.h"

namespace ledge {

std::string heroSpriteOf(const LevelSettings& settings) {
    if (settings.heroFile.empty() || settings.hero.sprite.empty()) return settings.hero.sprite.text();
    const auto pathOf = [](std::string written) {
        std::ranges::replace(written, '\\', '/');
        return std::filesystem::path(written);
    };
    return (pathOf(settings.heroFile).parent_path() / pathOf(settings.hero.sprite.text()))
        .lexically_normal()
        .generic_string();
}

void setHeroSprite(LevelSettings& settings, const std::string& sprite, const std::filesystem::path& folder) {
    const bool leadsFromLevel = sprite.empty() || settings.heroFile.empty();
    settings.hero.sprite =
        SharedText(leadsFromLevel ? sprite
                                  : relativePath(resolvePath(folder, settings.heroFile).parent_path(),
                                                 resolvePath(folder, sprite)));
}

void keepHeroInLevel(LevelSettings& settings) {
    settings.hero.sprite = SharedText(heroSpriteOf(settings));
    settings.heroFile.clear();
}

}  // namespace ledge
