#pragma once

#include "analysis/abilities.h"
#include "sim/state.h"

namespace ledge {

/// What a surface can add to a flight that starts on it.
struct Boost {
    double sideways = 0;  // px/s
    double upward = 0;    // px/s
    double bounce = 0;    // px

    friend bool operator==(const Boost&, const Boost&) = default;
};

/// The greater of each part.
inline Boost greaterOf(const Boost& a, const Boost& b) {
    return {std::max(a.sideways, b.sideways), std::max(a.upward, b.upward), std::max(a.bounce, b.bounce)};
}

/// In px sideways; 0 if one is over the other.
inline double gapBetween(const Rect& a, const Rect& b) {
    return std::max({0.0, b.left - a.right(), a.left - b.right()});
}

/// Holds every flight that starts on a surface, with all of the hero's abilities put to their best use. It errs on
/// the side of the hero: what lies outside it cannot be touched before the next landing.
class FlightEnvelope {
public:
    /// The abilities must outlive it.
    FlightEnvelope(const Abilities& abilities, const Boost& boost);
    /// Holds what is left of the flight of a hero in the air.
    FlightEnvelope(const Abilities& abilities, const sim::Hero& flying);

    /// In px above the start.
    double height() const { return height_; }
    /// For how long the hero can stay no more than `drop` px below the start. Negative if it cannot get that high.
    double secondsAbove(double drop) const;
    /// In px: how much further than its speed takes it the hero can get, by a dash and by nudges.
    double extraRange() const { return hero_.dashDistance + 2 * hero_.cornerNudge; }
    /// How far sideways, in px, the hero can be while no more than `drop` px below the start. Negative if it
    /// cannot get that high.
    double rangeAt(double drop) const;
    /// Both are areas for the hero's feet.
    bool reaches(const Rect& from, const Rect& to) const;
    /// Holds the feet on every flight from that area, for as long as they are above `lowest`.
    Rect airspaceFrom(const Rect& from, double lowest) const;

private:
    void addJump(double height, double upward, double count);
    void addRise(double speed, double count);
    void addDash();
    double secondsToFall(double distance) const;

    const HeroSettings& hero_;
    double riseGain_;
    double speed_;      // px/s sideways
    double height_;     // px
    double aloft_;      // s spent other than in falling
    double falls_ = 0;  // how many times a fall can start from rest
};

/// In the flights from an area for the feet, with the regions that those may pass through.
Abilities abilitiesFrom(const sim::World& world, const AbilityMap& map, const Rect& feet, const Boost& boost);

}  // namespace ledge
