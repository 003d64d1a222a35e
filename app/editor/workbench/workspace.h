#pragma once

#include <QUndoStack>
#include <memory>

#include "editor/workbench/project_outline.h"
#include "editor/workbench/workbench.h"

namespace ledge {

class PrefabLibrary;
struct ProjectSnapshot;

/// What the tabs of the window share. Each tab is a `Workbench` with features of its own. A feature of the whole window
/// (the Levels panel) is made once, from this. Paths are whole, and any spelling of a file finds it.
///
/// A step that fails or is cancelled has already told the user, and returns false or null.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Returns whether the file is of its kind, even if it then fails to open it.
    using OpenHandler = std::function<bool(const std::filesystem::path& file)>;
    enum class Show : std::uint8_t { inFront, behind };

    /// From left to right. There is at least one, except while the features of the first are being made.
    virtual std::vector<Workbench*> tabs() const = 0;
    virtual Workbench& current() const = 0;
    virtual void setCurrent(Workbench& tab) = 0;
    /// Null if that file is not open.
    virtual Workbench* tabOf(const std::filesystem::path& file) const = 0;

    /// The tab of a level or a prefab, which is opened if there is none yet. A map is imported. A level that is shown
    /// in front takes the current tab if that holds only an untouched new level or sample.
    virtual Workbench* open(const std::filesystem::path& file, Show show) = 0;
    Workbench* open(const std::filesystem::path& file) { return open(file, Show::inFront); }
    /// Asks first if that would lose work.
    virtual bool close(Workbench& tab) = 0;
    /// Saves each tab that has unsaved changes.
    virtual bool saveAll() = 0;
    /// A file from File > Open, the command line, a drop or the recent files is offered to these before it gets a tab.
    virtual void addOpenHandler(OpenHandler handler) = 0;

    /// The editor itself has replaced the bytes of a file, perhaps under another path, and made the same change in the
    /// document of its tab, if any. The tab follows, keeps its history, and does not take that for a change on disk.
    /// Call it before returning to the event loop.
    virtual void fileRewritten(const std::filesystem::path& from, const std::filesystem::path& to,
                               const std::string& before, const std::string& after) = 0;

    /// The prefabs of every tab. One that is open in a tab is as that tab has it, saved or not.
    virtual const std::shared_ptr<PrefabLibrary>& prefabs() const = 0;
    /// Reads the prefab files again at once, as after writing one. Changes on disk are followed without this.
    virtual void refreshPrefabs() = 0;

    /// Empty if no project is open.
    const std::filesystem::path& projectFile() const { return projectFile_; }
    std::filesystem::path projectFolder() const { return projectFile_.parent_path(); }
    void setProjectFile(const std::filesystem::path& file) {
        if (file == projectFile_) return;
        projectFile_ = file;
        emit projectChanged();
    }

    /// Takes a snapshot of the project. Call that only while one is open.
    const std::function<ProjectSnapshot()>& projectSnapshots() const { return projectSnapshots_; }
    void setProjectSnapshots(std::function<ProjectSnapshot()> take) { projectSnapshots_ = std::move(take); }

    ProjectOutline& projectOutline() { return projectOutline_; }

    /// The parent for dialogs.
    virtual QWidget& window() = 0;
    /// Docks one panel for all tabs, beside Pieces. Its `objectName` is the key under which its place is remembered.
    /// Call it while the feature is being made.
    virtual void addPanel(const QString& title, QWidget* panel) = 0;
    /// Opens such a panel and brings it to the front, or closes it and takes it out of View > Panels.
    virtual void showPanel(QWidget& panel, bool shown) = 0;
    /// Puts the action, which the caller owns, in that menu of every tab. It may be a separator or a menu's action.
    virtual void addMenuAction(Menu menu, QAction* action) = 0;
    /// Undo takes back the latest step of this stack or of the current tab's, whichever was made last.
    virtual void addUndoStack(QUndoStack& stack) = 0;

signals:
    /// Once it holds its level or prefab.
    void tabOpened(ledge::Workbench& tab);
    /// It is no longer among `tabs`, and is about to be deleted.
    void tabClosed(ledge::Workbench& tab);
    /// It was saved, reloaded or moved, or now holds another file.
    void tabFileChanged(ledge::Workbench& tab);
    void currentChanged();
    /// A prefab was edited in its tab, or changed on disk. Every document has already followed.
    void prefabsChanged();
    void projectChanged();

private:
    std::filesystem::path projectFile_;
    std::function<ProjectSnapshot()> projectSnapshots_;
    ProjectOutline projectOutline_;
};

}  // namespace ledge
