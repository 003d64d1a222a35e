#pragma once

#include <memory>
#include <vector>

#include "sim/state.h"

namespace ledge::solver {

/// A state of a hero's first life, in a fraction of the room. It leaves out the events.
class PackedState {
public:
    PackedState() = default;
    explicit PackedState(const sim::State& state);

    sim::State unpacked() const;
    /// What it holds on the heap, roughly.
    std::size_t extraBytes() const;

private:
    /// What most states have none of.
    struct Extras {
        std::vector<sim::Triggered> triggered;
        std::vector<sim::BodyId> insideZones;
        std::vector<sim::BodyId> passingThrough;
        std::vector<sim::TopId> droppingThrough;
        std::shared_ptr<const sim::PropStates> props;
    };

    std::int64_t tick_ = 0;
    sim::Hero hero_;
    std::unique_ptr<const Extras> extras_;
};

}  // namespace ledge::solver
