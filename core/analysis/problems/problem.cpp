#include "analysis/problems/problem.h"

#include <array>

namespace ledge {

std::string_view nameOf(ProblemCode code) {
    constexpr std::array names{"invalid",       "spawn-blocked", "no-goal",       "spawn-falls", "rider-crushed",
                               "track-blocked", "out-of-bounds", "missing-image", "unknown-key"};
    return names[static_cast<std::size_t>(code)];
}

}  // namespace ledge
