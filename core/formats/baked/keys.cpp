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
    explicit KeyBaker(const Mover& mover) : mover_(mover), instant_(instant * mover.period()), keys_{keyAt(0)} {}

    /// Adds keys up to that time, before which the motion has no corner.
    void runTo(double seconds) {
        const double from = keys_.back().seconds;
        if (seconds <= from + instant_) return;
        if (!wraps(from, seconds + instant_)) return follow(keyAt(seconds));
        const double wrap = std::min(wrapBetween(from, seconds + instant_), seconds);
        follow({wrap, keyAt(wrap - 2 * instant_).offset});
        keys_.push_back({wrap, keyAt(wrap + 2 * instant_).offset});
        if (seconds > wrap + instant_) follow(keyAt(seconds));
    }

    const std::vector<BakedKey>& keys() const { return keys_; }

private:
    BakedKey keyAt(double seconds) const { return {seconds, mover_.offsetAt({seconds, seconds}, {})}; }
    bool wraps(double from, double to) const { return mover_.wrapsBetween({from, from}, {to, to}); }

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
            const Vec2 truly = keyAt(std::lerp(from.seconds, to.seconds, share)).offset;
            if (distance(truly, lerp(from.offset, to.offset, share)) > probedError) return false;
        }
        return true;
    }

    void follow(const BakedKey& to) {
        const BakedKey from = keys_.back();
        if (to.seconds - from.seconds <= 16 * instant_ || isStraight(from, to)) return keys_.push_back(to);
        follow(keyAt((from.seconds + to.seconds) / 2));
        follow(to);
    }

    const Mover& mover_;
    double instant_;  // s
    std::vector<BakedKey> keys_;
};

}  // namespace

std::vector<BakedKey> bakeKeys(const Mover& mover, double phase) {
    const double period = mover.period();
    std::vector<double> corners;
    for (const Stretch& stretch : mover.schedule()) {
        double end = stretch.start + stretch.duration - phase * period;
        if (mover.repeats() && period > 0) end -= std::floor(end / period) * period;
        if (!stretch.endsInTeleport && end < period * (1 - 2 * instant)) corners.push_back(end);
    }
    std::ranges::sort(corners);
    corners.push_back(period);

    KeyBaker baker(mover);
    for (const double corner : corners) baker.runTo(corner);
    return baker.keys();
}

}  // namespace ledge
