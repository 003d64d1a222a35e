#include "editor/project/level_move.h"

#include "editor/files/long_work.h"
#include "editor/files/messages.h"
#include "editor/project/link_mender.h"
#include "editor/project/move_plan.h"
#include "fields/files.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

std::vector<std::filesystem::path> possibleHolders(const Workspace& workspace, const LevelList& levels) {
    std::vector<std::filesystem::path> files;
    files.reserve(levels.size());
    for (std::size_t level = 0; level < levels.size(); ++level) files.push_back(levels.fileOf(level));
    for (const Workbench* tab : workspace.tabs())
        if (!tab->levelFile().empty()) files.push_back(tab->levelFile());
    return files;
}

void mendTabs(Workspace& workspace, const MovePlan& plan) {
    const LinkMender mender(plan.from, plan.to, *workspace.prefabs());
    for (Workbench* tab : workspace.tabs()) {
        Document& document = tab->document();
        document.rewriteObjects([&](Object& object) { mender.mend(object, document.folder()); });
    }
    for (const FileRewrite& rewrite : plan.rewrites)
        workspace.fileRewritten(rewrite.file, rewrite.file, rewrite.before, rewrite.after);
    workspace.fileRewritten(plan.from, plan.to, plan.oldText, plan.text);
    workspace.refreshPrefabs();
}

void warnOfLeftovers(QWidget& window, const MovePlan& plan, const std::error_code& removal) {
    QStringList lines;
    if (removal)
        lines.append(QObject::tr("%1 could not be removed: %2").arg(fromPath(plan.from), toQString(removal.message())));
    if (!plan.unmended.empty()) lines.append(QObject::tr("Links to it in these files could not be mended:"));
    for (const std::string& fault : plan.unmended) lines.append(toQString(fault));
    if (!lines.isEmpty())
        showWarning(window, QObject::tr("The level has moved, but not all is well."), lines.join('\n'));
}

void moveListedFile(Workspace& workspace, ProjectFile& project, const std::filesystem::path& from,
                    const std::filesystem::path& to) {
    workspace.current().commitTyping();
    const std::optional<std::size_t> level = project.levels().find(from);
    if (!level) throw Error(from.string() + ": is no longer a level of the project");
    if (workspace.tabOf(to)) throw Error(to.string() + ": is open in another tab");
    const auto plan =
        awaitResult(workspace.window(), QObject::tr("Finding the links to %1…").arg(fromPath(from.filename())),
                    [from, to, holders = possibleHolders(workspace, project.levels())](WorkProgress&) {
                        return planMove(from, to, holders);
                    });
    if (!plan) throw Error("It was cancelled.");

    carryOut(*plan, [&] {
        Project moved = project.project();
        moved.levels[*level] = relativePath(project.folder(), to);
        project.store(std::move(moved));
    });
    mendTabs(workspace, *plan);
    std::error_code removal;
    remove(from, removal);
    warnOfLeftovers(workspace.window(), *plan, removal);
}

}  // namespace

void moveLevel(Workspace& workspace, ProjectFile& project, std::size_t level, const std::filesystem::path& to) {
    const std::filesystem::path from = project.levels().fileOf(level);
    if (realPath(from) == realPath(to)) return;
    const bool staysInFolder = realPath(from.parent_path()) == realPath(to.parent_path());
    project.perform(
        staysInFolder ? QObject::tr("Rename Level") : QObject::tr("Move Level"),
        [&workspace, &project, from, to] { moveListedFile(workspace, project, from, to); },
        [&workspace, &project, from, to] { moveListedFile(workspace, project, to, from); });
}

}  // namespace ledge
