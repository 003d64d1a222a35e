#include "editor/files/long_work.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>
#include <QtConcurrentRun>
#include <exception>
#include <ledge/error.h>

namespace ledge {
namespace {

constexpr int quietWaitMs = 300;
constexpr int progressRefreshMs = 100;
constexpr int progressSteps = 1000;

/// Outlives the wait, since cancelled work is left to run out by itself.
struct SharedWork {
    WorkProgress progress;
    std::exception_ptr failure;
};

/// Apart from the global pool, so that what the user waits for never queues behind background work.
QThreadPool& foregroundPool() {
    static QThreadPool pool;
    pool.setMaxThreadCount(16);
    return pool;
}

void waitQuietly(const QFutureWatcher<void>& watcher) {
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(quietWaitMs, &loop, &QEventLoop::quit);
    if (!watcher.isFinished()) loop.exec(QEventLoop::ExcludeUserInputEvents);
}

void waitWithDialog(QWidget& parent, const QString& text, const QFutureWatcher<void>& watcher, WorkProgress& progress) {
    QProgressDialog dialog(&parent);
    auto* label = new QLabel(text, &dialog);
    label->setTextFormat(Qt::PlainText);
    dialog.setWindowTitle(QStringLiteral("Ledge"));
    dialog.setLabel(label);
    dialog.setRange(0, 0);
    dialog.setAutoReset(false);
    dialog.setMinimumWidth(360);

    QTimer refresh;
    QObject::connect(&refresh, &QTimer::timeout, &dialog, [&] {
        const std::optional<double> share = progress.share();
        if (!share) return;
        dialog.setMaximum(progressSteps);
        dialog.setValue(static_cast<int>(*share * progressSteps));
    });
    refresh.start(progressRefreshMs);
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    if (!watcher.isFinished() && dialog.exec() != QDialog::Accepted) progress.cancel();
}

}  // namespace

std::optional<double> WorkProgress::share() const {
    const double share = share_;
    return share < 0 ? std::nullopt : std::optional(share);
}

void WorkProgress::throwIfCancelled() const {
    if (cancelled_) throw Error("cancelled");
}

bool runLongWork(QWidget& parent, const QString& label, std::function<void(WorkProgress&)> work) {
    const auto shared = std::make_shared<SharedWork>();
    QFutureWatcher<void> watcher;
    watcher.setFuture(QtConcurrent::run(&foregroundPool(), [shared, work = std::move(work)] {
        try {
            work(shared->progress);
        } catch (...) {
            shared->failure = std::current_exception();
        }
    }));

    waitQuietly(watcher);
    if (!watcher.isFinished()) waitWithDialog(parent, label, watcher, shared->progress);
    if (shared->progress.isCancelled()) return false;
    if (shared->failure) std::rethrow_exception(shared->failure);
    return true;
}

}  // namespace ledge
