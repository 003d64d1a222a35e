#include "motion/easing.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

#include "geometry/elementary.h"

namespace ledge {
namespace {

constexpr double halfPi = std::numbers::pi / 2;
constexpr double expoRate = 10 * std::numbers::ln2;
constexpr double expoScale = 1023;  // 2¹⁰ - 1, so that it starts at exactly 0 with no leap

/// The `In` form of an easing. The others are made from it by turning it over.
struct Family {
    double (*value)(double);
    double (*inverse)(double);
    double (*area)(double);
};

constexpr std::array<Family, 6> families = {{
    {[](double t) { return 1 - elementary::cos(t * halfPi); },
     [](double share) { return elementary::acos(1 - share) / halfPi; },
     [](double t) { return t - elementary::sin(t * halfPi) / halfPi; }},
    {[](double t) { return t * t; }, [](double share) { return std::sqrt(share); },
     [](double t) { return t * t * t / 3; }},
    {[](double t) { return t * t * t; }, [](double share) { return elementary::cbrt(share); },
     [](double t) { return t * t * t * t / 4; }},
    {[](double t) { return t * t * t * t; }, [](double share) { return std::sqrt(std::sqrt(share)); },
     [](double t) { return t * t * t * t * t / 5; }},
    {[](double t) { return (elementary::exp2(10 * t) - 1) / expoScale; },
     [](double share) { return elementary::log2(1 + share * expoScale) / 10; },
     [](double t) { return ((elementary::exp2(10 * t) - 1) / expoRate - t) / expoScale; }},
    {[](double t) { return 1 - std::sqrt(1 - t * t); }, [](double share) { return std::sqrt(share * (2 - share)); },
     [](double t) { return t - (t * std::sqrt(1 - t * t) + elementary::asin(t)) / 2; }},
}};

enum class EasedEnd : std::uint8_t { in, out, inOut };

const Family& familyOf(Easing easing) { return families[(static_cast<std::size_t>(easing) - 1) / 3]; }
EasedEnd easedEndOf(Easing easing) { return static_cast<EasedEnd>((static_cast<int>(easing) - 1) % 3); }

/// Turning a curve over turns its inverse over too, so this serves both.
double inForm(Easing easing, double (*Family::*curve)(double), double x) {
    if (x <= 0 || x >= 1 || easing == Easing::linear) return std::clamp(x, 0.0, 1.0);
    const auto in = familyOf(easing).*curve;
    const EasedEnd end = easedEndOf(easing);
    if (end == EasedEnd::in) return in(x);
    if (end == EasedEnd::out) return 1 - in(1 - x);
    return x < 0.5 ? in(2 * x) / 2 : 1 - in(2 - 2 * x) / 2;
}

}  // namespace

std::span<const std::string_view> easingNames() {
    static constexpr std::array<std::string_view, 19> names = {
        "linear",  "sineIn",    "sineOut",    "sineInOut", "quadIn",   "quadOut",    "quadInOut",
        "cubicIn", "cubicOut",  "cubicInOut", "quartIn",   "quartOut", "quartInOut", "expoIn",
        "expoOut", "expoInOut", "circIn",     "circOut",   "circInOut"};
    return names;
}

double ease(Easing easing, double time) { return inForm(easing, &Family::value, time); }

double timeToReach(Easing easing, double share) { return inForm(easing, &Family::inverse, share); }

double areaUnder(Easing easing, double time) {
    const double t = std::clamp(time, 0.0, 1.0);
    if (easing == Easing::linear) return t * t / 2;
    const auto in = familyOf(easing).area;
    const EasedEnd end = easedEndOf(easing);
    if (end == EasedEnd::in) return in(t);
    if (end == EasedEnd::out) return t - (in(1) - in(1 - t));
    return t < 0.5 ? in(2 * t) / 4 : t - 0.5 + in(2 - 2 * t) / 4;
}

}  // namespace ledge
