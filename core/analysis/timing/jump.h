#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "sim/state.h"
#include "sim/world.h"

namespace ledge {

class Target;

/// A way to leave the ground, as a player would press it.
struct Jump {
    enum class Press : std::uint8_t {
        full,     // held all the way
        tap,      // for one tick
        none,     // it walks off
        late,     // it walks off, and makes a full jump in coyote time
        drop,     // through a one-way top, or off the bottom of a ladder
        extended  // full, with each air jump or stroke and then the dash at the top
    };

    /// What it does at a wall. After the wall jump that takes it above its target, it steers for that.
    enum class Walls : std::uint8_t {
        ignored,
        climbed,   // it jumps off, and steers back
        zigzagged  // it jumps off, and steers on to the wall opposite
    };

    int direction = 1;     // held until it aims: 1 is right, -1 left, 0 neither
    bool running = false;  // at top speed already
    Press press = Press::full;
    double delay = 0;  // s before a `late` press, which is never later than the last tick of coyote time
    std::optional<double> aimsAfter = {};  // s until it steers for its target
    Walls walls = Walls::ignored;
    bool entersDoors = false;  // it presses `up` in a portal that waits for that

    friend bool operator==(Jump, Jump) = default;
};

/// Short and full, standing and running, both ways.
inline constexpr std::array<Jump, 8> standardJumps{{
    {1, true, Jump::Press::full},
    {1, false, Jump::Press::full},
    {1, true, Jump::Press::tap},
    {1, false, Jump::Press::tap},
    {-1, true, Jump::Press::full},
    {-1, false, Jump::Press::full},
    {-1, true, Jump::Press::tap},
    {-1, false, Jump::Press::tap},
}};

/// Plays a jump tick by tick. The world must outlive it.
class Flight {
public:
    /// The hero must be standing or climbing. A jump that aims or uses walls needs a target, which must outlive the
    /// flight. If that is a ladder, the hero takes hold of it.
    Flight(const sim::World& world, const sim::State& standing, Jump jump, const Target* target = nullptr);

    /// Plays one tick. Returns false once the hero has landed, taken hold, died or finished, or has flown for
    /// too long.
    bool step();
    const sim::State& state() const { return state_; }

private:
    Buttons nextButtons() const;
    int directionToTarget() const;
    bool isBelowTarget() const;
    bool isAtTargetLadder() const;
    void noteWallJump(int wall, Vec2 feet);
    double secondsFlown() const;
    bool isOver() const;

    const sim::World& world_;
    sim::State state_;
    Jump jump_;
    const Target* target_;
    std::int64_t takeOff_;  // tick
    sim::BodyId ground_;
    int direction_;
    sim::InlineVector<Vec2, 16> wallJumps_;  // where each was made
    bool hasLeft_ = false;                   // the ground that it started on
    bool hasJumped_ = false;
    bool hasClimbed_ = false;    // by wall jumps, high enough to land on the target
    bool isGoingRound_ = false;  // its last wall jump was from where an earlier one was
};

/// No flight is followed for longer.
inline constexpr double longestFlight = 8;  // s

}  // namespace ledge
