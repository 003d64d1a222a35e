#pragma once

#include <cstdint>
#include <vector>

namespace ledge::tuning {

/// The steps in which a designer types a number.
enum class Rounding : std::uint8_t {
    binary,  // 1, 2, 4, 8: for lengths, which then suit a grid
    decimal  // 1, 2, 5, 10
};

/// Round values on the way from `from` to `limit`, without `from`. The first are at most `finest` apart. Further on
/// they are rounder, and about a tenth of their distance from `from` apart.
std::vector<double> roundValues(double from, double limit, double finest, Rounding rounding);

/// Without the error that makes 3 × 0.05 a hair more than 0.15.
double tidied(double value);

}  // namespace ledge::tuning
