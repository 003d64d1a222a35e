#include "motion/kinds/path_route.h"

#include <algorithm>
#include <cstddef>

namespace ledge {

double Path::waitsInPeriod() const {
    if (nodes.size() < 2 || turnsBack()) return 0;
    double between = 0;
    for (std::size_t i = 1; i + 1 < nodes.size(); ++i) between += nodes[i].wait;
    if (repeat == Repeat::once) return between;
    return nodes.front().wait + nodes.back().wait + (repeat == Repeat::pingPong ? 2 * between : between);
}

PathRoute::PathRoute(const Path& path) {
    const std::vector<PathNode>& nodes = path.nodes;
    const std::size_t count = path.repeat == Repeat::cycle ? nodes.size() : nodes.size() - 1;
    legs_.reserve(count);
    double moving = 0;  // s
    for (std::size_t i = 0; i < count; ++i) {
        legs_.push_back(legBetween(nodes[i], nodes[(i + 1) % nodes.size()], path));
        moving += legs_.back().duration;
    }
    if (path.period && moving > 0) {
        const double trips = path.repeat == Repeat::pingPong ? 2 : 1;
        const double wanted = std::max(0.0, *path.period - path.waitsInPeriod()) / trips;
        for (Leg& leg : legs_) leg.duration = leg.duration / moving * wanted;
    }
    for (std::size_t i = 1; i < count; ++i)
        legs_[i].start = legs_[i - 1].start + legs_[i - 1].duration + (path.turnsBack() ? 0 : nodes[i].wait);
}

PathRoute::Leg PathRoute::legBetween(const PathNode& from, const PathNode& to, const Path& path) {
    Leg leg;
    leg.from = from.at;
    leg.to = to.at;
    leg.easing = from.easing.value_or(path.easing);
    if (from.out != Vec2{} || to.in != Vec2{})
        leg.curve = std::make_unique<ArcCurve>(ArcCurve::bezier(from.at, from.at + from.out, to.at + to.in, to.at));
    const double length = leg.curve ? leg.curve->length() : distance(from.at, to.at);
    leg.duration = from.time.value_or(length / from.speed.value_or(path.speed));
    return leg;
}

inline Vec2 PathRoute::Leg::pointAt(double share) const {
    return curve ? curve->pointAt(share * curve->length()) : lerp(from, to, share);
}

inline const PathRoute::Leg& PathRoute::legAt(double seconds) const {
    return std::partition_point(legs_.begin() + 1, legs_.end(),
                                [seconds](const Leg& leg) { return leg.start <= seconds; })[-1];
}

Vec2 PathRoute::pointGoing(double seconds) const {
    const Leg& leg = legAt(seconds);
    if (seconds <= leg.start) return leg.from;
    if (seconds >= leg.start + leg.duration) return leg.to;
    const double time = (seconds - leg.start) / leg.duration;
    return leg.pointAt(leg.easing == Easing::linear ? time : ease(leg.easing, time));
}

Vec2 PathRoute::pointReturning(double seconds) const {
    const double going = duration() - seconds;
    const Leg& leg = legAt(going);
    if (going >= leg.start + leg.duration) return leg.to;
    if (going <= leg.start) return leg.from;
    const double time = (going - leg.start) / leg.duration;
    return leg.pointAt(leg.easing == Easing::linear ? time : 1 - ease(leg.easing, 1 - time));
}

bool PathRoute::describeLeg(double seconds, StraightRun& run) const {
    const Leg& leg = legAt(seconds);
    run.legStart = leg.start;
    run.legSeconds = leg.duration;
    run.from = leg.from;
    run.to = leg.to;
    return !leg.curve && leg.easing == Easing::linear;
}

Rect PathRoute::bounds() const {
    Rect bounds = rectBetween(legs_.front().from, legs_.front().from);
    for (const Leg& leg : legs_)
        bounds = united(bounds, leg.curve ? leg.curve->bounds() : rectBetween(leg.from, leg.to));
    return bounds;
}

std::vector<Vec2> PathRoute::polyline() const {
    std::vector<Vec2> points = {legs_.front().from};
    for (const Leg& leg : legs_) {
        if (leg.curve) {
            const std::vector<Vec2> curve = leg.curve->polyline();
            points.insert(points.end(), curve.begin() + 1, curve.end());
        } else {
            points.push_back(leg.to);
        }
    }
    return points;
}

std::vector<Stretch> PathRoute::stretches() const {
    std::vector<Stretch> stretches;
    double arrival = 0;
    for (const Leg& leg : legs_) {
        if (leg.start > arrival) stretches.push_back({Stretch::Kind::wait, arrival, leg.start - arrival});
        if (leg.duration > 0) stretches.push_back({Stretch::Kind::leg, leg.start, leg.duration});
        arrival = leg.start + leg.duration;
    }
    return stretches;
}

}  // namespace ledge
