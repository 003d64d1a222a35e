#pragma once

#include "editor/project/open_project.h"
#include "editor/workbench/project_snapshot.h"
#include "view/game/game_widget.h"

namespace ledge {

struct GameVerdict;

/// Plays, solves and exports the whole game as the user has it, saved or not.
///
/// A command throws an `Error` if a level or a link is broken, and does nothing if the user cancels.
class GameCommands {
public:
    /// Both must outlive it.
    GameCommands(Workspace& workspace, OpenProject& project) : workspace_(workspace), project_(project) {}

    /// In a window of its own, until that is closed.
    void play(std::size_t firstLevel);
    /// Then offers to watch the solution or to save it, or to open the level that is in the way.
    void solve();
    /// Asks for the folder.
    void exportToFolder();

    ProjectSnapshot snapshot() const;

private:
    std::optional<sim::Game> compile();
    void show(const sim::Game& game, GameOptions options);
    void offerSolution(const sim::Game& game, const GameVerdict& verdict);
    void explainFailure(const sim::Game& game, const GameVerdict& verdict);
    void saveReplay(const Replay& replay);

    Workspace& workspace_;
    OpenProject& project_;
};

}  // namespace ledge
