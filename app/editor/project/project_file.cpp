#include "editor/project/project_file.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <utility>

#include "io/qt_io.h"

namespace ledge {

/// Its first redo has been done before it is pushed.
class ProjectFile::Step final : public QUndoCommand {
public:
    Step(ProjectFile& owner, const QString& text, Action redo, Action undo)
        : QUndoCommand(text), owner_(owner), redo_(std::move(redo)), undo_(std::move(undo)) {}

    void redo() override { become(true); }
    void undo() override { become(false); }

private:
    void become(bool done) {
        if (isDone_ == done) return;
        try {
            const QScopedValueRollback stepping(owner_.isStepping_, true);
            done ? redo_() : undo_();
            isDone_ = done;
        } catch (const std::exception& error) {
            // A command cannot refuse, so the stack is moved back once it has finished moving.
            const auto moveBack = [&owner = owner_, done, cause = QString(error.what())] {
                done ? owner.undoStack_.undo() : owner.undoStack_.redo();
                emit owner.stepFailed(cause);
            };
            QMetaObject::invokeMethod(&owner_, moveBack, Qt::QueuedConnection);
        }
    }

    ProjectFile& owner_;
    Action redo_;
    Action undo_;
    bool isDone_ = true;
};

ProjectFile::ProjectFile(std::filesystem::path file)
    : file_(std::move(file)), project_(loadProject(file_)), levels_(project_, file_) {
    watch_.watch({file_});
    connect(&watch_, &DiskWatch::changed, this, &ProjectFile::followDisk);
}

ProjectFile::~ProjectFile() = default;

void ProjectFile::change(const QString& text, Project project) {
    if (project == project_) return;
    perform(
        text, [this, after = std::move(project)] { store(after); }, [this, before = project_] { store(before); });
}

void ProjectFile::perform(const QString& text, Action redo, Action undo) {
    {
        const QScopedValueRollback stepping(isStepping_, true);
        redo();
    }
    undoStack_.push(new Step(*this, text, std::move(redo), std::move(undo)));
}

void ProjectFile::store(Project project) {
    const std::string text = formatProject(project);
    parseProject(text, file_);  // never write what could not be opened again
    if (std::error_code unknown; exists(file_, unknown) && loadProject(file_) != project_) {
        watch_.remindLater();
        throw Error(file_.string() + ": has just changed on disk, and will be read again; then repeat your change");
    }
    writeFile(file_, text);
    take(std::move(project));
}

void ProjectFile::writeAgain() {
    writeFile(file_, formatProject(project_));
    take(project_);
}

void ProjectFile::take(Project project) {
    project_ = std::move(project);
    levels_ = LevelList(project_, file_);
    fault_.clear();
    emit changed();
}

// It waits for a dialog to close, since the command that opened it may hold a place in the list.
void ProjectFile::followDisk() {
    if (isStepping_ || QApplication::activeModalWidget()) return watch_.remindLater();
    try {
        Project stored = loadProject(file_);
        if (stored == project_ && fault_.isEmpty()) return;
        const bool isAnother = stored != project_;
        if (isAnother) undoStack_.clear();
        take(std::move(stored));
        if (isAnother) emit reloaded();
    } catch (const Error& error) {
        fault_ = error.what();
        emit changed();
    }
}

}  // namespace ledge
