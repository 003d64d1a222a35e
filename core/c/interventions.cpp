// What a game's own rules do to the state between steps.

#include <ledge/ledge_c.h>

#include "c/arguments.h"
#include "c/handles.h"

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_game_launch(ledge_game game, double vx, double vy) {
    return withGame(game, [&](OpenGame& open) { open.game.state().launch({vx, vy}); });
}

ledge_status ledge_game_teleport(ledge_game game, double x, double y) {
    return withGame(game, [&](OpenGame& open) { open.game.state().teleport({x, y}); });
}

ledge_status ledge_game_kill(ledge_game game) {
    return withGame(game, [](OpenGame& open) { open.game.state().kill(); });
}

ledge_status ledge_game_remove(ledge_game game, const char* id) {
    return withGame(game, [&](OpenGame& open) { open.game.state().remove(objectArgument(open.game, id).id()); });
}

ledge_status ledge_game_set_counter(ledge_game game, const char* name, int64_t value) {
    return withGame(game, [&](OpenGame& open) { open.game.state().setCounter(stringArgument(name, "name"), value); });
}

ledge_status ledge_game_trigger(ledge_game game, const char* id) {
    return withGame(game, [&](OpenGame& open) { open.game.state().trigger(objectArgument(open.game, id).id()); });
}
