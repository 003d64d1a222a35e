#pragma once

#include "player/game.h"
#include "player/player_options.h"
#include "view/pacer.h"
#include "view/play_widget.h"

namespace ledge {

/// Throws an `InputError` if the level or the replay cannot be read.
Game loadGame(const PlayerOptions& options);

/// The window of `ledge-play`. Its clock stands still until `start`, so a test can `advance` it tick by tick.
class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    PlayerWindow(Game game, const PlayerOptions& options);
    explicit PlayerWindow(const PlayerOptions& options) : PlayerWindow(loadGame(options), options) {}

    void start();
    /// Goes on by whole ticks at once, as the clock would have.
    void advance(int ticks);

    const Game& game() const { return game_; }
    PlayWidget& view() { return view_; }
    bool isPaused() const { return paused_; }

    /// Why the recording could not be written; empty if it could.
    const std::string& recordingError() const { return recordingError_; }

signals:
    /// For each tick, in order.
    void stepped(const ledge::sim::State& state);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void tick();
    void restart();
    void setPaused(bool paused);
    void setRewinding(bool rewinding);
    void refresh();
    void saveRecording();
    QString finishText() const;

    Game game_;
    std::filesystem::path recordFile_;
    ImageCache images_;
    PlayWidget view_;
    Pacer pacer_;
    bool started_ = false;
    bool paused_ = false;
    bool rewinding_ = false;
    bool recordedFinish_ = false;
    std::string recordingError_;
};

}  // namespace ledge
