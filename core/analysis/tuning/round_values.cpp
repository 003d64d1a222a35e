#include "analysis/tuning/round_values.h"

#include <algorithm>
#include <cmath>

namespace ledge::tuning {
namespace {

constexpr double stepsBeforeRounder = 8;  // of the rounder step

/// The step of that rank. Rank 0 is the smallest that is used.
double stepOfRank(int rank, Rounding rounding) {
    if (rounding == Rounding::binary) return std::ldexp(1, rank - 6);
    double step = rank % 3 == 0 ? 0.001 : rank % 3 == 1 ? 0.002 : 0.005;
    for (int power = 0; power < rank / 3; ++power) step *= 10;
    return tidied(step);
}

}  // namespace

std::vector<double> roundValues(double from, double limit, double finest, Rounding rounding) {
    constexpr double nearlyWhole = 1e-6;
    const double sign = limit < from ? -1 : 1;
    std::vector<double> values;
    int rank = 0;
    for (double value = from;;) {
        const double coarsest = std::max(finest, std::abs(value - from) / stepsBeforeRounder);
        while (stepOfRank(rank + 1, rounding) <= coarsest) ++rank;
        const double step = sign * stepOfRank(rank, rounding);
        value = tidied((std::floor(value / step + nearlyWhole) + 1) * step);
        if ((value - limit) * sign > 0) return values;
        values.push_back(value);
    }
}

double tidied(double value) { return std::round(value * 1e6) / 1e6 + 0.0; }  // the sum turns -0 into 0

}  // namespace ledge::tuning
