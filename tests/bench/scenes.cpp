#include "bench/scenes.h"

#include "support/scenes.h"

namespace ledge::bench {

Vec2 gridPoint(int index) {
    const int row = index / 100;
    return Vec2{index % 100 + 1.0, row + 1.0} * 256;
}

Level ferryGrid(int count, Start start) {
    Level level{{.bounds = {0, 0, gridPoint(99).x + 256, gridPoint(count - 1).y + 256}, .spawn = gridPoint(0)}};
    level.objects.reserve(count);
    for (int i = 0; i < count; ++i)
        level.objects.push_back(
            test::platform("p" + std::to_string(i), gridPoint(i), test::shuttle({100, 0}, 60, start)));
    return level;
}

}  // namespace ledge::bench
