#pragma once

#include <limits>
#include <span>

#include "sim/props/awake.h"
#include "sim/props/box2d.h"
#include "sim/tick.h"

namespace ledge::sim {

/// What a Box2D fixture stands for. Its user data is a position in a list of these.
struct Part {
    const Body* body = nullptr;  // null for the hero
    std::uint32_t number = 0;
    std::optional<std::size_t> prop = {};                   // a position in the island
    double mass = std::numeric_limits<double>::infinity();  // kg
};

/// The numbers of the parts that are the sides of the level. The hero's is 0.
constexpr std::uint32_t leftSide = 1;
constexpr std::uint32_t rightSide = 2;
/// px that a prop may go into a side.
constexpr double sideSlack = 1;

/// Gives Box2D's contacts Ledge's rules (one-way tops, belts, joints that cannot be felt), and carries their forces
/// from one tick's Box2D world to the next.
class ContactRules final : public b2ContactListener {
public:
    /// `travel` is the most px by which two things close in one step of `seconds`.
    ContactRules(const Tick& tick, std::span<const Awake> props, std::span<const Part> parts, double seconds,
                 double travel);

    void PreSolve(b2Contact* contact, const b2Manifold* old) override;

    /// After the first step, Box2D has the forces itself.
    void stopRecalling() { remembered_ = {}; }

    /// Adds what a contact was doing at the end of the tick.
    void record(b2Contact& contact, std::vector<ContactForce>& forces, std::vector<Pressure>& pressures) const;

private:
    struct Meeting;

    const Part& partOf(b2Fixture* fixture) const;
    double forceUnitOf(b2Contact& contact) const;
    ContactForce forceAt(b2Contact& contact, int point) const;
    bool holds(const Meeting& meeting) const;
    bool isHeldBySide(const Awake& prop, std::uint32_t side) const;
    double frictionOf(const Meeting& meeting) const;
    void recall(b2Contact& contact) const;

    const Tick& tick_;
    std::span<const Awake> props_;
    std::span<const Part> parts_;
    std::span<const ContactForce> remembered_;
    double seconds_;
    double deepest_;  // px that a prop which came from above can be into a top
};

}  // namespace ledge::sim
