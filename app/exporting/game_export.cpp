#include "exporting/game_export.h"

#include <utility>

#include "io/qt_io.h"
#include "level/named_files.h"
#include "sim/game.h"
#include "view/atlas/draw_atlas.h"
#include "view/game/cards.h"

namespace ledge {

GameExport::GameExport(std::string_view target) {
    if (target == webTargetName) page_.emplace();
}

std::vector<std::string> GameExport::write(PackedGame packed, const std::filesystem::path& output,
                                           FunctionRef<void()> checkCancel) const {
    if (page_) refuseToReplace(output, {page_->file()}, "every export for the web");
    const sim::Game game = sim::gameOf(packed.bundle, {});
    DrawnAtlas atlas = drawAtlas(game, checkCancel);
    packed.bundle.files.merge(atlas.files);
    packed.warnings.insert(packed.warnings.end(), atlas.warnings.begin(), atlas.warnings.end());
    if (page_)  // it draws only from the atlas
        for (const std::string& picture : packed.pictures) packed.bundle.files.erase(picture);

    std::string bytes = formatBundle(packed.bundle, output.string());
    if (page_) bytes = page_->filledWith(titleOf(game), bytes);
    checkCancel();
    writeFile(output, bytes);
    return std::move(packed.warnings);
}

}  // namespace ledge
