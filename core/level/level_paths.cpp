#include <map>

#include "level/level_file.h"
#include "level/prefabs/prefab_library.h"
#include "level/tables.h"
#include "tiles/material_library.h"

namespace ledge {
namespace {

/// A built-in prefab has no folder, so the paths in its patches are relative to the level. They can only be of looks,
/// which every type has.
void rewritePatchedPaths(Members& set, FunctionRef<void(FileKind, std::string&)> visit) {
    for (Member& patch : set) {
        if (!patch.value.isObject()) continue;
        for (Member& member : patch.value.members()) {
            const Key* key = objectTable().layouts.front()->find(member.key);
            if (key == nullptr || key->info.type != FieldType::file || !member.value.isText()) continue;
            std::string path = member.value.text();
            if (!path.empty()) visit(key->info.fileKind, path);
            member.value = path;
        }
    }
}

void rewriteArtPaths(LevelSettings& settings, FunctionRef<void(std::string&)> visit) {
    Art art = *settings.art;
    for (Tile& tile : art.tiles) visit(tile.image);
    for (ArtLayer& layer : art.layers)
        if (auto* backdrop = std::get_if<Backdrop>(&layer.content)) visit(backdrop->image);
    if (art != *settings.art) settings.art = std::make_shared<const Art>(std::move(art));
}

void rewritePathsOfKind(Level& level, FileKind wanted, FunctionRef<void(std::string&)> visit) {
    for (Object& object : level.objects)
        rewritePaths(object, [&](FileKind kind, std::string& path) {
            if (kind == wanted) visit(path);
        });
}

}  // namespace

void rewritePaths(Object& object, FunctionRef<void(FileKind, std::string&)> visit) {
    const auto visitField = [&](const FieldInfo& info, std::string& path) {
        if (info.type == FieldType::file && !(info.fileKind == FileKind::prefab && isBuiltInPrefab(path)))
            visit(info.fileKind, path);
    };
    objectTable().visit(object, {.name = visitField});
    if (Instance* instance = object.instance(); instance != nullptr && isBuiltInPrefab(instance->source))
        rewritePatchedPaths(instance->set, visit);

    Tilemap* tilemap = object.tilemap();
    if (tilemap == nullptr) return;
    if (!isBuiltInMaterial(tilemap->material)) visit(FileKind::material, tilemap->material);
    tilemap->changeKinds([&](CellKind& kind) {
        if (!isBuiltInMaterial(kind.material)) visit(FileKind::material, kind.material);
        if (kind.tile && builtInSheet(kind.tile->image).empty()) visit(FileKind::image, kind.tile->image);
    });
}

void rewriteImagePaths(Level& level, FunctionRef<void(std::string&)> visit) {
    rewritePathsOfKind(level, FileKind::image, visit);
    rewriteArtPaths(level.settings, visit);
}

void rebasePaths(Level& level, const std::filesystem::path& fromFolder, const std::filesystem::path& toFolder,
                 const FileSource& files) {
    if (fromFolder == toFolder) return;
    std::map<std::string, std::string> rebased;  // thousands of tiles may share one image
    const auto rebase = [&](std::string& path) {
        const auto [entry, isNew] = rebased.try_emplace(path);
        if (isNew) entry->second = files.relative(toFolder, files.resolve(fromFolder, path));
        path = entry->second;
    };
    for (Object& object : level.objects) rewritePaths(object, [&](FileKind, std::string& path) { rebase(path); });
    rewriteArtPaths(level.settings, rebase);
    if (!level.settings.heroFile.empty()) {
        rebase(level.settings.heroFile);
    } else if (std::string sprite = level.settings.hero.sprite.text(); !sprite.empty()) {
        rebase(sprite);
        level.settings.hero.sprite = SharedText(std::move(sprite));
    }
    for (Member& entry : level.settings.editor) {
        Value* map = entry.key == "import" ? entry.value.find("map") : nullptr;  // that the level was made from
        if (map && map->isText()) *map = files.relative(toFolder, files.resolve(fromFolder, map->text()));
    }
}

}  // namespace ledge
