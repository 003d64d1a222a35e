#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "fields/condition.h"
#include "geometry/rect.h"

namespace ledge {

/// The time that timed platforms follow.
struct Clock {
    double seconds = 0;       // since tick 0
    double sinceRespawn = 0;  // s; `once` paths start again with the hero
};

/// All that a triggered platform remembers. Each kind gives the members its own meaning. A platform that is as it
/// started has the default value, and takes no room in the state; one at rest does not change.
struct Progress {
    std::int32_t stage = 0;
    std::int32_t from = 0;
    std::int32_t to = 0;
    std::int32_t heading = 0;
    double seconds = 0;  // spent in this stage
    double amount = 0;

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// What the hero did to a platform on the tick before.
struct Stimulus {
    bool boarded = false;
    bool ridden = false;
    bool switched = false;
    bool homeBlocked = false;         // it is not one-way, and the hero overlaps its home
    std::optional<Vec2> caller = {};  // the feet of a hero standing on something else, from the platform's position
    double load = 1;                  // on a see-saw that is ridden: from -1, at its left end, to 1
};

/// What a path that runs while a condition holds asks of play, which keeps a time for it. That time is given to its
/// mover as `Clock::sinceRespawn`.
struct RunRule {
    Condition condition;
    double mostSeconds = 0;  // the time stops here; infinite for a cycle
    bool turnsBack = false;  // the time runs backwards, rather than pausing, while the condition does not hold
};

/// A stretch of a platform's period, for showing and baking it.
struct Stretch {
    enum class Kind : std::uint8_t { leg, wait };
    Kind kind = Kind::leg;
    double start = 0;     // s from the start of the period, which is at phase 0
    double duration = 0;  // s
    bool endsInTeleport = false;
};

/// A motion made ready to play. It gives offsets from the platform's position and never changes.
class Mover {
public:
    virtual ~Mover() = default;

    virtual Vec2 offsetAt(const Clock& clock, const Progress& progress) const = 0;

    /// Holds every offset that it takes while its progress is the default.
    virtual Rect reach() const = 0;

    /// The line that it follows, within 0.1 px; a closed one ends where it starts. An endless one is cut off below
    /// the level's bounds.
    virtual std::vector<Vec2> track() const = 0;

    /// The point that it hangs from, if it does. `reach` holds it.
    virtual std::optional<Vec2> hanger() const { return std::nullopt; }

    // Timed motions

    /// Seconds for a lap, a return trip or a `once` path. For a triggered motion, its first trip; 0 if it has none.
    virtual double period() const { return 0; }
    /// Whether it runs by itself for ever.
    virtual bool repeats() const { return false; }
    /// Whether the second half of the legs of its period go back over the first.
    virtual bool retraces() const { return false; }
    /// One period, in order.
    virtual std::vector<Stretch> schedule() const { return {}; }
    /// Whether it leaps, rather than travels, after `from` and no later than `to`.
    virtual bool wrapsBetween(const Clock& /*from*/, const Clock& /*to*/) const { return false; }

    /// Null unless it runs while a condition holds. It then neither `repeats` nor `isTriggered`.
    virtual const RunRule* runRule() const { return nullptr; }

    // Triggered motions

    virtual bool isTriggered() const { return false; }
    /// Moves on by one tick of `dt` seconds. Returns whether it leapt, rather than travelled.
    virtual bool advance(Progress& /*progress*/, const Stimulus& /*stimulus*/, double /*dt*/) const { return false; }
    virtual bool canVanish() const { return false; }
    virtual bool isPresent(const Progress& /*progress*/) const { return true; }
    /// Where a standing hero's feet call it, from the platform's position.
    virtual std::vector<Rect> callZones() const { return {}; }
    /// Degrees clockwise by which it has turned about its centre, and the most that it can either way.
    virtual double tiltAt(const Progress& /*progress*/) const { return 0; }
    virtual double mostTilt() const { return 0; }
};

/// What a motion's defaults may depend on.
struct Mount {
    Vec2 position;  // the platform's
    Vec2 size;
    Rect bounds;  // the level's

    /// How far it must sink to be below the bounds.
    double dropOutOfSight() const { return std::max(0.0, bounds.bottom() - position.y); }
};

}  // namespace ledge
