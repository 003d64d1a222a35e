#include "geometry/elementary.h"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>

// Each function brings its argument into a short range, and there sums a Taylor series by Horner's rule.
namespace ledge::elementary {
namespace {

static_assert(std::numeric_limits<double>::is_iec559 && FLT_EVAL_METHOD == 0,
              "Each operation must round to its own type. On 32-bit x86, compile with -msse2 -mfpmath=sse.");

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double halfPi = std::numbers::pi / 2;
constexpr double restOfHalfPi = 6.123233995736766e-17;  // what `halfPi` lacks

/// The coefficients `termAt(1)` to `termAt(Count)`.
template <std::size_t Count>
constexpr std::array<double, Count> seriesOf(double (*termAt)(int)) {
    std::array<double, Count> terms = {};
    for (std::size_t i = 0; i < Count; ++i) terms[i] = termAt(static_cast<int>(i) + 1);
    return terms;
}

/// terms[0] x + terms[1] x² + ...
template <std::size_t Count>
double sumAt(const std::array<double, Count>& terms, double x) {
    double sum = terms.back() * x;
#pragma GCC unroll 16
    for (std::size_t i = Count - 1; i > 0; --i) sum = (sum + terms[i - 1]) * x;
    return sum;
}

constexpr double factorial(int n) { return n == 0 ? 1 : n * factorial(n - 1); }
constexpr double power(double base, int n) { return n == 0 ? 1 : base * power(base, n - 1); }

constexpr auto sineSeries = seriesOf<8>([](int n) { return power(-1, n) / factorial(2 * n + 1); });
constexpr auto cosineSeries = seriesOf<8>([](int n) { return power(-1, n) / factorial(2 * n); });
constexpr auto arctangentSeries = seriesOf<9>([](int n) { return power(-1, n) / (2 * n + 1); });
constexpr auto exp2Series = seriesOf<13>([](int n) { return power(std::numbers::ln2, n) / factorial(n); });
constexpr auto logarithmSeries = seriesOf<10>([](int n) { return 2.0 / (2 * n + 1); });

/// For `x` below 2⁵¹: the sum has no bits left for a fraction.
double nearestWhole(double x) { return (x + 0x1.8p52) - 0x1.8p52; }

/// An angle as some quarter turns and at most an eighth of a turn more or less.
struct ReducedAngle {
    int quarterTurns = 0;
    double rest = 0;   // radians
    double error = 0;  // what rounding took from `rest`
};

/// Cody and Waite's reduction. π/2 is split into parts so short that their multiples are exact, and Knuth's two-sum
/// keeps what each subtraction loses.
ReducedAngle reduced(double radians) {
    constexpr std::array parts = {0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2ep-69, 0x1.b839a252049c1p-104};
    if (std::abs(radians) <= halfPi / 2) return {0, radians, 0};
    if (std::abs(radians) > 0x1p20) radians = std::remainder(radians, 4 * halfPi);

    const double turns = nearestWhole(radians * (1 / halfPi));
    ReducedAngle angle{static_cast<int>(turns), radians - turns * parts[0], -turns * parts[3]};
    for (const double part : {parts[1], parts[2]}) {
        const double step = -turns * part;
        const double sum = angle.rest + step;
        const double taken = sum - angle.rest;
        angle.error += (angle.rest - (sum - taken)) + (step - taken);
        angle.rest = sum;
    }
    return angle;
}

double sineOfRest(const ReducedAngle& angle) {
    const double x = angle.rest;
    return x == 0 ? x : x + (x * sumAt(sineSeries, x * x) + angle.error);
}

double cosineOfRest(const ReducedAngle& angle) {
    const double x = angle.rest;
    return 1 + (sumAt(cosineSeries, x * x) - x * angle.error);
}

/// The sine of the angle after that many more quarter turns.
double sineAfter(const ReducedAngle& angle, int quarterTurns) {
    const int quadrant = (angle.quarterTurns + quarterTurns) & 3;
    const double size = quadrant % 2 == 0 ? sineOfRest(angle) : cosineOfRest(angle);
    return quadrant < 2 ? size : -size;
}

/// For a slope from 0 to 1: the angle of the eighth below it, and by the addition formula the small angle that is left.
double arctangent(double slope) {
    static constexpr std::array ofEighths = {0.0,
                                             0.12435499454676144,
                                             0.24497866312686414,
                                             0.35877067027057225,
                                             0.4636476090008061,
                                             0.5585993153435624,
                                             0.6435011087932844,
                                             0.7188299996216245,
                                             halfPi / 2};
    const auto eighths = static_cast<int>(slope * 8);
    const double below = eighths / 8.0;
    const double rest = (slope - below) / (1 + slope * below);
    return ofEighths[eighths] + (rest + rest * sumAt(arctangentSeries, rest * rest));
}

/// √(1 - x²), in a form that stays precise near 1.
double otherLeg(double x) { return std::sqrt(std::abs(x) < 0.5 ? 1 - x * x : (1 - x) * (1 + x)); }

}  // namespace

SinCos sinCos(double radians) {
    if (!std::isfinite(radians)) return {notANumber, notANumber};
    const ReducedAngle angle = reduced(radians);
    const double sine = sineOfRest(angle);
    const double cosine = cosineOfRest(angle);
    const SinCos turned = (angle.quarterTurns & 1) == 0 ? SinCos{sine, cosine} : SinCos{cosine, -sine};
    return (angle.quarterTurns & 2) == 0 ? turned : SinCos{-turned.sin, -turned.cos};
}

double sin(double radians) { return std::isfinite(radians) ? sineAfter(reduced(radians), 0) : notANumber; }
double cos(double radians) { return std::isfinite(radians) ? sineAfter(reduced(radians), 1) : notANumber; }

double asin(double x) { return atan2(x, otherLeg(x)); }
double acos(double x) { return atan2(otherLeg(x), x); }

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) return notANumber;
    const double smaller = std::min(std::abs(x), std::abs(y));
    const double larger = std::max(std::abs(x), std::abs(y));
    const double fromAxis = arctangent(smaller == 0 ? 0 : smaller == larger ? 1 : smaller / larger);

    double angle = fromAxis;
    if (std::abs(y) > std::abs(x))
        angle = halfPi + (restOfHalfPi + std::copysign(fromAxis, -x));
    else if (std::signbit(x))
        angle = 2 * halfPi + (2 * restOfHalfPi - fromAxis);
    return std::copysign(angle, y);
}

