#include "editor/timeline/transport.h"

#include <algorithm>
#include <cmath>

#include "analysis/timing/cycle.h"
#include "editor/canvas/membership.h"

namespace ledge {
namespace {

QIcon transportIcon(const QString& name) { return QIcon(QString(":/icons/%1.svg").arg(name)); }

void setTitle(QAction& action, const QString& title) {
    action.setText(title);
    action.setToolTip(QString("%1 (%2)").arg(title, action.shortcut().toString(QKeySequence::NativeText)));
}

}  // namespace

Transport::Transport(Playback& playback, const Selection& selection, const TimeAxis& axis, QObject* parent)
    : QObject(parent), playback_(playback), selection_(selection), axis_(axis) {
    pause_ = add("pause", {}, Qt::Key_F6, [this] { playback_.setPaused(!playback_.isPaused()); });
    back_ = add("step-back", tr("Step Back"), Qt::Key_Comma, [this] { stepBack(); });
    forward_ = add("step-forward", tr("Step Forward"), Qt::Key_Period, [this] { stepForward(); });
    toStart_ = add("to-start", tr("Go to the Start"), Qt::CTRL | Qt::Key_Home, [this] { goToStart(); });
    toEnd_ = add("to-end", tr("Go to the End of the Run"), Qt::CTRL | Qt::Key_End, [this] { goToEnd(); });
    loop_ = add("loop", tr("Loop"), Qt::SHIFT | Qt::Key_F6, [this] {
        playback_.setLoop(playback_.loop() ? std::nullopt : std::optional(rangeToLoop()));
        refresh();
    });
    slower_ = add("slower", tr("Slower"), Qt::Key_BracketLeft, [this] { changeSpeed(-1); });
    faster_ = add("faster", tr("Faster"), Qt::Key_BracketRight, [this] { changeSpeed(1); });
    realTime_ = add("real-time", tr("Normal Speed"), Qt::Key_Backslash, [this] { playback_.setSpeed(1); });
    takeOver_ = add("take-over", tr("Take Over from Here"), Qt::CTRL | Qt::Key_F5, [this] {
        emit aboutToPlay();
        playback_.takeOver();
    });
    forget_ = add("forget", tr("Forget the Last Run"), {}, [this] { playback_.forgetRun(); });

    loop_->setCheckable(true);
    for (QAction* button : buttons()) button->setIcon(transportIcon(button->objectName().section('.', 1)));
    connect(&playback, &Playback::pausedChanged, this, &Transport::refresh);
    connect(&playback, &Playback::speedChanged, this, &Transport::refresh);
    connect(&playback, &Playback::loopChanged, this, &Transport::refresh);
    connect(&playback, &Playback::runChanged, this, &Transport::refresh);
    refresh();
}

std::vector<std::vector<QAction*>> Transport::menuGroups() const {
    return {{takeOver_, forget_}, {pause_, back_, forward_, toStart_, toEnd_, loop_}, {slower_, faster_, realTime_}};
}

QList<QAction*> Transport::buttons() const { return {toStart_, back_, pause_, forward_, toEnd_, loop_, takeOver_}; }

void Transport::hideRuns() {
    for (QAction* action : {takeOver_, forget_, toEnd_}) action->setVisible(false);
}

QAction* Transport::add(const char* name, const QString& title, const QKeySequence& key,
                        const std::function<void()>& act) {
    auto* action = new QAction(title, this);
    action->setObjectName(QString("time.") + name);
    action->setShortcut(key);
    if (!key.isEmpty()) setTitle(*action, title);
    connect(action, &QAction::triggered, this, act);
    return action;
}

void Transport::stepBack() {
    playback_.setPaused(true);
    playback_.seek(playback_.state().tick - 1);
}

void Transport::stepForward() {
    playback_.setPaused(true);
    playback_.advance(1);
}

void Transport::goToStart() {
    const std::int64_t runStart = playback_.run() ? playback_.run()->firstTick() : 0;
    playback_.seek(playback_.state().tick > runStart ? runStart : 0);
}

void Transport::goToEnd() {
    playback_.setPaused(true);
    playback_.seek(playback_.run()->lastTick());
}

void Transport::changeSpeed(int steps) {
    const auto now = std::lower_bound(clockSpeeds.begin(), clockSpeeds.end(), playback_.speed()) - clockSpeeds.begin();
    playback_.setSpeed(clockSpeeds[std::clamp<std::ptrdiff_t>(now + steps, 0, std::ssize(clockSpeeds) - 1)]);
}

/// The last run, or else a cycle of the selection, or else what is in view.
TickRange Transport::rangeToLoop() const {
    if (const Recording* run = playback_.run()) return {run->firstTick(), run->lastTick()};
    const sim::World& world = playback_.frame().world;
    std::vector<const sim::Body*> bodies;
    for (const std::string& id : withHeld(axis_.document(), selection_.ids())) {
        if (const sim::Body* body = world.find(id)) bodies.push_back(body);
    }
    const auto tickOf = [&world](double seconds) { return std::llround(seconds * world.settings().tickRate); };
    const Cycle cycle = cycleOf(world, bodies);
    if (cycle.seconds == 0) return {tickOf(axis_.start()), tickOf(axis_.end())};
    const double start = cycle.repeats ? std::round(axis_.start() / cycle.seconds) * cycle.seconds : 0;
    return {tickOf(start), tickOf(start + cycle.seconds)};
}

void Transport::refresh() {
    const bool paused = playback_.isPaused();
    setTitle(*pause_, paused ? tr("Run the Clock") : tr("Pause the Clock"));
    pause_->setIcon(transportIcon(paused ? "play" : "pause"));
    loop_->setChecked(playback_.loop().has_value());
    slower_->setEnabled(playback_.speed() > clockSpeeds.front());
    faster_->setEnabled(playback_.speed() < clockSpeeds.back());
    toEnd_->setEnabled(playback_.run() != nullptr);
    forget_->setEnabled(playback_.run() != nullptr);
}

}  // namespace ledge
