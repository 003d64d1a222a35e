#pragma once

#include <QTimer>
#include <map>
#include <memory>
#include <set>

#include "editor/workbench/workspace.h"
#include "view/disk_watch.h"

namespace ledge {

/// Keeps the instances in every tab as their prefabs now are: in the prefab's tab if it has one, and otherwise on disk.
class SharedPrefabs : public QObject {
    Q_OBJECT

public:
    explicit SharedPrefabs(Workspace& workspace);

    const std::shared_ptr<PrefabLibrary>& library() const { return library_; }

    /// Reads the files again, and catches up.
    void refresh();
    /// Does at once what a drag has put off.
    void catchUp();

private:
    void follow(Workbench& tab);
    void forget(Workbench& tab);
    void followFile(Workbench& tab);
    void followEdit(Workbench& tab);
    /// Both return whether any prefab is now another.
    bool lend(Workbench& tab);
    bool takeBack(Workbench& tab);
    void reloadDocuments(const Workbench* except = nullptr);
    void followDisk();
    void watchNewFiles();
    std::set<std::string> faults() const;

    Workspace& workspace_;
    std::shared_ptr<PrefabLibrary> library_;
    std::map<const Workbench*, std::filesystem::path> lent_;  // the file that each prefab's tab stands in for
    DiskWatch watch_{this};
    std::size_t watchedCount_ = 0;
    QTimer later_;  // runs while a document has yet to follow
};

}  // namespace ledge
