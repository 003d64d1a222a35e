#include "geometry/rotation.h"

namespace ledge {

Rotation Rotation::ofDegrees(double degrees) {
    if (degrees == 0) return {};
    const double turn = std::remainder(degrees, 360.0);
    if (std::abs(turn) == 180) return {-1, 0};
    if (std::abs(turn) == 90) return {0, turn / 90};
    return {std::cos(toRadians(turn)), std::sin(toRadians(turn))};
}

}  // namespace ledge
