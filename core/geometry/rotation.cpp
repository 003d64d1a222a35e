#include "geometry/rotation.h"

#include "geometry/elementary.h"

namespace ledge {

Rotation Rotation::ofDegrees(double degrees) {
    if (degrees == 0) return {};
    const double turn = std::remainder(degrees, 360.0);
    if (std::abs(turn) == 180) return {-1, 0};
    if (std::abs(turn) == 90) return {0, turn / 90};
    const auto [sin, cos] = elementary::sinCos(toRadians(turn));
    return {cos, sin};
}

}  // namespace ledge
