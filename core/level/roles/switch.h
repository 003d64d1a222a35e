#pragma once

#include <array>
#include <string>
#include <vector>

#include "level/roles/role_info.h"

namespace ledge {

/// What a switch does to its counter.
enum class SwitchMode : std::uint8_t {
    once,    // sets it to 1
    toggle,  // flips it between 0 and 1
    timer,   // makes it 1 for a time
    hold     // makes it 1 while the switch is overlapped
};

struct Switch {
    std::vector<std::string> targets = {};
    std::string counter = {};  // empty for none
    SwitchMode mode = SwitchMode::once;
    double seconds = 3;  // of a timer

    static constexpr RoleInfo info = {.type = ObjectType::switchZone,
                                      .name = "switch",
                                      .help = "Starts paths and sets a counter when the hero enters it.",
                                      .can = {.senses = true, .leavesHeroAlone = true},
                                      .parentSince = 1};

    template <typename Self = Switch>
    static Fields<Self> fields() {
        static constexpr std::array<std::string_view, 4> modes = {"once", "toggle", "timer", "hold"};
        return {
            field(&Self::targets, "targets", as::ids, "The objects that it starts; each has an onSwitch path."),
            field(&Self::counter, "counter", as::counter, "The counter that it sets.").whenAbsent("none").since(2),
            field(&Self::mode, "mode", as::choice(modes),
                  "Makes the counter 1 for good, flips it, makes it 1 for a time, or 1 while the hero is inside.")
                .onlyWith("counter")
                .since(2),
            field(&Self::seconds, "seconds", as::number("s", {0, 1e6, true}),
                  "How long a timer runs after the last entering.")
                .onlyWith("mode", "timer")
                .since(2),
        };
    }

    void compile(sim::Body& body) const;
    void onEnter(const sim::Body& body, const sim::Tick& tick) const;
    void onStay(const sim::Body& body, const sim::Tick& tick) const;

    friend bool operator==(const Switch&, const Switch&) = default;
};

}  // namespace ledge
