#include "formats/baked/keys.h"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

constexpr double probedError = 0.05;  // px; half the promise, for what lies between the probes
constexpr int probes = 8;
constexpr double instant = 1e-11;   // share of a period
constexpr double wrapShare = 1e-9;  // of a lap: more than rounding can move a wrap by, and too little to see

/// A time at which a motion may change its course at once.
struct Corner {
    double seconds = 0;
    double wrapMargin = 0;  // s either side of a wrap at which its two ends are read; 0 if there is no wrap
};

class KeyBaker {
public:
    KeyBaker(FunctionRef<Vec2(double)> positionAt, double period)
        : positionAt_(positionAt), instant_(instant * period) {}

    /// Adds keys up to the corner, before which the motion has no other. The first corner is at 0.
    void runTo(const Corner& corner) {
        if (!keys_.empty()) follow({corner.seconds, positionAt_(corner.seconds - corner.wrapMargin)});
        if (keys_.empty() || corner.wrapMargin > 0)
            keys_.push_back({corner.seconds, positionAt_(corner.seconds + corner.wrapMargin)});
    }

    const std::vector<BakedKey>& keys() const { return keys_; }

private:
    BakedKey keyAt(double seconds) const { return {seconds, positionAt_(seconds)}; }

    bool isStraight(const BakedKey& from, const BakedKey& to) const {
        for (int probe = 1; probe < probes; ++probe) {
            const double share = static_cast<double>(probe) / probes;
            const Vec2 truly = positionAt_(std::lerp(from.seconds, to.seconds, share));
            if (distance(truly, lerp(from.position, to.position, share)) > probedError) return false;
        }
        return true;
    }

    void follow(const BakedKey& to) {
        const BakedKey from = keys_.back();
        if (to.seconds - from.seconds <= 16 * instant_ || isStraight(from, to)) return keys_.push_back(to);
        follow(keyAt((from.seconds + to.seconds) / 2));
        follow(to);
    }

    FunctionRef<Vec2(double)> positionAt_;
    double instant_;  // s
    std::vector<BakedKey> keys_;
};

/// The least common multiple of the parts' periods or, if none repeats, the longest. It has no keys yet.
std::optional<BakedMotion> commonPeriodOf(std::span<const MotionPart> all) {
    std::vector<MotionPart> parts(all.begin(), all.end());
    std::erase_if(parts, [](const MotionPart& part) { return part.period <= 0; });
    if (parts.empty()) return BakedMotion{0, all.front().repeats};

    const auto [shortest, longest] = std::ranges::minmax(parts, {}, &MotionPart::period);
    if (std::ranges::none_of(parts, &MotionPart::repeats)) return BakedMotion{longest.period, false};
    for (int laps = 1; laps * longest.period / shortest.period <= mostBakedLaps; ++laps) {
        const double period = laps * longest.period;
        const auto fits = [&](const MotionPart& part) {
            return part.repeats && std::abs(std::remainder(period, part.period)) <= instant * period / 4;
        };
        if (std::ranges::all_of(parts, fits)) return BakedMotion{period, true};
    }
    return std::nullopt;
}

/// Adds the times in a period at which the part may change its course at once. A spin has none, but is cut at each
/// turn, or probes that fell whole turns apart would take it for standing still.
void addCorners(std::vector<Corner>& corners, const MotionPart& part, double period) {
    if (part.period <= 0) return;
    const std::vector<Stretch> stretches = part.mover ? part.mover->schedule() : std::vector<Stretch>();
    const long laps = part.repeats ? std::lround(period / part.period) : 1;
    for (long lap = 0; lap < laps; ++lap) {
        const double start = static_cast<double>(lap) * part.period;
        corners.push_back({start});
        for (const Stretch& stretch : stretches) {
            double end = stretch.start + stretch.duration - part.phase * part.period;
            if (part.repeats) end -= std::floor(end / part.period) * part.period;
            corners.push_back({start + end, stretch.endsInTeleport ? wrapShare * part.period : 0});
        }
    }
}

/// The corners of all the parts in order, from 0 to the period, with one for those that fall together.
std::vector<Corner> cornersOf(std::span<const MotionPart> parts, const BakedMotion& motion, int tickRate) {
    std::vector<Corner> all = {{motion.period}};
    for (const MotionPart& part : parts) addCorners(all, part, motion.period);
    std::ranges::sort(all, {}, &Corner::seconds);

    std::vector<Corner> corners = {{0}};
    for (Corner corner : all) {
        // Rounding must not move a wrap off the tick that it falls on, where an engine would show the wrong end.
        const double tick = std::round(corner.seconds * tickRate) / tickRate;
        if (std::abs(tick - corner.seconds) < corner.wrapMargin / 2) corner.seconds = tick;
        Corner& last = corners.back();
        const double margin = std::max(last.wrapMargin, corner.wrapMargin);
        if (corner.seconds - last.seconds > std::max(margin / 2, 2 * instant * motion.period))
            corners.push_back(corner);
        else if (corners.size() > 1 && last.wrapMargin == 0)
            last = corner;
        else
            last.wrapMargin = margin;
    }
    corners.back().seconds = motion.period;
    if (motion.loops)
        corners.front().wrapMargin = corners.back().wrapMargin =
            std::max(corners.front().wrapMargin, corners.back().wrapMargin);
    return corners;
}

}  // namespace

std::optional<BakedMotion> bakeMotion(std::span<const MotionPart> parts, int tickRate,
                                      FunctionRef<Vec2(double)> positionAt) {
    std::optional<BakedMotion> baked = commonPeriodOf(parts);
    if (!baked) return std::nullopt;
    KeyBaker baker(positionAt, baked->period);
    for (const Corner& corner : cornersOf(parts, *baked, tickRate)) baker.runTo(corner);
    baked->keys = baker.keys();
    return baked;
}

}  // namespace ledge
