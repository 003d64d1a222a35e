#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>
#include <memory>
#include <vector>

#include "editor/document/document.h"
#include "editor/files/level_origin.h"

namespace ledge {

/// Keeps a copy of unsaved work on disk, for the next start to offer if this editor never closes properly.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Both must outlive it.
    Recovery(Document& document, const LevelOrigin& origin);
    /// Removes the copy.
    ~Recovery() override;

    /// Writes the copy without the usual wait. Returns whether it is on disk.
    bool writeNow();

signals:
    void failed(const QString& cause);

private:
    void followDocument();
    void write();
    void remove();

    Document& document_;
    const LevelOrigin& origin_;
    QString file_;
    QLockFile lock_;
    QTimer delay_;
    bool written_ = false;
    QThreadPool writer_;  // one thread, so that writes and removals keep their order
};

struct RecoveredLevel {
    Level level;
    std::filesystem::path folder;
    LevelOrigin origin;
};

/// The copy that an editor which no longer runs has left. No other editor is offered it while this object lives.
struct AbandonedWork {
    QString file;
    QDateTime written;
    std::shared_ptr<QLockFile> lock;
};

/// The latest first.
std::vector<AbandonedWork> findAbandonedWork();

/// Throws an `Error`.
RecoveredLevel readAbandonedWork(const QString& file);

}  // namespace ledge
