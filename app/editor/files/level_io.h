#pragma once

#include <QString>
#include <filesystem>
#include <optional>

#include "editor/session/level_session.h"
#include "level/level.h"

// Level, prefab and hero files. These may run on any thread.
namespace ledge {

/// Short, and the same for the same content.
QString digestOf(const std::string& text);
QString digestOf(const HeroSettings& hero);

struct StoredLevel {
    Level level;
    QString digest;  // of its file's text
};

/// By its name, or else by what it holds.
TabKind kindOfFile(const std::filesystem::path& file);
/// The text of its file.
std::string formatAs(TabKind kind, const Level& level);

// These throw an `Error`. They read none of the prefabs that a file names, so none of those can stop them.
Level parseAs(TabKind kind, std::string_view text, const std::filesystem::path& file);
StoredLevel readStoredLevel(const std::filesystem::path& file, TabKind kind = TabKind::level);
HeroSettings readHeroFile(const std::filesystem::path& file);
void writeHeroFile(const HeroSettings& hero, const std::filesystem::path& file);

/// How a file compares with what the editor last read or wrote.
template <class Content>
struct DiskState {
    std::optional<Content> changedTo = {};  // empty if it holds the same, or cannot be read
    QString fault = {};                     // why it cannot be read
    bool isGone = false;
};

DiskState<StoredLevel> compareLevelFile(const std::filesystem::path& file, const QString& knownDigest,
                                        TabKind kind = TabKind::level);
DiskState<HeroSettings> compareHeroFile(const std::filesystem::path& file, const QString& knownDigest);

}  // namespace ledge
