#include "editor/document/patch.h"

#include "level/level_file.h"

namespace ledge {

void rebasePaths(Patch& patch, const std::filesystem::path& fromFolder, const std::filesystem::path& toFolder) {
    Level level{patch.settings.value_or(LevelSettings{})};
    for (auto& [id, record] : patch.records)
        if (record) level.objects.push_back(std::move(record->object));

    rebasePaths(level, fromFolder, toFolder);

    if (patch.settings) patch.settings = std::move(level.settings);
    auto rebased = level.objects.begin();
    for (auto& [id, record] : patch.records)
        if (record) record->object = std::move(*rebased++);
}

}  // namespace ledge
