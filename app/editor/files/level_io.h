#pragma once

#include <QString>
#include <filesystem>
#include <optional>

#include "level/level.h"

// Level files and hero files. These may run on any thread.
namespace ledge {

/// Short, and the same for the same content.
QString digestOf(const std::string& text);
QString digestOf(const HeroSettings& hero);

struct StoredLevel {
    Level level;
    QString digest;  // of its file's text
};

// These throw an `Error`.
StoredLevel readStoredLevel(const std::filesystem::path& file);
HeroSettings readHeroFile(const std::filesystem::path& file);
void writeHeroFile(const HeroSettings& hero, const std::filesystem::path& file);

/// How a file compares with what the editor last read or wrote.
template <class Content>
struct DiskState {
    std::optional<Content> changedTo = {};  // empty if it holds the same, or cannot be read
    QString fault = {};                     // why it cannot be read
    bool isGone = false;
};

DiskState<StoredLevel> compareLevelFile(const std::filesystem::path& file, const QString& knownDigest);
DiskState<HeroSettings> compareHeroFile(const std::filesystem::path& file, const QString& knownDigest);

}  // namespace ledge
