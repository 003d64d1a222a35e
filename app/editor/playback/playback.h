#pragma once

#include <QObject>
#include <functional>
#include <optional>

#include "editor/document/document.h"
#include "editor/playback/history.h"
#include "frame/frame.h"
#include "level/replay.h"
#include "view/pacer.h"

namespace ledge {

/// Both ends are part of it.
struct TickRange {
    std::int64_t first = 0;
    std::int64_t last = 0;

    friend bool operator==(TickRange, TickRange) = default;
};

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
    /// Plays on from the moment shown. Outside the last run, that is from the spawn.
    void takeOver();
    /// Plays again from where play last began.
    void restart();
    /// Leaves play. The run stays.
    void stop();
    /// Asked once for each tick of play.
    void setInput(std::function<Buttons()> input);
    void setRewinding(bool rewinding);

    /// A paused clock uses no CPU.
    bool isPaused() const;
    void setPaused(bool paused);
    /// 1 is real time.
    double speed() const { return pacer_.speed(); }
    void setSpeed(double speed);
    /// Outside play, the clock goes back to the start of this range from its end.
    const std::optional<TickRange>& loop() const { return loop_; }
    void setLoop(std::optional<TickRange> range);
    /// In play, it stays within the run.
    void seek(std::int64_t tick);
    /// Goes on by whole ticks at once, as the clock would have.
    void advance(std::int64_t ticks);

    /// Shows a run from the spawn, such as a solution, to watch or take over.
    void showRun(const Replay& replay);
    /// The run being played, or else the last; null if there is none. While `isRerunning`, it is out of date.
    const Recording* run() const { return history_.run(); }
    bool isRerunning() const { return history_.isRerunning(); }
    /// Whether the hero shown is that of the run, not one waiting at the spawn.
    bool isInRun() const { return history_.isInRun(state().tick); }
    /// Leaves play too.
    void forgetRun();

    /// Sets a triggered platform off without playing.
    void trigger(const std::string& id);
    /// Gives a counter that value from now on. No clock can be set.
    void setCounter(const std::string& name, std::int64_t value);

signals:
    void frameChanged();
    /// For each tick of play, in order.
    void stepped(const ledge::sim::State& state);
    void playingChanged(bool playing);
    void pausedChanged(bool paused);
    void speedChanged(double speed);
    void loopChanged();
    /// A run began, ended, was forgotten or was played again. Not for each tick of play.
    void runChanged();

private:
    /// Goes on from a state that no inputs lead to. In play a new run begins there, so it is never taken for one from
    /// the spawn. Otherwise the level runs by itself from there, with a rider's weight on `ridden` at first.
    void intervene(FunctionRef<void(sim::State&)> change, sim::BodyId ridden = sim::BodyId::none);
    void followEdit(const Change& change);
    void startOver();
    void beginPlay(std::optional<Moment> origin);
    void resume();
    void setPlaying(bool playing);
    void runTicks(std::int64_t ticks);
    void rewind(std::int64_t ticks);
    sim::State nextState();
    void show(const sim::State& state);

    const Document& document_;
    Frame frame_;
    History history_;
    Pacer pacer_;
    std::function<Buttons()> input_;
    std::optional<Moment> playOrigin_;  // none for the spawn
    std::optional<TickRange> loop_;
    bool playing_ = false;
    bool rewinding_ = false;
};

}  // namespace ledge
