#include "level/shipment.h"

#include <algorithm>
#include <utility>

#include "fields/files.h"
#include "fields/json.h"
#include "level/hero_sprite.h"
#include "level/level_file.h"
#include "level/picture_file.h"
#include "sprites/sprite_file.h"
#include "sprites/sprite_library.h"

namespace ledge {
namespace {

namespace fs = std::filesystem;

/// Whether any cell is drawn in the terrain's own material.
bool usesOwnMaterial(const Tilemap& tilemap) {
    bool isUsed = false;
    tilemap.cells.forEachIn(tilemap.cells.extent(), [&](CellPlace, CellValue value) {
        const CellKind& kind = tilemap.legend.kindOf(value);
        isUsed = isUsed || (!kind.tile && kind.material.empty() && kind.shape != CellShape::none);
    });
    return isUsed;
}

}  // namespace

std::vector<std::string> Shipment::ship(Level& level, const fs::path& levelFolder) {
    source_.emplace(levelFolder);
    rewriteImagePaths(level, [this](std::string& path) { path = shipImage(path); });
    for (Object& object : level.objects) {
        if (Tilemap* tilemap = object.tilemap()) shipMaterialsOf(*tilemap);
        if (!object.look.sprite.empty()) object.look.sprite = shipSprite(object.look.sprite);
    }
    if (const std::string sprite = heroSpriteOf(level.settings); !sprite.empty()) {
        keepHeroInLevel(level.settings);
        level.settings.hero.sprite = SharedText(shipSprite(sprite));
    }
    return std::move(source_->warnings);
}

const std::string& Shipment::shipImage(const std::string& written) {
    const auto [entry, isNew] = source_->images.try_emplace(written);
    if (isNew) entry->second = copyImage(written);
    return entry->second;
}

/// A built-in one becomes a file.
const std::string& Shipment::shipMaterial(const std::string& name) {
    const auto [entry, isNew] = source_->materials.try_emplace(name);
    if (isNew) entry->second = copyMaterial(name);
    return entry->second;
}

/// The level's own images have been shipped already.
void Shipment::shipMaterialsOf(Tilemap& tilemap) {
    if (!tilemap.material.empty() || usesOwnMaterial(tilemap)) tilemap.material = shipMaterial(tilemap.material);
    tilemap.changeKinds([&](CellKind& kind) {
        if (!kind.material.empty()) kind.material = shipMaterial(kind.material);
        if (kind.tile && !builtInSheet(kind.tile->image).empty()) kind.tile->image = shipImage(kind.tile->image);
    });
}

const std::string& Shipment::shipSprite(const std::string& name) {
    const auto [entry, isNew] = source_->sprites.try_emplace(name);
    if (isNew) entry->second = copySprite(name);
    return entry->second;
}

std::string Shipment::copyImage(const std::string& written) {
    if (const std::string_view sheet = builtInSheet(written); !sheet.empty())
        return placeIn(picturesFolder, fs::path(written.substr(1)).stem().string(), ".png", std::string(sheet));
    const fs::path source = resolvePath(source_->folder, written);
    if (std::error_code error; !isPictureFile(source)) {
        const char* fault = fs::exists(source, error) ? " is not a picture, and is left out" : " is missing";
        return leaveOut(written, "the image " + inQuotes(written) + fault);
    }
    if (const std::optional<std::string> inPlace = target_.nameOf(source)) return *inPlace;
    std::string& copy = pictures_[realPath(source.parent_path()) / source.filename()];
    if (copy.empty())
        copy = placeIn(picturesFolder, source.stem().string(), source.extension().string(), readFile(source));
    return copy;
}

std::string Shipment::copyMaterial(const std::string& name) {
    const std::shared_ptr<const LoadedMaterial> loaded = source_->library.find(name);
    if (!loaded->error.empty())
        return leaveOut(name, "the material " + inQuotes(name) + " cannot be read, and is left out: " + loaded->error);
    Material material = loaded->material;
    const std::string& sheet = shipImage(material.image);
    if (!loaded->file.empty() && target_.nameOf(resolvePath(source_->folder, material.image)) == sheet)
        if (const std::optional<std::string> inPlace = target_.nameOf(loaded->file)) return *inPlace;
    material.image = "../" + sheet;
    std::string stem = fs::path(loaded->name).filename().string();
    if (stem.ends_with(materialSuffix)) stem.resize(stem.size() - materialSuffix.size());
    return placeIn("materials", stem, std::string(materialSuffix), formatMaterial(material));
}

/// The copy holds what any Aseprite export gave it.
std::string Shipment::copySprite(const std::string& name) {
    const std::shared_ptr<const LoadedSprite> loaded = SpriteLibrary(source_->folder).find(name);
    if (!loaded->animator)
        return leaveOut(name, "the sprite " + inQuotes(name) + " cannot be read, and is left out: " + loaded->error);
    SpriteSheet sheet = loaded->animator->sheet();
    const std::string& picture = shipImage(sheet.image);
    const auto isInPlace = [this](const fs::path& file) { return target_.nameOf(file).has_value(); };
    if (std::ranges::all_of(loaded->files, isInPlace) && isInPlace(resolvePath(source_->folder, sheet.image)))
        if (const std::optional<std::string> inPlace = target_.nameOf(loaded->files.front())) return *inPlace;
    sheet.image = "../" + picture;
    fs::path stem = loaded->files.front().stem();
    if (stem.extension() == ".sprite") stem = stem.stem();
    return placeIn("sprites", stem.string(), std::string(spriteSuffix), formatSprite(sheet));
}

std::string Shipment::leaveOut(const std::string& written, std::string warning) {
    source_->warnings.push_back(std::move(warning));
    return target_.nameOfMissing(written);
}

/// Returns the path of a file in that subfolder which holds the bytes.
std::string Shipment::placeIn(const char* subfolder, const std::string& stem, const std::string& suffix,
                              const std::string& bytes) {
    for (int attempt = 1;; ++attempt) {
        const std::string number = attempt == 1 ? "" : "-" + std::to_string(attempt);
        const fs::path name = fs::path(subfolder) / (stem + number + suffix);
        if (target_.place(name, bytes)) return name.generic_string();
    }
}

}  // namespace ledge
