#include "formats/baked/keys.h"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

constexpr double probedError = 0.05;  // px; half the promise, for what lies between the probes
constexpr int probes = 8;
constexpr double instant = 1e-11;  // share of a period

class KeyBaker {
public:
    KeyBaker(std::span<const MotionPart> parts, FunctionRef<Vec2(double)> positionAt, double period)
        : parts_(parts), positionAt_(positionAt), instant_(instant * period), keys_{keyAt(0)} {}

    /// Adds keys up to that time, before which the motion has no corner.
    void runTo(double seconds) {
        while (seconds > keys_.back().seconds + instant_) {
            const double from = std::max(keys_.back().seconds, afterLastWrap_);
            if (!wraps(from, seconds + instant_)) return follow(keyAt(seconds));
            const double wrap = std::min(wrapBetween(from, seconds + instant_), seconds);
            afterLastWrap_ = wrap + 2 * instant_;
            follow({wrap, positionAt_(wrap - 2 * instant_)});
            keys_.push_back({wrap, positionAt_(afterLastWrap_)});
        }
    }

    const std::vector<BakedKey>& keys() const { return keys_; }

private:
    BakedKey keyAt(double seconds) const { return {seconds, positionAt_(seconds)}; }

    bool wraps(double from, double to) const {
        return std::ranges::any_of(parts_, [&](const MotionPart& part) {
            return part.mover && part.mover->wrapsBetween({from, from}, {to, to});
        });
    }

    double wrapBetween(double from, double to) const {
        while (to - from > instant_ / 4) {
            const double middle = (from + to) / 2;
            (wraps(from, middle) ? to : from) = middle;
        }
        return to;
    }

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

    std::span<const MotionPart> parts_;
    FunctionRef<Vec2(double)> positionAt_;
    double instant_;            // s
    double afterLastWrap_ = 0;  // s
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
void addCorners(std::vector<double>& corners, const MotionPart& part, double period) {
    if (part.period <= 0) return;
    const std::vector<Stretch> stretches = part.mover ? part.mover->schedule() : std::vector<Stretch>();
    const long laps = part.repeats ? std::lround(period / part.period) : 1;
    for (long lap = 0; lap < laps; ++lap) {
        const double start = static_cast<double>(lap) * part.period;
        corners.push_back(start);
        for (const Stretch& stretch : stretches) {
            double end = stretch.start + stretch.duration - part.phase * part.period;
            if (part.repeats) end -= std::floor(end / part.period) * part.period;
            if (!stretch.endsInTeleport) corners.push_back(start + end);
        }
    }
}

}  // namespace

std::optional<BakedMotion> bakeMotion(std::span<const MotionPart> parts, FunctionRef<Vec2(double)> positionAt) {
    std::optional<BakedMotion> baked = commonPeriodOf(parts);
    if (!baked) return std::nullopt;
    std::vector<double> corners;
    for (const MotionPart& part : parts) addCorners(corners, part, baked->period);
    std::erase_if(corners, [&](double corner) { return corner >= baked->period * (1 - 2 * instant); });
    std::ranges::sort(corners);
    corners.push_back(baked->period);

    KeyBaker baker(parts, positionAt, baked->period);
    for (const double corner : corners) baker.runTo(corner);
    baked->keys = baker.keys();
    return baked;
}

}  // namespace ledge
