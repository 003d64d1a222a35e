#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "analysis/tuning/field_change.h"
#include "analysis/tuning/fixes.h"

namespace ledge {

/// s. The work of measuring a jump grows with the window.
constexpr double mostTunedWindow = 10;

struct TuneOptions {
    double window = fairWindow;  // s that every jump must leave in which to press
    bool hero = false;           // it changes the hero, and no platform
};

struct TuneProgress {
    enum class Stage : std::uint8_t { solving, changing };

    Stage stage = Stage::solving;
    std::size_t changes = 0;               // kept so far
    std::optional<std::size_t> hardJumps;  // that are left; none while the level is not solved
};

/// Asked every millisecond or so of work, from either of two threads but never from both at once. When it answers
/// false the result is `unknown`.
using TuneWatcher = FunctionRef<bool(const TuneProgress&)>;

struct Tuning {
    enum class Result : std::uint8_t { tuned, fine, unknown };

    Result result = Result::unknown;
    std::vector<FieldChange> changes = {};  // none unless it is `tuned`
    std::string text = {};                  // of the file to write; empty if it is `unknown`
    std::string obstacle = {};              // if it is `unknown`, what stood in the way, as a sentence for people
};

/// Looks for the smallest changes after which the level of `file` is solved with no hard jump. The text is for the file
/// `output`, and has been read back and solved. Unless it is stopped, the answer is the same on every run.
Tuning tune(const Level& level, const std::filesystem::path& file, const std::filesystem::path& output,
            const TuneOptions& options, TuneWatcher goOn);

/// The JSON object that `ledge tune` prints, without a line end.
std::string formatTuning(const Tuning& tuning);

}  // namespace ledge
