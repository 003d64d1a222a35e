#include "editor/files/used_files.h"

#include <ledge/error.h>

#include "editor/files/long_work.h"
#include "editor/workbench/workspace.h"
#include "formats/reimport.h"
#include "io/qt_io.h"
#include "level/named_files.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

struct FileUser {
    Level level;
    std::filesystem::path folder;
    std::string name;
};

std::vector<FileUser> fileUsersAround(Workbench& workbench) {
    std::vector<FileUser> users;
    users.push_back({workbench.document().level(), workbench.document().folder(),
                     workbench.editsPrefab() ? "the prefab" : "the level"});
    for (Workbench* tab : workbench.workspace().tabs())
        if (tab != &workbench) users.push_back({tab->document().level(), tab->document().folder(), "another tab"});
    return users;
}

}  // namespace

bool checkNotUsedByLevel(Workbench& workbench, const std::filesystem::path& output,
                         const std::filesystem::path& replaceable) {
    std::error_code missing;
    const Workspace& workspace = workbench.workspace();
    if (const Workbench* tab = workspace.tabOf(output); tab && tab != &workbench)
        throw Error(output.string() + ": is open in another tab; close that, or write to another file");
    if (equivalent(output, workspace.projectFile(), missing))
        throw Error(output.string() + ": is the project's file; write to another file");
    if (!exists(output, missing) || equivalent(output, replaceable, missing)) return true;
    if (equivalent(output, workbench.levelFile(), missing))
        throw Error(output.string() + ": is the level's own file; write to another file");
    const auto check =
        [output, users = std::make_shared<const std::vector<FileUser>>(fileUsersAround(workbench))](WorkProgress&) {
            for (const FileUser& user : *users)
                refuseToReplace(output, filesUsedBy(user.level, user.folder, qtIo()), user.name);
        };
    return runLongWork(workbench.window(), QObject::tr("Checking %1…").arg(fromPath(output.filename())), check);
}

}  // namespace ledge
