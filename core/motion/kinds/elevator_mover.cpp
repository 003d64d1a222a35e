#include <algorithm>

#include "geometry/polygon.h"
#include "motion/kinds/elevator.h"
#include "motion/timing.h"

namespace ledge {
namespace {

/// `Progress::from` is the floor that it is at or has left, and `to` the one that it is bound for. Both count from the
/// start floor, so that the default progress is how it starts.
class ElevatorMover final : public Mover {
public:
    ElevatorMover(const Elevator& elevator, const Mount& mount)
        : speed_(elevator.speed),
          delay_(elevator.delay),
          startFloor_(std::clamp(elevator.startFloor, 0, static_cast<int>(elevator.floors.size()) - 1)),
          easing_(elevator.easing) {
        stops_.reserve(elevator.floors.size());
        for (const Floor& floor : elevator.floors) {
            const double along = stops_.empty() ? 0 : stops_.back().along + distance(stops_.back().at, floor.at);
            const std::optional<Rect> zone = callZoneOf(floor, mount.size);
            stops_.push_back({floor.at, along, zone ? std::optional(translated(*zone, floor.at)) : std::nullopt});
        }
    }

    Vec2 offsetAt(const Clock& /*clock*/, const Progress& progress) const override {
        const Stop& from = stopAt(progress.from);
        if (progress.stage != travelling) return from.at;
        const double share = ease(easing_, progress.seconds / tripTime(progress));
        return pointAlong(from.along + (stopAt(progress.to).along - from.along) * share);
    }

    Rect reach() const override { return boundsOf(track()); }

    std::vector<Vec2> track() const override {
        std::vector<Vec2> points;
        points.reserve(stops_.size());
        for (const Stop& stop : stops_) points.push_back(stop.at);
        return points;
    }

    double period() const override { return tripTime({.to = nextFloor({})}); }
    std::vector<Stretch> schedule() const override { return {{Stretch::Kind::leg, 0, period()}}; }

    bool isTriggered() const override { return true; }

    bool advance(Progress& progress, const Stimulus& stimulus, double dt) const override {
        if (progress.stage == resting) setOff(progress, stimulus);
        if (progress.stage == resting) return false;
        progress.seconds += dt;
        if (progress.stage == delaying) finishStage(progress, delay_, travelling);
        if (progress.stage == travelling && finishStage(progress, tripTime(progress), resting)) arrive(progress);
        return false;
    }

    std::vector<Rect> callZones() const override {
        std::vector<Rect> zones;
        for (const Stop& stop : stops_)
            if (stop.call) zones.push_back(*stop.call);
        return zones;
    }

private:
    enum Stage : std::int32_t { resting, delaying, travelling };
    enum Heading : std::int32_t { toLater, toEarlier };

    struct Stop {
        Vec2 at;
        double along = 0;  // px from the first
        std::optional<Rect> call;
    };

    int firstFloor() const { return -startFloor_; }
    int lastFloor() const { return static_cast<int>(stops_.size()) - 1 - startFloor_; }
    const Stop& stopAt(int floor) const { return stops_[floor + startFloor_]; }
    double lengthBetween(int from, int to) const { return std::abs(stopAt(to).along - stopAt(from).along); }
    double tripTime(const Progress& trip) const { return lengthBetween(trip.from, trip.to) / speed_; }

    Vec2 pointAlong(double along) const {
        const auto next = std::partition_point(stops_.begin() + 1, stops_.end(),
                                               [along](const Stop& stop) { return stop.along <= along; });
        const Stop& passed = next[-1];
        if (next == stops_.end() || along <= passed.along) return passed.at;
        return lerp(passed.at, next->at, (along - passed.along) / (next->along - passed.along));
    }

    int nextFloor(const Progress& progress) const {
        return progress.heading == toEarlier || progress.from == lastFloor() ? progress.from - 1 : progress.from + 1;
    }

    /// Its own floor if that is called, or if none is.
    int nearestCall(int own, Vec2 caller) const {
        int nearest = own;
        for (int floor = firstFloor(); floor <= lastFloor(); ++floor) {
            if (!stopAt(floor).call || !contains(*stopAt(floor).call, caller)) continue;
            if (floor == own) return own;
            if (nearest == own || lengthBetween(own, floor) < lengthBetween(own, nearest)) nearest = floor;
        }
        return nearest;
    }

    void setOff(Progress& progress, const Stimulus& stimulus) const {
        if (stimulus.boarded) {
            progress.to = nextFloor(progress);
            progress.stage = delaying;
        } else if (stimulus.caller) {
            progress.to = nearestCall(progress.from, *stimulus.caller);
            if (progress.to != progress.from) progress.stage = travelling;
        }
    }

    /// At either end there is only one way to go, so the heading is forgotten there.
    void arrive(Progress& progress) const {
        const bool goesOnToEarlier = progress.to < progress.from && progress.to != firstFloor();
        progress = {.from = progress.to, .to = progress.to, .heading = goesOnToEarlier ? toEarlier : toLater};
    }

    std::vector<Stop> stops_;
    double speed_;
    double delay_;
    int startFloor_;
    Easing easing_;
};

}  // namespace

std::optional<Rect> callZoneOf(const Floor& floor, Vec2 platformSize) {
    if (!floor.call.enabled) return std::nullopt;
    return floor.call.zone.value_or(rectAround({}, {platformSize.x + 128, 32}));
}

std::unique_ptr<Mover> makeMover(const Elevator& elevator, const Mount& mount) {
    if (elevator.floors.size() < 2) return nullptr;
    return std::make_unique<ElevatorMover>(elevator, mount);
}

}  // namespace ledge
