#include "analysis/problems/problem.h"

#include <array>

namespace ledge {

std::string_view nameOf(ProblemCode code) {
    constexpr std::array names{
        "invalid",       "spawn-blocked", "no-goal",         "spawn-falls",   "checkpoint-deadly", "rider-crushed",
        "track-blocked", "goes-nowhere",  "unknown-counter", "out-of-bounds", "missing-image",     "unreadable-image",
        "unknown-key",   "resized-sheet", "bad-material",    "bad-sprite",    "dead-end",          "unreached"};
    static_assert(names.size() == static_cast<std::size_t>(ProblemCode::unreached) + 1);
    return names[static_cast<std::size_t>(code)];
}

}  // namespace ledge
