#pragma once

#include <ledge/ledge_c.h>
#include <ledge/replay.h>
#include <memory>

#include "c/open_game.h"
#include "c/status.h"

// What the handles stand for. Any thread may call these. Each throws a `Refusal` for a bad handle.
namespace ledge::c {

ledge_game addGame(std::shared_ptr<OpenGame> game);
std::shared_ptr<OpenGame> gameOf(ledge_game handle);
void removeGame(ledge_game handle);

ledge_replay addReplay(Replay replay);
std::shared_ptr<Replay> replayOf(ledge_replay handle);
void removeReplay(ledge_replay handle);

/// Runs the body of a C function on the game, which lives until it returns even if another thread frees the handle.
template <typename Body>
ledge_status withGame(ledge_game handle, const Body& body) noexcept {
    return guarded([&] { return body(*gameOf(handle)); });
}

template <typename Body>
ledge_status withReplay(ledge_replay handle, const Body& body) noexcept {
    return guarded([&] { return body(*replayOf(handle)); });
}

}  // namespace ledge::c
