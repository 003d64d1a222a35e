#include "support/piles.h"

#include "support/dice.h"
#include "support/scenes.h"

namespace ledge::test {

Level levelOf(const Pile& pile, int tickRate) {
    constexpr double pitch = 40;  // px
    const double width = (pile.columns + (pile.staggered ? 0.5 : 0)) * pitch;
    Level level =
        sceneOf({ground(), solid("west", Rect{70, -4000, 30, 4000}), solid("east", Rect{100 + width, -4000, 30, 4000})},
                {}, tickRate);
    Dice dice(1);
    for (int i = 0; i < pile.count; ++i) {
        const int row = i / pile.columns;
        const double column = i % pile.columns + (pile.staggered && row % 2 == 1 ? 1 : 0.5);
        level.objects.push_back({"crate" + std::to_string(i),
                                 CentredBox{{100 + column * pitch + dice.between(-3, 3), -(row + 1) * pitch},
                                            {dice.between(pile.smallestSide, 32), dice.between(pile.smallestSide, 32)}},
                                 Prop{dice.between(1, pile.greatestDensity), pile.friction}});
    }
    return level;
}

Path afterAWait(double seconds, Vec2 to, double speed) {
    Path path = pathThrough({{0, 0}, {0, 0}, to}, speed, Repeat::once);
    path.nodes[1].wait = seconds;
    return path;
}

}  // namespace ledge::test
