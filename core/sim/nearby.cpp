#include "sim/nearby.h"

#include "sim/props/starting_props.h"

namespace ledge::sim {
namespace {

void gather(const World& world, const State& before, const State& after, const Rect& area, bool withProps,
            Moves& moves) {
    moves.clear();
    const auto consider = [&](const Body& body) {
        const Move move = moveOf(world, before, after, body);
        if (move.to.present && touches(move.bounds(), area)) moves.append(move);
    };
    world.forEachReaching(area, [&](const Body& body) {
        if (!body.isProp() && !isDisplaced(world, after, body)) consider(body);
    });
    if (!after.triggered.empty()) forEachDisplaced(world, after, consider);
    if (withProps) forEachPropNear(world, after, area, consider);
    std::sort(moves.begin(), moves.end(), [](const Move& a, const Move& b) { return a.body->id < b.body->id; });
}

}  // namespace

void gatherScenery(const World& world, const State& before, const State& after, const Rect& area, Moves& moves) {
    gather(world, before, after, area, false, moves);
}

void gatherMoves(const World& world, const State& before, const State& after, const Rect& area, Moves& moves) {
    gather(world, before, after, area, true, moves);
}

}  // namespace ledge::sim
