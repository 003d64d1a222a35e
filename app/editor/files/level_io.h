#pragma once

#include <QString>
#include <filesystem>

#include "level/level.h"

// A level together with the hero file that it may name. These throw an `Error`, and may run on any thread.
namespace ledge {

struct StoredLevel {
    Level level;
    QString digest;  // the same for as long as the files hold the same
};

StoredLevel readStoredLevel(const std::filesystem::path& file);

/// Writes the hero's file too, if it holds another hero. Returns the digest.
QString storeLevel(const LevelSettings& settings, const std::string& levelText, const std::filesystem::path& file);

HeroSettings readHeroFile(const std::filesystem::path& file);
void writeHeroFile(const HeroSettings& hero, const std::filesystem::path& file);

}  // namespace ledge
