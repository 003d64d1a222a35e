#pragma once

#include <cstdint>

namespace ledge {

/// What the player holds during one tick.
struct Buttons {
    bool left = false;
    bool right = false;
    bool down = false;
    bool jump = false;
    bool dash = false;
    bool up = false;

    friend constexpr bool operator==(Buttons, Buttons) = default;
};

/// What the hero is doing, for choosing an animation. A still rider is `idle`.
enum class HeroState : std::uint8_t {
    idle,
    runningLeft,
    runningRight,
    jumping,
    falling,
    wallSliding,
    dashing,
    dead,
    climbing,
    swimming
};

enum class ObjectType : std::uint8_t {
    solid,
    hazard,
    goal,
    checkpoint,
    marker,
    switchZone,
    prop,
    platform,
    pickup,
    enemy,
    ladder,
    region,
    portal,
    terrain,
    prefab  ///< The point at which a prefab was placed. The prefab's objects are there too, under their own types.
};

enum class EventType : std::uint8_t {
    jumped,
    bounced,
    landed,
    checkpoint,  ///< The respawn point changed.
    switched,
    entered,  ///< The hero came to overlap a marker.
    respawned,
    finished,
    died,
    collected,   ///< The hero took something, which is then gone.
    stomped,     ///< The hero came down on an enemy, which is then gone.
    teleported,  ///< The hero went through a portal.
    unlocked,
    broke
};

enum class DeathCause : std::uint8_t { none, hazard, crushed, fell, enemy };

}  // namespace ledge
