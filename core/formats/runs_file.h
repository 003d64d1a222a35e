#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <ledge/replay.h>
#include <string>
#include <string_view>
#include <vector>

#include "fields/value.h"
#include "geometry/vec2.h"

// The file in which an exported page saves a tester's runs. It holds where the hero went as well as the buttons,
// because a replay goes elsewhere once the level has been edited.
namespace ledge {

constexpr std::string_view runsFormat = "ledge-runs";
constexpr int newestRunsVersion = 1;

namespace limits {
constexpr std::size_t runsMegabytes = 32;
constexpr std::size_t runs = 10'000;
constexpr std::size_t lives = 100'000;  // in one file
}  // namespace limits

enum class LifeEnd : std::uint8_t { stopped, died, goal };

/// The hero's way through one level, from arriving or respawning to a death, a goal or the end of the run.
struct SavedLife {
    std::string level = {};
    LifeEnd end = LifeEnd::stopped;
    DeathCause cause = DeathCause::none;
    Vec2 at = {};
    std::vector<std::vector<Vec2>> trail = {};  // lines through the hero's feet; a portal begins a new one
    Members unknown = {};

    friend bool operator==(const SavedLife&, const SavedLife&) = default;
};

/// One go at a game, from its start.
struct SavedRun {
    std::string id = {};
    bool finished = false;
    Replay replay = {};
    std::string hash = {};
    std::vector<SavedLife> lives = {};
    Members unknown = {};

    friend bool operator==(const SavedRun&, const SavedRun&) = default;
};

struct RunsFile {
    int version = newestRunsVersion;
    std::string game = {};
    std::vector<SavedRun> runs = {};
    Members unknown = {};

    friend bool operator==(const RunsFile&, const RunsFile&) = default;
};

/// These throw an `InputError` for the first fault.
RunsFile parseRuns(std::string_view text, const std::string& file);
RunsFile loadRuns(const std::filesystem::path& file);

std::string formatRuns(const RunsFile& runs);

}  // namespace ledge
