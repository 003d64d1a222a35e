#pragma once

#include <string>
#include <vector>

#include "level/level.h"

// Levels for the solver, laid out from obstacles that each call for one thing.
namespace ledge::test {

/// A row of landings with an obstacle after each. An obstacle is measured from the brink of the landing before it.
class Course {
public:
    explicit Course(HeroSettings hero = {});

    Course& gap(double width);
    Course& wall(double height);
    Course& ferry(double travel, double period, double shortBy = 0);
    Course& relay(double firstPeriod, double secondPeriod);
    Course& wheel(double period);
    Course& paternoster();
    Course& crumblingBridge(int planks);
    Course& sinkingRaft();
    Course& lift(bool canBeCalled);
    Course& hatch(bool opens);
    Course& sling();
    Course& shaft();
    Course& presses(int count);
    Course& gate(double secondsOpen);
    Course& trampoline(double bounce);
    Course& spikesUnderSpikes();

    /// The landings are "landing-0" and on, and the goal is on the last.
    Level level(int tickRate = 60) const;

private:
    Vec2 at(Vec2 offset) const { return brink_ + offset; }
    Rect area(const Rect& offsets) const { return translated(offsets, brink_); }
    void add(Shape shape, Role role, Placement placement = {});
    Course& land(Vec2 offset);

    HeroSettings hero_;
    Vec2 brink_;
    std::vector<Vec2> landings_;  // the top left corner of each
    std::vector<Object> objects_;
};

struct Puzzle {
    std::string name;
    bool beatable = true;
    Level level;
};

std::vector<Puzzle> puzzles();

}  // namespace ledge::test
