#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "analysis/routes/stepper.h"
#include "analysis/solver/situation.h"

namespace ledge::routes {

using solver::Key;

/// Where the hero is, as a player would think of it.
struct Place {
    /// What it stands on or holds. All ground that stays put is one floor, and so are platforms that share a track.
    Key floor;
    Key changes;  // the switches worked and the keys taken
    Vec2 feet;
    sim::BodyId on = sim::BodyId::none;

    bool isOnGround() const { return floor == Key(); }
    bool isLike(const Place& other) const { return floor == other.floor && changes == other.changes; }
};

/// The directions that are held, without what is only pressed. On a ladder, up and down are directions too.
Buttons directionsOf(const sim::Hero& hero);

/// 1 for right, -1 for left, and 0 for neither.
inline int sideOf(Buttons buttons) { return static_cast<int>(buttons.right) - static_cast<int>(buttons.left); }

/// Whether the hero stands or holds on, and neither runs nor is about to.
bool isStill(const sim::Hero& hero);

/// Tells a world's places apart, and knows at which of them a player has time to think.
class Places {
public:
    /// The stepper must outlive it.
    explicit Places(Stepper& stepper);

    const sim::World& world() const { return world_; }
    Place placeOf(const sim::State& state) const;
    /// Empty for the ground.
    std::span<const sim::Body* const> bodiesOf(Key floor) const;
    /// The same for states that are nearly alike.
    solver::Situation situationOf(const sim::State& state) const { return situations_.of(state); }
    /// In px: how far a plain running jump goes.
    double jumpRange() const { return jumpRange_; }

    /// Whether the last tick left the hero standing or climbing somewhere new: after a flight, on another floor, beyond
    /// a portal, or with something worked or taken.
    bool hasArrived(const sim::Hero& before, const sim::State& state) const;

    /// Whether a hero that presses nothing stays alive and on its floor for a few seconds.
    bool isSafe(const sim::State& state);
    /// The same for that long, wherever it is.
    bool outlasts(sim::State state, double seconds);
    /// Whether it is safe, its floor will never leave for good, and no timer is running. What can be done from there
    /// then hardly depends on when the hero came.
    bool isRest(const sim::State& state);

private:
    Key floorOf(sim::BodyId body) const;
    bool isThreatened(const sim::State& state) const;

    bool isRacing(const sim::State& state);

    Stepper& stepper_;
    const sim::World& world_;
    solver::Situations situations_;
    double jumpRange_;
    std::unordered_map<sim::BodyId, Key> floors_;  // of all but the ground
    solver::KeyMap<std::vector<const sim::Body*>> bodies_;
    solver::KeyMap<bool> safeGround_;  // by spot
    std::vector<sim::BodyId> switched_;
};

}  // namespace ledge::routes
