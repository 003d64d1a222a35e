#include "player/player_window.h"

#include <QScreen>
#include <QShortcut>
#include <QVBoxLayout>
#include <algorithm>
#include <cmath>
#include <utility>

#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/named_files.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// The camera's size, enlarged by a whole factor if it is small, and shrunk if the screen is.
QSize windowSizeFor(Vec2 view, QSize screen) {
    constexpr Vec2 comfortable{1280, 720};
    const double wanted = std::max(1.0, std::floor(std::min(comfortable.x / view.x, comfortable.y / view.y)));
    const double fitting = 0.92 * std::min(screen.width() / view.x, screen.height() / view.y);
    return toQtSize(view * std::min(wanted, fitting)).toSize().expandedTo({320, 180});
}

}  // namespace

Game loadGame(const PlayerOptions& options) {
    const Level level = loadLevel(options.level);
    refuseToReplace(options.record, filesNamedBy(level, options.level.parent_path()), options.level.string());
    refuseToReplace(options.record, {options.replay}, "--replay");
    return options.replay.empty() ? Game(level) : Game(level, loadReplay(options.replay));
}

PlayerWindow::PlayerWindow(Game game, const PlayerOptions& options)
    : game_(std::move(game)), recordFile_(options.record), images_(options.level.parent_path()), view_(images_, this) {
    const LevelSettings& settings = game_.world().settings();
    const QString name = settings.name.empty() ? fromPath(options.level.stem()) : toQString(settings.name);
    setWindowTitle(tr("%1 – Ledge").arg(QString(name).replace("[*]", "[*][*]")));  // Qt's mark for unsaved work
    resize(windowSizeFor(settings.view, screen()->availableSize()));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(&view_);

    connect(&view_, &PlayWidget::restartRequested, this, &PlayerWindow::restart);
    connect(&view_, &PlayWidget::pauseRequested, this, [this] { setPaused(!paused_); });
    connect(&view_, &PlayWidget::rewindingChanged, this, &PlayerWindow::setRewinding);
    connect(&view_, &PlayWidget::leaveRequested, this, &QWidget::close);
    connect(new QShortcut(Qt::Key_F11, this), &QShortcut::activated, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(&pacer_, &Pacer::advanced, this, &PlayerWindow::advance);

    pacer_.setTickRate(settings.tickRate);
    view_.setPlaying(true);
    view_.setFocus();
    refresh();
}

void PlayerWindow::start() {
    started_ = true;
    refresh();
}

void PlayerWindow::advance(int ticks) {
    for (int i = 0; i < ticks && (rewinding_ || !paused_); ++i) tick();
    refresh();
}

void PlayerWindow::closeEvent(QCloseEvent* event) {
    // A run that reached the goal is worth more than a later one that was given up.
    if (!recordedFinish_) saveRecording();
    view_.setPlaying(false);
    QWidget::closeEvent(event);
}

void PlayerWindow::tick() {
    const Buttons buttons = view_.takeButtons(upUseIn(game_.world(), game_.state()));
    if (rewinding_) return game_.stepBack();
    const bool wasFinished = game_.state().finished;
    game_.step(buttons);
    if (game_.state().finished && !wasFinished) saveRecording();
    emit stepped(game_.state());
}

void PlayerWindow::restart() {
    game_.restart();
    setPaused(false);
}

void PlayerWindow::setPaused(bool paused) {
    paused_ = paused && !game_.state().finished;
    view_.takeButtons();  // taps during a pause do not count
    refresh();
}

void PlayerWindow::setRewinding(bool rewinding) {
    rewinding_ = rewinding;
    refresh();
}

void PlayerWindow::refresh() {
    pacer_.setRunning(started_ && (rewinding_ || !paused_));
    view_.setFrame(game_.frame(pacer_.share()));
    if (game_.state().finished)
        view_.setBanner(tr("Finished!"), finishText());
    else if (paused_ && !rewinding_)
        view_.setBanner(
            tr("Paused"),
            tr("Arrows run  ·  Space jumps  ·  Up climbs and enters doors\nDown and Space drops  ·  X dashes\n\n"
               "P goes on  ·  R restarts  ·  Backspace rewinds  ·  Esc quits"));
    else
        view_.setBanner({});
}

void PlayerWindow::saveRecording() {
    if (recordFile_.empty()) return;
    try {
        writeFile(recordFile_, formatReplay(game_.inputs()));
        recordedFinish_ = game_.state().finished;
        recordingError_.clear();
    } catch (const Error& error) {
        recordingError_ = error.what();
    }
}

QString PlayerWindow::finishText() const {
    const int deaths = game_.state().deaths;
    const QString result = tr("%1 s  ·  %2")
                               .arg(game_.seconds(), 0, 'f', 2)
                               .arg(deaths == 0   ? tr("no deaths")
                                    : deaths == 1 ? tr("1 death")
                                                  : tr("%1 deaths").arg(deaths));
    const QString text = result + "\n\n" + tr("R plays again  ·  Esc quits");
    return recordingError_.empty() ? text : text + "\n\n" + toQString(recordingError_);
}

}  // namespace ledge
