#include "level/named_files.h"

#include <ledge/error.h>
#include <set>

#include "fields/files.h"
#include "level/hero_sprite.h"
#include "level/prefabs/prefab_library.h"
#include "sprites/sprite_library.h"
#include "tiles/material_library.h"

namespace ledge {
namespace {

void addSpriteFiles(const Level& level, const std::filesystem::path& folder,
                    std::vector<std::filesystem::path>& files) {
    std::set<std::string> names{heroSpriteOf(level.settings)};
    for (const Object& object : level.objects) names.insert(object.look.sprite);
    names.erase("");
    const SpriteLibrary sprites(folder);
    for (const std::string& name : names) {
        const std::shared_ptr<const LoadedSprite> sprite = sprites.find(name);
        files.insert(files.end(), sprite->files.begin(), sprite->files.end());
        if (sprite->animator) files.push_back(resolvePath(folder, sprite->animator->sheet().image));
    }
}

}  // namespace

std::vector<std::filesystem::path> filesNamedBy(const Level& level, const std::filesystem::path& folder) {
    std::set<std::string_view> names{level.settings.heroFile};
    const MaterialLibrary materials(folder);
    const auto addMaterial = [&](const std::string& name) {
        if (isBuiltInMaterial(name)) return;
        names.insert(name);
        names.insert(materials.find(name)->material.image);  // which the library keeps alive
    };
    for (const Object& object : level.objects) {
        names.insert(object.look.image);
        if (const Instance* instance = object.instance(); instance && !isBuiltInPrefab(instance->source))
            names.insert(instance->source);
        if (!object.tilemap()) continue;
        addMaterial(object.tilemap()->material);
        for (const LegendEntry& entry : object.tilemap()->legend.own()) {
            addMaterial(entry.kind.material);
            if (entry.kind.tile) names.insert(entry.kind.tile->image);
        }
    }
    for (const Tile& tile : level.settings.art->tiles) names.insert(tile.image);
    for (const ArtLayer& layer : level.settings.art->layers)
        if (const auto* backdrop = std::get_if<Backdrop>(&layer.content)) names.insert(backdrop->image);
    for (const Member& entry : level.settings.editor) {
        const Value* map = entry.key == "import" ? entry.value.find("map") : nullptr;
        if (map && map->isText()) names.insert(map->text());
    }

    std::vector<std::filesystem::path> files;
    for (const std::string_view name : names)
        if (!name.empty() && builtInSheet(name).empty()) files.push_back(resolvePath(folder, name));
    addSpriteFiles(level, folder, files);
    return files;
}

void refuseToReplace(const std::filesystem::path& output, const std::vector<std::filesystem::path>& files,
                     const std::string& user) {
    for (const std::filesystem::path& file : files)
        if (std::error_code missing; std::filesystem::equivalent(file, output, missing))
            throw Error(output.string() + ": is used by " + user + "; write to another file");
}

}  // namespace ledge
