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

    // These need version 2.
    Course& lockedDoor(double keyHeight);
    Course& doorOnItsKey();
    Course& timedBridge(double seconds);
    Course& heldBridge(double switchWidth);
    Course& airlock(SwitchMode mode);
    Course& blinkingBridge();
    Course& doorsInTurn(double apart);
    Course& blocksOnABeat(int count);
    Course& coins(int count);
    Course& crane(double shortBy);
    Course& gondolas();
    Course& cableCar(double travel);
    Course& slidingRamp();
    Course& saws(int count);
    Course& goalWhen(Condition condition);

    /// The landings are "landing-0" and on, and the goal is on the last.
    Level level(int tickRate = 60) const;

private:
    Vec2 at(Vec2 offset) const { return brink_ + offset; }
    Rect area(const Rect& offsets) const { return translated(offsets, brink_); }
    void add(Shape shape, Role role, Placement placement = {}, Condition when = {});
    std::string lastId() const { return objects_.back().id; }
    Course& land(Vec2 offset);

    HeroSettings hero_;
    Vec2 brink_;
    std::vector<Vec2> landings_;  // the top left corner of each
    std::vector<Object> objects_;
    std::map<std::string, CounterClock> clocks_;
    Condition goalWhen_;
};

struct Puzzle {
    std::string name;
    bool beatable = true;
    Level level;
};

std::vector<Puzzle> puzzles();
/// With counters, clocks, parents, and motion on what is no platform.
std::vector<Puzzle> puzzlesOfVersion2();

}  // namespace ledge::test
