#pragma once

#include <QUndoStack>
#include <functional>

#include "level/projects/level_list.h"
#include "view/disk_watch.h"

namespace ledge {

/// The open project and its file. Each change, undo and redo is written at once, and does not happen if that fails. So
/// there is never anything unsaved for a crash to take.
class ProjectFile : public QObject {
    Q_OBJECT

public:
    /// Does something on disk, or throws an `Error` and leaves all as it was.
    using Action = std::function<void()>;

    /// Throws an `Error` if the file is no project. It looks at none of the levels.
    explicit ProjectFile(std::filesystem::path file);
    ~ProjectFile() override;

    const std::filesystem::path& file() const { return file_; }
    std::filesystem::path folder() const { return file_.parent_path(); }
    const Project& project() const { return project_; }
    const LevelList& levels() const { return levels_; }
    QUndoStack& undoStack() { return undoStack_; }
    /// Why the file no longer holds a project; empty while it does.
    const QString& fault() const { return fault_; }

    // These throw an `Error`, and have then changed nothing.

    /// One undo step, unless the project is the same.
    void change(const QString& text, Project project);
    /// One undo step that changes other files too. Both actions call `store` themselves.
    void perform(const QString& text, Action redo, Action undo);
    /// Writes the project, unless that would replace what someone else has put in the file.
    void store(Project project);
    /// Writes the project over a file that is gone or broken.
    void writeAgain();

signals:
    void changed();
    /// It took in a change on disk, and its history is gone.
    void reloaded();
    /// An undo or a redo did not happen.
    void stepFailed(const QString& cause);

private:
    class Step;

    void take(Project project);
    void followDisk();

    std::filesystem::path file_;
    Project project_;
    LevelList levels_;
    QString fault_;
    bool isStepping_ = false;  // an action is waiting for a thread
    DiskWatch watch_;
    QUndoStack undoStack_;
};

}  // namespace ledge
