#include "analysis/solver/packed_state.h"

#include "sim/props/prop_states.h"

namespace ledge::solver {

PackedState::PackedState(const sim::State& state) : tick_(state.tick), hero_(state.hero) {
    if (state.triggered.empty() && state.insideZones.empty() && state.passingThrough.empty() &&
        state.droppingThrough.empty() && !state.props)
        return;
    extras_ = std::make_unique<const Extras>(Extras{{state.triggered.begin(), state.triggered.end()},
                                                    {state.insideZones.begin(), state.insideZones.end()},
                                                    {state.passingThrough.begin(), state.passingThrough.end()},
                                                    {state.droppingThrough.begin(), state.droppingThrough.end()},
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
    for (const sim::TopId top : extras_->droppingThrough) state.droppingThrough.append(top);
    state.props = extras_->props;
    return state;
}

std::size_t PackedState::extraBytes() const {
    constexpr std::size_t bookkeeping = 128;

    if (!extras_) return 0;
    const sim::PropStates* props = extras_->props.get();
    const std::size_t propBytes =
        props ? props->props.capacity() * sizeof(sim::PropState) + props->grips.capacity() * sizeof(sim::Grip) : 0;
    return sizeof(Extras) + bookkeeping + extras_->triggered.size() * sizeof(sim::Triggered) + propBytes;
}

}  // namespace ledge::solver
