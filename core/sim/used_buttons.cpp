#include "sim/used_buttons.h"

#include "sim/hero/portals.h"

namespace ledge::sim {
namespace {

bool hasLadderCells(const Tilemap& tilemap) {
    bool found = false;
    tilemap.cells.forEachIn(tilemap.cells.extent(), [&](CellPlace, CellValue value) {
        found = found || tilemap.legend.kindOf(value).shape == CellShape::ladder;
    });
    return found;
}

bool answersUp(const Body& body) {
    return body.can.isLadder || isDoor(body) || (body.tilemap() != nullptr && hasLadderCells(*body.tilemap()));
}

bool givesDash(const Body& body) {
    const auto* region = std::get_if<Region>(body.role.get());
    return region != nullptr && region->hero.find(&HeroSettings::dashDistance) != nullptr;
}

}  // namespace

Buttons buttonsUsedIn(const Game& game) {
    Buttons used{.left = true, .right = true, .down = true, .jump = true};
    for (std::size_t level = 0; level < game.levels().size(); ++level) {
        used.dash = used.dash || game.world(level).hero().dashDistance > 0;
        game.world(level).forEachBody([&](const Body& body) {
            used.up = used.up || answersUp(body);
            used.dash = used.dash || givesDash(body);
        });
    }
    return used;
}

}  // namespace ledge::sim
