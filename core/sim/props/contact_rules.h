#pragma once

#include <box2d/b2_world_callbacks.h>

#include "sim/props/awake.h"

namespace ledge::sim {

/// What a Box2D fixture stands for. Its user data is a position in a list of these.
struct Part {
    const Body* body = nullptr;  // null for the hero
    std::uint32_t number = 0;
    std::optional<std::size_t> prop = {};  // a position in the island
};

/// Gives Box2D's contacts Ledge's rules (one-way tops, belts, joints that cannot be felt), and carries their forces
/// from one tick's Box2D world to the next.
class ContactRules final : public b2ContactListener {
public:
    /// `travel` is the most px by which two things close in one step of `seconds`.
    ContactRules(const std::vector<Part>& parts, const std::vector<Grip>& remembered, double seconds, double travel)
        : parts_(parts), remembered_(&remembered), seconds_(seconds), deepest_(std::max(travel, 7.0) + 1) {}

    void PreSolve(b2Contact* contact, const b2Manifold* old) override;

    /// After the first step, Box2D has the forces itself.
    void stopRecalling() { remembered_ = nullptr; }

    /// Adds what a contact was doing at the end of the tick.
    void record(b2Contact& contact, std::vector<Grip>& grips, std::vector<Pressure>& pressures) const;

private:
    const Part& partOf(b2Fixture* fixture) const;
    Grip gripAt(b2Contact& contact, int point) const;
    bool holds(b2Contact& contact, const Part& prop, const Part& scenery, bool propIsFirst) const;

    const std::vector<Part>& parts_;
    const std::vector<Grip>* remembered_;
    double seconds_;
    double deepest_;  // px that a prop which came from above can be into a top
};

}  // namespace ledge::sim
