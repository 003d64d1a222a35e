#pragma once

#include "level/level.h"

namespace ledge::solver {

/// What a surface can add to a flight that starts on it.
struct Boost {
    double sideways = 0;  // px/s
    double upward = 0;    // px/s
    double bounce = 0;    // px
};

/// Holds every flight that starts on a surface, with all of the hero's abilities put to their best use. It errs on
/// the side of the hero: what lies outside it cannot be touched before the next landing.
class FlightEnvelope {
public:
    FlightEnvelope(const LevelSettings& settings, const Boost& boost);

    /// In px above the start.
    double height() const { return height_; }
    /// How far sideways, in px, the hero can be while no more than `drop` px below the start.
    double rangeAt(double drop) const;
    /// Both are areas for the hero's feet.
    bool reaches(const Rect& from, const Rect& to) const;

private:
    void addJump(double height, double upward, double count);
    double secondsToFall(double distance) const;

    const HeroSettings& hero_;
    double speed_;      // px/s sideways
    double height_;     // px
    double aloft_;      // s spent other than in falling
    double falls_ = 0;  // how many times a fall can start from rest
};

}  // namespace ledge::solver
