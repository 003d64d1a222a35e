#pragma once

#include <array>
#include <cstdint>

#include "sim/state.h"
#include "sim/world.h"

namespace ledge {

/// A way to leave the ground, as a player would press it.
struct Jump {
    enum class Press : std::uint8_t {
        full,     // held all the way
        tap,      // for one tick
        none,     // it walks off
        drop,     // through a one-way top
        extended  // full, with each air jump and then the dash at the top
    };

    int direction = 1;     // held throughout: 1 is right, -1 left, 0 neither
    bool running = false;  // at top speed already
    Press press = Press::full;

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
    /// The hero must be standing.
    Flight(const sim::World& world, const sim::State& standing, Jump jump);

    /// Plays one tick. Returns false once the hero has landed, died or finished, or has flown for too long.
    bool step();
    const sim::State& state() const { return state_; }

private:
    Buttons nextButtons() const;
    bool isOver() const;

    const sim::World& world_;
    sim::State state_;
    Jump jump_;
    std::int64_t takeOff_;  // tick
    sim::BodyId ground_;
};

/// No flight is followed for longer.
inline constexpr double longestFlight = 8;  // s

}  // namespace ledge
