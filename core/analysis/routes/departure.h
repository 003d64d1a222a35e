#pragma once

#include "analysis/routes/jumping_legs.h"
#include "analysis/solver/stuck_watch.h"

namespace ledge::routes {

/// Setting off from one state with one effort: first at once, and then after longer and longer waits.
class Departure {
public:
    /// The planning must outlive it.
    Departure(Planning& planning, const sim::State& start, Effort effort);

    /// Drafts the legs that set off now, and waits until it is worth trying again.
    std::vector<Draft> tryNext();
    /// Whether nothing more can come of waiting.
    bool isOver() const { return isOver_; }

    Effort effort() const { return effort_; }
    /// In s.
    double waited() const { return hasTried_ ? planning_->world.secondsAt(begun_.ticks()) : 0; }
    /// In px: the least that has been left to a goal while the hero waited, as on a ride.
    double leastLeft() const { return leastLeft_; }
    /// The least mark that the hero comes to if it runs at once, and is stopped by something: see `Bearing`.
    double markOfObstacle() const { return markOfObstacle_; }

private:
    /// What the first run-up in one direction showed.
    struct Outlook {
        Buttons directions;
        Rect covered = {};  // from the feet
        int ticks = 0;
        bool meetsTraffic = true;  // what may kill or stop the hero there comes and goes
    };

    void noteFirstRun(const RunUp& run, Outlook& outlook);
    bool meetsTraffic(const Rect& feet) const;
    bool isWorthTrying(const Outlook& outlook) const;
    void wait(double seconds, std::vector<Draft>& drafts);
    void endWait(Ending ending, std::vector<Draft>& drafts);

    Planning* planning_;
    Effort effort_;
    Leg begun_;
    sim::State state_;  // after that
    std::vector<Outlook> outlooks_;
    solver::StuckWatch watch_;
    bool mayWait_;
    bool hasTried_ = false;
    bool isOver_ = false;
    double firstLeft_;  // px
    double leastLeft_;
    double markOfObstacle_ = std::numeric_limits<double>::infinity();
};

}  // namespace ledge::routes
