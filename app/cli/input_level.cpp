#include "cli/input_level.h"

#include "formats/reimport.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/named_files.h"

namespace ledge {

Level loadInputLevel(const std::filesystem::path& file, const std::filesystem::path& output) {
    Level level = loadLevel(file);
    if (std::error_code error; exists(output, error))
        refuseToReplace(output, filesUsedBy(level, file.parent_path(), qtIo()), file.string());
    return level;
}

}  // namespace ledge
