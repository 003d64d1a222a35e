#pragma once

#include "support/scenes.h"

namespace ledge::test {

/// Two banks along y = 0 with a gap from x = 200 to 320, which the default hero can jump. The spawn is on "west", and
/// the goal at the far end of "east".
inline Level banksWith(std::vector<Object> objects) {
    objects.push_back(solid("west", Rect{0, 0, 200, 400}));
    objects.push_back(solid("east", Rect{320, 0, 200, 400}));
    objects.push_back({"exit", Rect{480, -64, 32, 64}, Goal{}});
    Level level = sceneOf(std::move(objects));
    level.settings.bounds = {0, -400, 520, 800};
    level.settings.spawn = {40, 0};
    return level;
}

/// A floor in that gap.
inline Object pitFloor(double depth) { return solid("pit", Rect{200, depth, 120, 20}); }

}  // namespace ledge::test
