#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/rect.h"

namespace ledge {

/// Errors come first.
enum class ProblemCode : std::uint8_t {
    invalid,
    spawnBlocked,
    noGoal,
    spawnFalls,
    checkpointDeadly,
    riderCrushed,
    trackBlocked,
    goesNowhere,
    unknownCounter,
    outOfBounds,
    missingImage,
    unreadableImage,
    unknownKey,
    resizedSheet,
    badMaterial,
    badSprite,
    // Only exploring finds these.
    deadEnd,
    unreached
};

/// When a problem can be seen.
struct ProblemMoment {
    std::int64_t tick = 0;
    bool afterTrigger = false;  // the tick counts from when the problem's object, or the parent that waits, is set off

    friend bool operator==(ProblemMoment, ProblemMoment) = default;
};

struct Problem {
    ProblemCode code = ProblemCode::invalid;
    std::string object;  // an id; empty for the level as a whole
    std::string message;
    std::optional<Rect> area = {};
    std::optional<ProblemMoment> moment = {};

    bool isError() const { return code <= ProblemCode::spawnBlocked; }

    friend bool operator==(const Problem&, const Problem&) = default;
};

using Problems = std::vector<Problem>;

/// Such as "spawn-blocked".
std::string_view nameOf(ProblemCode code);

}  // namespace ledge
