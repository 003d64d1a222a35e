#include <map>

#include "fields/files.h"
#include "level/level_file.h"
#include "tiles/material_library.h"

namespace ledge {

void rewriteImagePaths(Level& level, FunctionRef<void(std::string&)> visit) {
    for (Object& object : level.objects) {
        if (!object.look.image.empty()) visit(object.look.image);
        if (!object.tilemap()) continue;
        object.tilemap()->changeKinds([&](CellKind& kind) {
            if (kind.tile && builtInSheet(kind.tile->image).empty()) visit(kind.tile->image);
        });
    }

    Art art = *level.settings.art;
    for (Tile& tile : art.tiles) visit(tile.image);
    for (ArtLayer& layer : art.layers)
        if (auto* backdrop = std::get_if<Backdrop>(&layer.content)) visit(backdrop->image);
    if (art != *level.settings.art) level.settings.art = std::make_shared<const Art>(std::move(art));
}

void rewriteMaterialPaths(Level& level, FunctionRef<void(std::string&)> visit) {
    const auto visitFile = [&](std::string& name) {
        if (!isBuiltInMaterial(name)) visit(name);
    };
    for (Object& object : level.objects) {
        if (!object.tilemap()) continue;
        visitFile(object.tilemap()->material);
        object.tilemap()->changeKinds([&](CellKind& kind) { visitFile(kind.material); });
    }
}

void rebasePaths(Level& level, const std::filesystem::path& fromFolder, const std::filesystem::path& toFolder) {
    if (fromFolder == toFolder) return;
    std::map<std::string, std::string> rebased;  // thousands of tiles may share one image
    const auto rebase = [&](std::string& path) {
        const auto [entry, isNew] = rebased.try_emplace(path);
        if (isNew) entry->second = relativePath(toFolder, resolvePath(fromFolder, path));
        path = entry->second;
    };
    rewriteImagePaths(level, rebase);
    rewriteMaterialPaths(level, rebase);
    if (!level.settings.heroFile.empty()) rebase(level.settings.heroFile);
    for (Member& entry : level.settings.editor) {
        Value* map = entry.key == "import" ? entry.value.find("map") : nullptr;  // that the level was made from
        if (map && map->isText()) *map = relativePath(toFolder, resolvePath(fromFolder, map->text()));
    }
}

}  // namespace ledge
