// The functions that read files. A build for WebAssembly leaves them out.

#include <ledge/ledge_c.h>

#include "c/arguments.h"
#include "c/handles.h"

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_game_load(const char* path, ledge_game* game) {
    return guarded([&] {
        ledge_game& handle = pointee(game, "game");
        handle = addGame(std::make_shared<OpenGame>(Game::load(pathArgument(path, "path"))));
    });
}

ledge_status ledge_game_reload(ledge_game game) {
    return withGame(game, [](OpenGame& open) {
        open.game.reload();
        open.levelsReplaced();
    });
}

ledge_status ledge_replay_load(const char* path, ledge_replay* replay) {
    return guarded([&] {
        ledge_replay& handle = pointee(replay, "replay");
        handle = addReplay(loadReplay(pathArgument(path, "path")));
    });
}
