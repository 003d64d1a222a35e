#pragma once

#include <QObject>
#include <functional>

#include "editor/document/document.h"
#include "level/replay.h"
#include "view/frame.h"

namespace ledge {

/// The editor's one clock. The canvas, the preview and the timeline all show its frame. It follows the document's
/// edits and never changes it.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(const Document& document, QObject* parent = nullptr);
    ~Playback() override;

    const Frame& frame() const;
    /// The frame's later state.
    const sim::State& state() const;

    /// Whether the user is steering the hero. Otherwise the platforms move, with the last run if there is one.
    bool isPlaying() const;
    void playFromSpawn();
    void playFrom(Vec2 feet);
    /// Plays on from the moment shown.
    void takeOver();
    /// Leaves play. The run stays.
    void stop();
    /// Asked once for each tick of play.
    void setInput(std::function<Buttons()> input);
    void setRewinding(bool rewinding);

    /// A paused clock uses no CPU.
    bool isPaused() const;
    void setPaused(bool paused);
    void seek(std::int64_t tick);
    /// Goes on by whole ticks at once, as the clock would have.
    void advance(std::int64_t ticks);

    /// Shows a run from the spawn, such as a solution, to watch or take over.
    void showRun(const Replay& replay);
    /// Sets a triggered platform off without playing.
    void trigger(const std::string& id);

signals:
    void frameChanged();
    /// For each tick of play, in order.
    void stepped(const ledge::sim::State& state);
    void playingChanged(bool playing);
    void pausedChanged(bool paused);
};

}  // namespace ledge
