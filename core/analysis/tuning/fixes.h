#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/solver/verdict.h"
#include "level/level.h"

namespace ledge {

/// s in which to press a jump, unless the designer asks for another window.
constexpr double fairWindow = 0.15;

/// One small change that lets the hero past one place.
struct Fix {
    std::vector<Object> objects = {};            // as they become; one may be a member of an instance
    std::optional<LevelSettings> settings = {};  // as they become, if it changes the hero
    std::string description = {};                // such as: Widen "island" from 200 to 232 px
    std::optional<double> window = {};           // s that the tightest jump there then leaves; none if it takes no jump
    bool windowIsAtLeast = false;                // it is wider than slack is measured
    std::vector<Vec2> trail = {};                // the feet on each tick of a way past the place
};

struct Fixes {
    std::vector<Fix> fixes = {};  // at most three, each of another kind, the smallest first and the hero's last
    std::string shortfall =
        {};  // such as "needs a jump 8 px higher", if a change to the hero helps and none to a platform
};

/// Asked every millisecond or so of work, from either of two threads but never from both at once. The search stops when
/// it answers false, and gives what it has.
using FixWatcher = FunctionRef<bool()>;

/// Changes after which the jump that `way` makes on that tick leaves `window` s in which to press. `way` leads from the
/// spawn to a goal with no death, and `world` is the level compiled. A jump that leaves as much already gets more.
Fixes fixJump(const Level& level, const sim::World& world, const Replay& way, std::int64_t tick, double window,
              FixWatcher goOn);

/// Changes after which the hero gets past the place where it is stopped, with `window` s for each jump there.
/// `verdict` is the level's, and is not `solved`.
Fixes fixBlockage(const Level& level, const sim::World& world, const Verdict& verdict, double window, FixWatcher goOn);

}  // namespace ledge
