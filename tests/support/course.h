#pragma once

#include <map>
#include <string>
#include <vector>

#include "level/level.h"

// Levels for the solver, laid out from obstacles that each call for one thing.
namespace ledge::test {

/// A condition on one counter.
Condition needs(const std::string& counter, Requirement requirement);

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
    Course& locks(int count, int keys);
    Course& keyInASideRoom(double depth);
    Course& toll(int coins);
    Course& brickWall(Breaks breaks);
    Course& brickCeiling(Breaks breaks);
    Course& ladder(double length, double width = 24);
    Course& ladderInTheAir(double gap);
    Course& ladderThroughTheFloor(bool goesOn);
    Course& ladderOnATrack(double travel);
    Course& doorAtALadder();
    Course& fastLadderPastAHatch();
    Course& netUnderSpikes(double width);
    Course& portalOver(double gap, double arrival, bool press);
    Course& portalsOverPits(int count, bool lastLeadsBack);
    Course& enemyAtACliff(double bounce);
    Course& enemiesOverAGap(bool stomp);
    Course& stairOfEnemies(double rise);
    Course& patrols(int count);
    Course& bricksOverhead(int count);
    Course& windyGap(Vec2 wind);
    Course& updraft(double speed);
    Course& well(double depth);
    Course& jumpPad(double width);
    Course& boots(double pickupHeight);
    Course& dashBoots(double pickupHeight);
    Course& icyRunUp(double length);
    Course& plateAndGate(double apart);
    Course& gateOnABeat(double on);
    Course& crateAndPlate(double crateX, double plateX, bool withCrate = true);
    Course& crateThatKeepsADoorShut();
    Course& timedGate(double seconds);
    Course& seesaw(double maxAngle);
    Course& pulleyGate(double depth);
    Course& counterweightLift(double density);
    Course& goalWhen(Condition condition);

    /// The landings are "landing-0" and on, and the goal is on the last.
    Level level(int tickRate = 60) const;

private:
    Vec2 at(Vec2 offset) const { return brink_ + offset; }
    Rect area(const Rect& offsets) const { return translated(offsets, brink_); }
    void add(Shape shape, Role role, Placement placement = {}, Condition when = {});
    std::string lastId() const { return objects_.back().id; }
    void addFloor(double length) { add(area({0, 0, length, 30}), Solid{}); }
    Course& land(Vec2 offset);

    HeroSettings hero_;
    Vec2 brink_;
    std::vector<Vec2> landings_;  // the top left corner of each
    std::vector<Object> objects_;
    std::map<std::string, CounterClock> clocks_;
    Condition goalWhen_;
};

}  // namespace ledge::test
