#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>
#include <memory>
#include <vector>

#include "editor/files/level_origin.h"
#include "editor/session/level_session.h"

namespace ledge {

/// Keeps a copy of unsaved work on disk, for the next start to offer if this editor never closes properly.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Both must outlive it.
    Recovery(LevelSession& session, const LevelOrigin& origin);
    /// Removes the copy.
    ~Recovery() override;

    /// Writes the copy again soon, or removes it if all is saved. Edits need no such call.
    void followDocument();
    /// Writes the copy without the usual wait. Returns whether it is on disk.
    bool writeNow();

signals:
    void failed(const QString& cause);

private:
    void write();
    void remove();

    Document& document_;
    TabKind kind_;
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
    TabKind kind = TabKind::level;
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
