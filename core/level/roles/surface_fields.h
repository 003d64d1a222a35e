#pragma once

#include <array>
#include <optional>
#include <string>

#include "level/roles/role_info.h"

// The fields that solids and platforms share.
namespace ledge {

/// What breaks a block.
enum class Breaks : std::uint8_t { head, dash };

template <typename Role>
Field<Role> oneWayField() {
    return field(&Role::oneWay, "oneWay", as::flag, "Only its top stops the hero, and only from above.");
}

template <typename Role>
Field<Role> bounceField() {
    return field(&Role::bounce, "bounce", as::distance, "How high it throws a hero who comes to stand on it.");
}

template <typename Role>
Field<Role> gripField() {
    return field(&Role::grip, "grip", as::grip, "Scales how fast the hero speeds up and brakes on it; 0.1 is ice.")
        .since(2);
}

template <typename Role>
Field<Role> lockField() {
    return field(&Role::lock, "lock", as::counter, "A touch takes one from this counter, if it can, and removes it.")
        .whenAbsent("none")
        .since(2);
}

template <typename Role>
Field<Role> breaksField() {
    static constexpr std::array<std::string_view, 2> names = {"head", "dash"};
    return field(&Role::breaks, "breaks", as::choice(names), "It is gone once a rising head, or a dash, hits it.")
        .whenAbsent("never")
        .since(2);
}

}  // namespace ledge