double exp2(double x) {
    if (std::isnan(x)) return notANumber;
    const double limited = std::clamp(x, -1100.0, 1100.0);  // these already give 0 and infinity
    const double whole = nearestWhole(limited);
    return std::ldexp(1 + sumAt(exp2Series, limited - whole), static_cast<int>(whole));
}

// Gregory's series: ln(1 + f) = 2s + 2s³/3 + 2s⁵/5 + ... with s = f / (2 + f). Its first term is f - fs, and f is
// exact.
double log2(double x) {
    if (!(x > 0)) return x == 0 ? -infinity : notANumber;
    if (x == infinity) return x;
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    const double f = mantissa - 1;
    const double s = f / (2 + f);
    return exponent + (f - s * (f - sumAt(logarithmSeries, s * s))) * std::numbers::log2e;
}

// Newton's method, from a line that is within a tenth of the root. Each step doubles the digits that are right.
double cbrt(double x) {
    if (x == 0 || !std::isfinite(x)) return x;
    int exponent = 0;
    const double mantissa = std::frexp(std::abs(x), &exponent);
    const int spare = (exponent % 3 + 3) % 3;
    const double cube = mantissa * (1 << spare);  // from 0.5 to 4
    double root = 0.75 + 0.22 * cube;
    for (int step = 0; step < 5; ++step) root -= (root - cube / (root * root)) / 3;
    return std::copysign(std::ldexp(root, (exponent - spare) / 3), x);
}

double hypot(double x, double y) {
    if (std::isinf(x) || std::isinf(y)) return infinity;
    // A power of two keeps the squares in range, and changes no digit.
    const double larger = std::max(std::abs(x), std::abs(y));
    const double scale = larger > 0x1p400 ? 0x1p-600 : larger < 0x1p-400 ? 0x1p600 : 1;
    x *= scale;
    y *= scale;
    return std::sqrt(x * x + y * y) / scale;
}

double round(double x) {
    const double whole = std::trunc(x);
    return std::abs(x - whole) >= 0.5 ? whole + std::copysign(1.0, x) : whole;
}

}  // namespace ledge::elementary
