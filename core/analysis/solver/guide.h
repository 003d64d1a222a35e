#pragma once

#include <cstdint>
#include <vector>

#include "sim/world.h"

namespace ledge::solver {

/// How far each place is from a goal, going round what can never be passed but taking no account of gravity.
/// It is a grid over the positions of the hero's feet.
class Guide {
public:
    explicit Guide(const sim::World& world);

    /// In px.
    double distanceFrom(Vec2 feet) const;
    bool hasGoal() const { return !goals_.empty(); }
    /// Whether even a flying hero could not get from the spawn to a goal. Distances then go through walls.
    bool isSealed() const { return sealed_; }

private:
    struct Cell {
        int column = 0;
        int row = 0;
    };

    Cell cellAt(Vec2 feet) const;
    std::size_t indexOf(Cell cell) const;
    void forEachCellIn(const Rect& area, FunctionRef<void(std::size_t index, const Rect& cell)> visit) const;
    void block(const sim::Body& body, Vec2 heroSize);
    void spreadFromGoals();

    Rect area_;
    double cellSize_ = 1;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<Rect> goals_;
    std::vector<std::int32_t> steps_;  // to a goal, row by row
    bool sealed_ = false;
};

/// Where the feet are of a hero of that size that touches the box.
constexpr Rect feetTouching(const Rect& box, Vec2 heroSize) {
    return swept(box, {-heroSize.x / 2, 0, heroSize.x, heroSize.y});
}

}  // namespace ledge::solver
