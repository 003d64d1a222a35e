#pragma once

/// Elementary functions that give the same bits on every platform. Those of the C library differ in the last bit from
/// one system or processor to the next, and play magnifies that. These use only operations whose results IEEE 754
/// fixes: arithmetic, the square root, and taking a number's exponent or whole part.
///
/// Each is within 3 units in the last place, and treats zeros, infinities and NaN as its namesake in <cmath> does.
namespace ledge::elementary {

struct SinCos {
    double sin = 0;
    double cos = 1;
};

/// Beyond a million radians the angle itself may be off by half a unit in its last place.
SinCos sinCos(double radians);
double sin(double radians);
double cos(double radians);

double asin(double x);
double acos(double x);
double atan2(double y, double x);

double exp2(double x);
double log2(double x);
double cbrt(double x);
double hypot(double x, double y);

/// Halves go away from zero. MinGW's `round` and `lround` take the last number below a half to 1, and that is sin 30°.
double round(double x);

}  // namespace ledge::elementary
