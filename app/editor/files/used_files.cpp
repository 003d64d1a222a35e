#include "editor/files/used_files.h"

#include <ledge/error.h>

#include "editor/files/long_work.h"
#include "formats/reimport.h"
#include "io/qt_io.h"
#include "level/named_files.h"
#include "view/qt_conversions.h"

namespace ledge {

bool checkNotUsedByLevel(Workbench& workbench, const std::filesystem::path& output,
                         const std::filesystem::path& replaceable) {
    std::error_code missing;
    if (!exists(output, missing) || equivalent(output, replaceable, missing)) return true;
    if (equivalent(output, workbench.levelFile(), missing))
        throw Error(output.string() + ": is the level's own file; write to another file");
    const auto check = [output, level = std::make_shared<const Level>(workbench.document().level()),
                        folder = workbench.document().folder()](WorkProgress&) {
        refuseToReplace(output, filesUsedBy(*level, folder, qtIo()), "the level");
    };
    return runLongWork(workbench.window(), QObject::tr("Checking %1…").arg(fromPath(output.filename())), check);
}

}  // namespace ledge
