#include "editor/panels/form/slider_scale.h"

#include <map>

namespace ledge {

std::optional<SliderScale> sliderScaleFor(const FieldState& field) {
    static const std::map<std::string_view, SliderScale> scales{
        {"hero.runSpeed", {20, 600, 5}},       {"hero.accelTime", {0, 1, 0.01}},
        {"hero.brakeTime", {0, 1, 0.01}},      {"hero.airControl", {0, 2, 0.05}},
        {"hero.gravity", {100, 6000, 50}},     {"hero.maxFallSpeed", {50, 2000, 10}},
        {"hero.jumpHeight", {4, 400, 2}},      {"hero.jumpTime", {0.05, 1, 0.01}},
        {"hero.coyoteTime", {0, 0.4, 0.01}},   {"hero.jumpBuffer", {0, 0.4, 0.01}},
        {"hero.cornerNudge", {0, 16, 1}},      {"hero.stepHeight", {0, 32, 1}},
        {"hero.maxSlope", {5, 85, 1}},         {"hero.airJumps", {0, 5, 1}},
        {"hero.wallSlideSpeed", {10, 600, 5}}, {"hero.dashDistance", {0, 400, 4}},
        {"hero.dashTime", {0.05, 0.6, 0.01}},  {"motion.phase", {0, 1, 0.01}}};
    if (const auto found = scales.find(field.path); found != scales.end()) return found->second;
    const Range& range = field.info->range;
    return range.least == 0 && range.most == 1 ? std::optional(SliderScale{}) : std::nullopt;
}

}  // namespace ledge
