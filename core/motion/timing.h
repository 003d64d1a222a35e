#pragma once

#include <algorithm>
#include <cstdint>

#include "motion/mover.h"

// The arithmetic of time that the kinds of motion share.
namespace ledge {

/// s. Times this near are the same: fifteen ticks of 1/60 add up to a hair under 0.25.
constexpr double timeRounding = 1e-9;

struct Laps {
    double whole = 0;
    double rest = 0;  // from 0 to the length of a lap
};

/// Like `std::floor` and `std::fmod` together, at a fraction of their cost. A lap may have no length.
inline Laps lapsIn(double amount, double lap) {
    const double laps = amount / lap;
    if (!(std::abs(laps) < 0x1p62)) return {};
    auto whole = static_cast<double>(static_cast<std::int64_t>(laps));
    if (whole > laps) whole -= 1;
    return {whole, std::clamp(amount - whole * lap, 0.0, lap)};
}

/// Once the present stage has lasted `duration`, moves on to the `next` with the time left over, so that timing does
/// not depend on the tick rate. Returns whether it did.
inline bool finishStage(Progress& progress, double duration, std::int32_t next) {
    if (progress.seconds < duration - timeRounding) return false;
    progress.stage = next;
    progress.seconds = std::max(0.0, progress.seconds - duration);
    return true;
}

}  // namespace ledge
