#pragma once

#include <optional>

#include "level/field_access.h"

namespace ledge {

/// The stretch of a field's range that is worth pulling through. Any valid value can still be typed.
struct SliderScale {
    double least = 0;
    double most = 1;
    double step = 0.01;
};

/// Empty for a field that has no slider.
std::optional<SliderScale> sliderScaleFor(const FieldState& field);

}  // namespace ledge
