#pragma once

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

#include "editor/pieces/prefab_search.h"
#include "editor/pieces/prefab_tool.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// Lists the ready-made prefabs in the Pieces panel, and those of the project or beside a lone level, and places them.
class PrefabPieces : public QObject {
    Q_OBJECT

public:
    explicit PrefabPieces(Workbench& workbench);
    ~PrefabPieces() override;

private:
    struct Found {
        PrefabsInFolder prefabs;
        std::vector<std::filesystem::path> changed;  // those that the library has otherwise than their files do
    };

    Piece pieceFor(const std::filesystem::path& file, const QString& detail);
    void showReadyMade();
    /// Empty for a level that lies nowhere yet.
    std::filesystem::path searchedFolder() const;
    void search();
    void showFound();
    bool takeDrop(const std::filesystem::path& file, std::optional<Vec2> at);

    Workbench& workbench_;
    PrefabTool* tool_ = nullptr;
    QAction& toolAction_;
    QFutureWatcher<Found> job_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

}  // namespace ledge
