#pragma once

#include <cstdint>
#include <filesystem>
#include <ledge/play.h>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

/// The buttons held on each tick of a run.
class Replay {
public:
    /// The most that a replay file can hold: a double counts that far exactly.
    static constexpr std::int64_t mostTicks = 1'000'000'000'000'000;

    /// Holds `buttons` for `ticks` more.
    void append(Buttons buttons, std::int64_t ticks = 1);
    /// Forgets what comes after the first `ticks`.
    void truncate(std::int64_t ticks);

    std::int64_t ticks() const;
    /// What is held on the step from `tick` to the next; nothing after the end.
    Buttons at(std::int64_t tick) const;

    /// A stretch of ticks with the same buttons.
    struct Hold {
        std::int64_t until = 0;  ///< The first tick after it.
        Buttons buttons;

        friend bool operator==(const Hold&, const Hold&) = default;
    };
    const std::vector<Hold>& holds() const { return holds_; }

    friend bool operator==(const Replay&, const Replay&) = default;

private:
    std::vector<Hold> holds_;
};

/// These throw an `Error`. `file` is the name that its message gives to the text.
Replay parseReplay(std::string_view text, const std::string& file);
Replay loadReplay(const std::filesystem::path& file);

/// The text of a replay file.
std::string formatReplay(const Replay& replay);

}  // namespace ledge
