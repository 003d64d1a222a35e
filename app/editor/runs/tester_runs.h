#pragma once

#include <QAction>
#include <filesystem>
#include <map>
#include <vector>

#include "editor/runs/tab_runs.h"
#include "editor/workbench/workspace.h"

namespace ledge {

/// Opens the files of runs that testers save from an exported page, and shows each level's on its tab.
class TesterRuns : public QObject {
    Q_OBJECT

public:
    explicit TesterRuns(Workspace& workspace);

private:
    struct TabEntry {
        TabRuns* view = nullptr;
        PlayedLevels adopted = {};  // other names for its level, as the user has said
    };

    void addTab(Workbench& tab);
    bool takeFile(const std::filesystem::path& file);
    void open(const std::vector<std::filesystem::path>& files);
    void reportUnmatched(const PlayedLevels& played);
    void clear();
    void refresh();

    Workspace& workspace_;
    RunLibrary library_;
    std::map<Workbench*, TabEntry> tabs_;
    std::vector<std::filesystem::path> waiting_;  // the files of one drop come one by one
    QAction* open_;
    QAction* shown_;
    QAction* clear_;
};

}  // namespace ledge
