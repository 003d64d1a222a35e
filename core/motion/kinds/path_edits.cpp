#include <algorithm>
#include <cstddef>
#include <utility>

#include "motion/kinds/path.h"

namespace ledge {
namespace {

void swapLegs(PathNode& a, PathNode& b) {
    std::swap(a.speed, b.speed);
    std::swap(a.time, b.time);
    std::swap(a.easing, b.easing);
}

void stretchLegs(Path& path, double factor) {
    path.speed = allowedSpeed(path.speed / factor);
    for (PathNode& node : path.nodes) {
        if (node.speed) node.speed = allowedSpeed(*node.speed / factor);
        if (node.time) *node.time *= factor;
    }
}

}  // namespace

void Path::mirror(Axis axis, double /*about*/) {
    for (PathNode& node : nodes)
        for (Vec2* offset : {&node.at, &node.in, &node.out}) *offset = mirrored(*offset, axis);
}

void Path::reverse() {
    if (nodes.empty()) return;
    // A leg's settings are kept by the node that it leaves, which is now its other end.
    for (std::size_t i = nodes.size() - 1; i > 0; --i) swapLegs(nodes[i], nodes[i - 1]);
    for (PathNode& node : nodes) std::swap(node.in, node.out);
    std::reverse(nodes.begin() + (repeat == Repeat::cycle ? 1 : 0), nodes.end());
}

/// The waits stay as they are, unless they alone would take too long.
void Path::setPeriod(const Mount& mount, double seconds) {
    const std::unique_ptr<Mover> mover = makeMover(*this, mount);
    if (!mover || mover->period() == 0) return;
    double moving = 0;
    double waiting = 0;
    for (const Stretch& stretch : mover->schedule())
        (stretch.kind == Stretch::Kind::leg ? moving : waiting) += stretch.duration;
    const bool waitsFit = moving > 0 && waiting < seconds - limits::smallest;
    const double factor = waitsFit ? (seconds - waiting) / moving : seconds / mover->period();
    const double legsInPeriod = period.value_or(0) - waitsInPeriod();
    if (!waitsFit)
        for (PathNode& node : nodes) node.wait *= factor;

    if (!period)
        stretchLegs(*this, factor);
    else if (start == Start::always)
        period = seconds;
    else  // its mover's period is only its first trip
        period = waitsInPeriod() + legsInPeriod * factor;
}

void Path::fixPeriod(const Mount& mount) {
    Path running = *this;
    if (start != Start::whileTrue) running.start = Start::always;
    const std::unique_ptr<Mover> mover = makeMover(running, mount);
    const double whole = mover ? mover->period() * (turnsBack() ? 2 : 1) : 0;
    if (!period && whole > waitsInPeriod() + limits::smallest) period = whole;
}

Gist Path::gist(const Mount& /*mount*/) const {
    Gist gist{.closed = repeat == Repeat::cycle,
              .speed = speed,
              .period = period,
              .returnAfter = returnAfter,
              .easing = easing,
              .phase = phase};
    for (const PathNode& node : nodes) gist.stops.push_back(node.at);
    if (start != Start::always) gist.delay = delay;
    return gist;
}

void Path::adopt(const Gist& gist) {
    for (const Vec2 stop : gist.stops) nodes.push_back({stop});
    if (nodes.empty()) nodes = {{Vec2{}}, {Vec2{newTrackLength, 0}}};
    if (gist.closed) repeat = Repeat::cycle;
    speed = gist.speed.value_or(speed);
    easing = gist.easing;
    phase = gist.phase;
    delay = gist.delay.value_or(delay);
}

}  // namespace ledge
