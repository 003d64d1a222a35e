#include "sim/nearby.h"

#include "sim/props/starting_props.h"

namespace ledge::sim {
namespace {

/// `setAside` may take a body that is where the world's index expects it.
template <typename SetAside>
void gather(const World& world, const State& before, const State& after, const Rect& area, bool withProps, Moves& moves,
            const SetAside& setAside) {
    moves.clear();
    const auto consider = [&](const Body& body) {
        const Move move = moveOf(world, before, after, body);
        if (!move.to.present || !touches(move.bounds(), area)) return;
        if (!body.hasParts) {
            moves.append(move);
            return;
        }
        forEachPartOf(move, area, [&](const Body& part) {
            const Move ofPart{&part, move.from, move.to, move.leapt};
            if (touches(ofPart.bounds(), area)) moves.append(ofPart);
        });
    };
    world.forEachReaching(area, [&](const Body& body) {
        if (!body.isProp() && !isDisplaced(world, after, body) && !setAside(body)) consider(body);
    });
    if (!after.triggered.empty()) forEachDisplaced(world, after, consider);
    if (withProps) forEachPropNear(world, after, area, consider);
    if (moves.size() > 1)
        std::sort(moves.begin(), moves.end(), [](const Move& a, const Move& b) { return a.body->id < b.body->id; });
}

bool setNothingAside(const Body& /*body*/) { return false; }

}  // namespace

void gatherScenery(const World& world, const State& before, const State& after, const Rect& area, Moves& moves) {
    gather(world, before, after, area, false, moves, setNothingAside);
}

void gatherMoves(const World& world, const State& before, const State& after, const Rect& area, Moves& moves) {
    gather(world, before, after, area, true, moves, setNothingAside);
}

void gatherRoundHero(const World& world, const State& before, const State& after, const Rect& area, Moves& moves,
                     Bodies& zones) {
    zones.clear();
    gather(world, before, after, area, true, moves, [&](const Body& body) {
        if (body.isSurface() || body.hasParts || body.parent != BodyId::none) return false;
        if (body.can.senses || body.can.kills) zones.append(&body);
        return true;
    });
}

}  // namespace ledge::sim
