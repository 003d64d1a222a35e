#include "formats/packed_game.h"

#include "level/shipment.h"

namespace ledge {

void PackedGame::addArt(FileMap copies) {
    for (const auto& copy : copies)
        if (std::filesystem::path(copy.first).parent_path() == Shipment::picturesFolder) pictures.push_back(copy.first);
    bundle.files.merge(copies);
}

PackedGame packLevel(const Level& level, const std::filesystem::path& file) {
    Level runtime = runtimeFormOf(level);
    MemoryTarget target({});
    PackedGame packed{.bundle = {file.filename().string()},
                      .warnings = Shipment(target).ship(runtime, file.parent_path())};
    for (Object& object : runtime.objects)
        if (auto* goal = std::get_if<Goal>(&object.role); goal != nullptr && !goal->to.empty())
            goal->to = target.nameOfMissing(goal->to);
    packed.addArt(target.takeFiles());
    packed.bundle.files[packed.bundle.main] = formatRuntime(runtime);
    return packed;
}

}  // namespace ledge
