#include "analysis/solver/packed_state.h"

namespace ledge::solver {

PackedState::PackedState(const sim::State& state) : tick_(state.tick), hero_(state.hero) {
    if (state.triggered.empty() && state.insideZones.empty() && state.passingThrough.empty() && !state.props) return;
    extras_ = std::make_unique<const Extras>(Extras{{state.triggered.begin(), state.triggered.end()},
                                                    {state.insideZones.begin(), state.insideZones.end()},
                                                    {state.passingThrough.begin(), state.passingThrough.end()},
                                                    state.props});
}

sim::State PackedState::unpacked() const {
    sim::State state;
    state.tick = tick_;
    state.hero = hero_;
    if (!extras_) return state;
    for (const sim::Triggered& triggered : extras_->triggered) state.triggered.append(triggered);
    for (const sim::BodyId zone : extras_->insideZones) state.insideZones.append(zone);
    for (const sim::BodyId surface : extras_->passingThrough) state.passingThrough.append(surface);
    state.props = extras_->props;
    return state;
}

std::size_t PackedState::extraBytes() const {
    constexpr std::size_t bookkeeping = 64;
    constexpr std::size_t typicalProps = 2048;
    if (!extras_) return 0;
    return sizeof(Extras) + bookkeeping + extras_->triggered.size() * sizeof(sim::Triggered) +
           (extras_->props ? typicalProps : 0);
}

}  // namespace ledge::solver
