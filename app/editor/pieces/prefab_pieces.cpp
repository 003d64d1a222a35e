#include "editor/pieces/prefab_pieces.h"

#include <QActionGroup>
#include <QCollator>
#include <QtConcurrentRun>
#include <algorithm>

#include "editor/pieces/prefab_picture.h"
#include "editor/workbench/own_tool.h"
#include "editor/workbench/workspace.h"
#include "fields/files.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int prefabSettleMs = 200;  // so that a drag in a prefab's tab, or a copy of many files, is one search

void sortByTitle(std::vector<Piece>& pieces) {
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::ranges::stable_sort(pieces, order, &Piece::title);
}

}  // namespace

PrefabPieces::PrefabPieces(Workbench& workbench)
    : workbench_(workbench), toolAction_(addOwnTool(workbench, "placePrefab", tr("Place Prefab"), tool_, workbench)) {
    workbench.addDropHandler([this](const auto& file, std::optional<Vec2> at) { return takeDrop(file, at); });
    showReadyMade();
    workbench.setPieces(tr("Prefabs"), {});  // so that they come before the images

    const Workspace* workspace = &workbench.workspace();
    const auto searchSoon = [this] { settle_.start(prefabSettleMs); };
    const auto searchNow = [this] { settle_.start(0); };
    settle_.setSingleShot(true);
    settle_.callOnTimeout(this, &PrefabPieces::search);
    connect(&job_, &QFutureWatcherBase::resultReadyAt, this, &PrefabPieces::showFound);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, searchSoon);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, searchSoon);
    connect(workspace, &Workspace::prefabsChanged, this, [this, searchSoon] {
        tool_->forgetLayout();
        if (workbench_.isCurrent()) searchSoon();
    });
    connect(workspace, &Workspace::currentChanged, this, searchNow);
    connect(workspace, &Workspace::projectChanged, this, searchNow);
    connect(workspace, &Workspace::tabFileChanged, this, searchNow);
    searchNow();
}

PrefabPieces::~PrefabPieces() { job_.cancel(); }

Piece PrefabPieces::pieceFor(const std::filesystem::path& file, const QString& detail) {
    const std::shared_ptr<PrefabLibrary>& prefabs = workbench_.workspace().prefabs();
    return {.title = titleOf(*prefabs->find(file)),
            .picture = prefabIcon(prefabs, file),
            .tool = &toolAction_,
            .prepare = [this, file] { tool_->setPrefab(file); },
            .detail = detail,
            .isLarge = true};
}

void PrefabPieces::showReadyMade() {
    const QList<QAction*> tools = toolAction_.actionGroup()->actions();
    std::vector<Piece> pieces;
    for (const std::string& source : builtInPrefabs()) {
        Piece& piece = pieces.emplace_back(pieceFor(source, {}));
        const auto namesake = std::ranges::find(tools, piece.title, &QAction::text);
        if (namesake == tools.end()) continue;
        piece.standsFor = *namesake;
        piece.detail = tr("%1. %2 draws it as plain objects.")
                           .arg(piece.title, (*namesake)->shortcut().toString(QKeySequence::NativeText));
    }
    sortByTitle(pieces);
    workbench_.setPieces(tr("Ready-made"), std::move(pieces));
}

std::filesystem::path PrefabPieces::searchedFolder() const {
    const Workspace& workspace = workbench_.workspace();
    return workspace.projectFile().empty() ? workbench_.levelFile().parent_path() : workspace.projectFolder();
}

void PrefabPieces::search() {
    job_.cancel();
    if (!workbench_.isCurrent()) return;
    if (searchedFolder().empty()) return workbench_.setPieces(tr("Prefabs"), {});
    const auto find = [folder = searchedFolder(), known = workbench_.workspace().prefabs()](QPromise<Found>& promise) {
        Found found{findPrefabsIn(folder, [&] { return !promise.isCanceled(); }), {}};
        for (const std::filesystem::path& file : found.prefabs.files) {
            if (promise.isCanceled()) return;
            const std::shared_ptr<const LoadedPrefab> held = known->find(file);
            const std::shared_ptr<const LoadedPrefab> read = PrefabLibrary().find(file);
            if (held->prefab != read->prefab || held->error.has_value() != read->error.has_value())
                found.changed.push_back(file);
        }
        promise.addResult(std::move(found));
    };
    job_.setFuture(QtConcurrent::run(find));
}

void PrefabPieces::showFound() {
    if (job_.isCanceled()) return;
    const Found found = job_.result();
    Workspace& workspace = workbench_.workspace();
    // One that is open in a tab is as that has it.
    if (std::ranges::any_of(found.changed, [&](const auto& file) { return !workspace.tabOf(file); }))
        workspace.refreshPrefabs();

    QStringList toWatch = found.prefabs.folders;
    std::vector<Piece> pieces;
    const std::filesystem::path own = workbench_.editsPrefab() ? realPath(workbench_.levelFile()) : "";
    for (const std::filesystem::path& file : found.prefabs.files) {
        toWatch.append(fromPath(file));
        if (file != own) pieces.push_back(pieceFor(file, toQString(relativePath(searchedFolder(), file))));
    }
    for (const QString& path : watcher_.directories() + watcher_.files())
        if (!toWatch.removeOne(path)) watcher_.removePath(path);
    if (!toWatch.isEmpty()) watcher_.addPaths(toWatch);
    sortByTitle(pieces);
    workbench_.setPieces(tr("Prefabs"), std::move(pieces));
}

// One that falls beside the canvas is left to be opened.
bool PrefabPieces::takeDrop(const std::filesystem::path& file, std::optional<Vec2> at) {
    if (!at || !isNamedAsPrefab(file)) return false;
    emit workbench_.editContext().toolRequested("select");
    tool_->setPrefab(realPath(file));
    tool_->placeAt({*at});
    return true;
}

}  // namespace ledge
