#include "editor/timeline/replay_files.h"

#include <QFileDialog>
#include <QFileInfo>
#include <ledge/error.h>

#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "editor/files/used_files.h"
#include "io/qt_io.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int longestReplay = 10;  // hours

}  // namespace

ReplayFiles::ReplayFiles(Workbench& workbench, QObject* parent)
    : QObject(parent),
      workbench_(workbench),
      open_(new QAction(tr("Open Replay…"), this)),
      save_(new QAction(tr("Save Replay…"), this)) {
    open_->setObjectName("time.open-replay");
    save_->setObjectName("time.save-replay");
    save_->setEnabled(false);
    connect(open_, &QAction::triggered, this, &ReplayFiles::open);
    connect(save_, &QAction::triggered, this, &ReplayFiles::save);
    connect(&workbench.playback(), &Playback::runChanged, this,
            [this] { save_->setEnabled(workbench_.playback().run() != nullptr); });
    connect(&workbench.document(), &Document::wasReset, this, [this] { lastFile_.clear(); });
}

void ReplayFiles::open() {
    workbench_.commitTyping();
    const QString file = chooseFile(false);
    if (file.isEmpty()) return;
    const QString refusal = tr("The replay could not be opened.");
    try {
        const std::optional<Replay> replay = awaitResult(workbench_.window(), tr("Reading the replay…"),
                                                         [file](WorkProgress&) { return loadReplay(toPath(file)); });
        if (!replay) return;
        if (workbench_.document().world().secondsAt(replay->ticks()) > longestReplay * 3600) {
            const QString cause = tr("%1 lasts more than %2 hours. “ledge run” can play it.");
            return showError(workbench_.window(), refusal, cause.arg(file, QString::number(longestReplay)));
        }
        workbench_.playback().showRun(*replay);
        workbench_.playback().setPaused(false);
    } catch (const Error& error) {
        showError(workbench_.window(), refusal, QString::fromUtf8(error.what()));
    }
}

void ReplayFiles::save() {
    workbench_.playback().stop();
    const Recording* run = workbench_.playback().run();
    if (!run) return;
    if (run->attempt().origin) {
        return showError(workbench_.window(), tr("Only a run from the spawn can be saved as a replay."),
                         tr("This one began elsewhere, or the level was edited during it. Press F5 and play again."));
    }
    const std::string text = formatReplay(run->attempt().inputs);
    const QString file = chooseFile(true);
    if (file.isEmpty()) return;
    try {
        if (!checkNotUsedByLevel(workbench_, toPath(file))) return;
        writeFile(toPath(file), text);
        workbench_.showMessage(tr("Saved the replay as %1").arg(QFileInfo(file).fileName()));
    } catch (const Error& error) {
        showError(workbench_.window(), tr("The replay could not be saved."), QString::fromUtf8(error.what()));
    }
}

QString ReplayFiles::chooseFile(bool toSave) {
    QFileDialog dialog(&workbench_.window(), toSave ? tr("Save Replay") : tr("Open Replay"),
                       lastFile_.isEmpty() ? fromPath(workbench_.document().folder()) : lastFile_,
                       tr("Replays (*.json);;All files (*)"));
    dialog.setAcceptMode(toSave ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog.setFileMode(toSave ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    if (toSave) dialog.setDefaultSuffix("replay.json");
    if (dialog.exec() != QDialog::Accepted) return {};
    lastFile_ = dialog.selectedFiles().constFirst();
    return lastFile_;
}

}  // namespace ledge
