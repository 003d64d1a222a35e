#include "player/player_window.h"

#include <QShortcut>
#include <utility>

#include "io/qt_io.h"
#include "level/named_files.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// Names files as the game's own folder sees them, to fit on the screen.
QString shortMessageOf(const Error& error, const std::filesystem::path& game) {
    QString message = toQString(error.what());
    if (const QString folder = fromPath(game.parent_path()) + '/'; folder.size() > 1 && message.startsWith(folder))
        message.remove(0, folder.size());
    return message;
}

}  // namespace

LoadedGame loadForPlay(const PlayerOptions& options) {
    GameFiles files(options.game);
    sim::Game game = files.read();
    refuseToReplace(options.record, files.files(), options.game.string());
    refuseToReplace(options.record, {options.replay}, "--replay");
    return {std::move(files), std::move(game),
            options.replay.empty() ? std::nullopt : std::optional(loadReplay(options.replay))};
}

PlayerWindow::PlayerWindow(LoadedGame loaded, const PlayerOptions& options)
    : GameWidget(loaded.game,
                 {.script = std::move(loaded.script), .showsTitle = !loaded.game.isLoneLevel(), .leaving = tr("quit")}),
      files_(std::move(loaded.files)),
      recordFile_(options.record) {
    showTitleOfGame();
    resize(GameWidget::sizeHint());
    watch_.watch(files_.files());

    connect(&watch_, &DiskWatch::changed, this, &PlayerWindow::reload);
    connect(this, &GameWidget::finished, this, &PlayerWindow::saveRecording);
    connect(this, &GameWidget::leaveRequested, this, &QWidget::close);
    connect(this, &GameWidget::restarted, this, [this] {
        if (heldBack_) takeUp(*heldBack_);
    });
    connect(new QShortcut(Qt::Key_F11, this), &QShortcut::activated, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void PlayerWindow::reload() {
    try {
        takeUp(files_.read());
    } catch (const Error& error) {
        showNotice(shortMessageOf(error, playthrough().game().file()) + '\n' +
                       tr("Playing on with the last version that could be read."),
                   Notice::fault);
    }
    for (const std::filesystem::path& file : files_.files()) watch_.add(file);
}

void PlayerWindow::takeUp(sim::Game edited) {
    const Playthrough& play = playthrough();
    const bool isRecording = !recordFile_.empty() && !play.isScripted() && play.inputs().ticks() > 0;
    if (isRecording && edited.fingerprint() != play.game().fingerprint()) {
        heldBack_ = std::move(edited);
        return showNotice(tr("This run is being recorded, so the saved changes wait. R restarts with them."));
    }
    heldBack_.reset();
    swapIn(std::move(edited));
    showTitleOfGame();
    showNotice(tr("Playing the saved changes"));
}

void PlayerWindow::showTitleOfGame() {
    // Qt takes "[*]" for its mark of unsaved work.
    setWindowTitle(tr("%1 – Ledge").arg(titleOf(playthrough().game()).replace("[*]", "[*][*]")));
}

void PlayerWindow::closeEvent(QCloseEvent* event) {
    // A run that reached the goal is worth more than a later one that was given up.
    if (!recordedFinish_) saveRecording();
    GameWidget::closeEvent(event);
}

void PlayerWindow::saveRecording() {
    if (recordFile_.empty()) return;
    try {
        refuseToReplace(recordFile_, files_.files(), playthrough().game().file().string());
        writeFile(recordFile_, formatReplay(playthrough().inputs()));
        recordedFinish_ = playthrough().isFinished();
        if (!std::exchange(recordingError_, {}).empty()) showNotice({});
    } catch (const Error& error) {
        recordingError_ = error.what();
        showNotice(toQString(recordingError_), Notice::fault);
    }
}

}  // namespace ledge
