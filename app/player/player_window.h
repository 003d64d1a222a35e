#pragma once

#include "player/game_files.h"
#include "player/player_options.h"
#include "view/disk_watch.h"
#include "view/game/game_widget.h"

namespace ledge {

/// All that `ledge-play` reads before it opens a window.
struct LoadedGame {
    GameFiles files;
    sim::Game game;
    std::optional<Replay> script;
};

/// Throws an `Error` if the game or the replay cannot be read, or if the recording would replace one of their files.
LoadedGame loadForPlay(const PlayerOptions& options);

/// The window of `ledge-play`: a game that follows its files, and can record a run.
class PlayerWindow : public GameWidget {
    Q_OBJECT

public:
    PlayerWindow(LoadedGame loaded, const PlayerOptions& options);
    explicit PlayerWindow(const PlayerOptions& options) : PlayerWindow(loadForPlay(options), options) {}

    /// Takes up what has changed on disk now, without waiting to be told of it.
    void reload();

    /// Why the recording could not be written; empty if it could.
    const std::string& recordingError() const { return recordingError_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void takeUp(sim::Game edited);
    void showTitleOfGame();
    void saveRecording();

    GameFiles files_;
    DiskWatch watch_;
    std::optional<sim::Game> heldBack_;  // an edit that would spoil the run being recorded
    std::filesystem::path recordFile_;
    bool recordedFinish_ = false;
    std::string recordingError_;
};

}  // namespace ledge
