#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "level/level.h"
#include "level/replay.h"

// Small builders for the levels and inputs of tests.
namespace ledge::test {

/// A level 10,000 px square around the origin, where the hero spawns.
Level sceneOf(std::vector<Object> objects, HeroSettings hero = {}, int tickRate = 60);

/// A hero that starts and stops at once.
HeroSettings instantHero();

/// A wide solid called "ground" whose top is at `top`.
Object ground(double top = 0);

Object solid(std::string id, Shape shape);
Object oneWaySolid(std::string id, Shape shape);

/// One-way, like any platform by default.
Object platform(std::string id, Vec2 position, Motion motion = {}, Vec2 size = {96, 16});

/// A platform that is solid from every side.
Object block(std::string id, const Rect& rect, Motion motion = {});

/// Copies with one part changed.
Object moving(Object object, Motion motion);
Object childOf(std::string parent, Object object, bool upright = false);
Object onlyWhen(std::string counter, Requirement requirement, Object object);

/// A pickup of 10 x 10 px that a hero who walks along y = 0 meets when its feet are at `x`.
Object pickupAt(std::string id, double x, std::string counter = "coin", int amount = 1);

/// There and back between home and `to`.
Path shuttle(Vec2 to, double speed = 100, Start start = Start::always);

/// One velocity from tick 0, and then a dead stop.
Path steady(Vec2 velocity, double seconds = 10);

Path pathThrough(const std::vector<Vec2>& points, double speed = 100, Repeat repeat = Repeat::pingPong);
Elevator elevatorThrough(const std::vector<Vec2>& floors, double speed = 100);

/// A copy with a change, as in `with(shuttle({100, 0}), &Path::phase, 0.5)`.
template <typename Struct, typename Member, typename Value>
Struct with(Struct changed, Member Struct::*member, const Value& value) {
    changed.*member = Member(value);
    return changed;
}

/// The same for an object's role, as in `with(platform("belt", {}), &Platform::belt, 60)`.
template <typename Data, typename Member, typename Value>
requires std::is_constructible_v<Role, Data> Object with(Object changed, Member Data::*member, const Value& value) {
    std::get<Data>(changed.role).*member = Member(value);
    return changed;
}

/// Named as in a replay file: "right jump".
Buttons buttonsOf(std::string_view names);

/// Buttons held for that many ticks.
struct Held {
    std::int64_t ticks = 0;
    std::string_view buttons = {};
};

/// As in `replayOf({{30, "right"}, {12, "right jump"}, {60}})`.
Replay replayOf(const std::vector<Held>& inputs);

}  // namespace ledge::test
