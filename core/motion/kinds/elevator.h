#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "fields/value.h"
#include "motion/easing.h"
#include "motion/edit_support.h"
#include "motion/mover.h"

namespace ledge {

/// Where a hero calls an elevator to a floor.
struct Call {
    bool enabled = true;
    std::optional<Rect> zone = {};  // from the point of the floor

    friend bool operator==(const Call&, const Call&) = default;
};

struct Floor {
    Vec2 at;
    Call call = {};
    Members unknown = {};

    friend bool operator==(const Floor&, const Floor&) = default;
};

struct Elevator {
    std::vector<Floor> floors;
    double speed = 100;  // px/s
    Easing easing = Easing::linear;
    double delay = 0.25;  // s from boarding to the trip
    int startFloor = 0;
    Members unknown = {};

    bool waitsForRider() const { return true; }

    // See motion_edits.h.
    void mirror(Axis axis, double about);
    void reverse();
    void setPeriod(const Mount& mount, double seconds);
    Gist gist(const Mount& mount) const;
    void adopt(const Gist& gist);

    friend bool operator==(const Elevator&, const Elevator&) = default;
};

/// Its own zone or the default, from the point of the floor; none if it cannot be called.
std::optional<Rect> callZoneOf(const Floor& floor, Vec2 platformSize);

std::unique_ptr<Mover> makeMover(const Elevator& elevator, const Mount& mount);

}  // namespace ledge
