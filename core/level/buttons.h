#pragma once

#include <array>
#include <ledge/play.h>
#include <string_view>

namespace ledge {

struct ButtonInfo {
    std::string_view name;  // in a replay file
    bool Buttons::*held = nullptr;
    int since = 1;  // the first version of the replay format that has it
};

/// The one list of buttons. Replays, hashes and saved states follow it.
constexpr std::array allButtons{
    ButtonInfo{"left", &Buttons::left}, ButtonInfo{"right", &Buttons::right}, ButtonInfo{"down", &Buttons::down},
    ButtonInfo{"jump", &Buttons::jump}, ButtonInfo{"dash", &Buttons::dash},   ButtonInfo{"up", &Buttons::up, 2},
};

static_assert(sizeof(Buttons) == allButtons.size() * sizeof(bool), "allButtons must list every member of Buttons");

}  // namespace ledge
