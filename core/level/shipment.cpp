#include "level/shipment.h"

#include <algorithm>
#include <ledge/error.h>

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

Shipment::Shipment(fs::path folder, std::set<fs::path> outputs, const Io& io)
    : folder_(std::move(folder)), outputs_(std::move(outputs)), io_(io) {}

Shipment::~Shipment() {
    std::error_code ignored;
    for (auto made = made_.rbegin(); made != made_.rend(); ++made) fs::remove(*made, ignored);
}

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

void Shipment::makeFolder(const fs::path& folder) {
    std::error_code error;
    if (folder.empty() || fs::is_directory(folder, error)) return;
    if (folder.has_relative_path()) makeFolder(folder.parent_path());
    if (fs::create_directory(folder, error)) made_.push_back(folder);
    if (error) throw Error(folder.string() + ": cannot be made a folder: " + error.message());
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
        return placeIn("images", fs::path(written.substr(1)).stem().string(), ".png", std::string(sheet));
    const fs::path source = resolvePath(source_->folder, written);
    if (std::error_code error; !isPictureFile(source)) {
        const char* fault = fs::exists(source, error) ? " is not a picture, and is left out" : " is missing";
        source_->warnings.push_back("the image " + inQuotes(written) + fault);
        return written;
    }
    std::string inPlace = relativePath(folder_, source);
    if (!inPlace.starts_with("../")) return inPlace;
    std::string& copy = pictures_[inPlace];
    if (copy.empty()) copy = placeIn("images", source.stem().string(), source.extension().string(), readFile(source));
    return copy;
}

std::string Shipment::copyMaterial(const std::string& name) {
    const std::shared_ptr<const LoadedMaterial> loaded = source_->library.find(name);
    if (!loaded->error.empty()) {
        source_->warnings.push_back("the material " + inQuotes(name) +
                                    " cannot be read, and is left out: " + loaded->error);
        return name;
    }
    Material material = loaded->material;
    const fs::path sheet = resolvePath(folder_, shipImage(material.image));
    if (!loaded->file.empty()) {
        std::string inPlace = relativePath(folder_, loaded->file);
        const bool hasSheetInPlace =
            relativePath(folder_, sheet) == relativePath(folder_, resolvePath(source_->folder, material.image));
        if (!inPlace.starts_with("../") && hasSheetInPlace) return inPlace;
    }
    material.image = "../" + relativePath(folder_, sheet);
    std::string stem = fs::path(loaded->name).filename().string();
    if (stem.ends_with(materialSuffix)) stem.resize(stem.size() - materialSuffix.size());
    return placeIn("materials", stem, std::string(materialSuffix), formatMaterial(material));
}

/// The copy holds what any Aseprite export gave it.
std::string Shipment::copySprite(const std::string& name) {
    const std::shared_ptr<const LoadedSprite> loaded = SpriteLibrary(source_->folder).find(name);
    if (!loaded->animator) {
        source_->warnings.push_back("the sprite " + inQuotes(name) +
                                    " cannot be read, and is left out: " + loaded->error);
        return name;
    }
    SpriteSheet sheet = loaded->animator->sheet();
    const std::string& picture = shipImage(sheet.image);
    const auto isHere = [this](const fs::path& file) { return isInPlace(file); };
    if (std::ranges::all_of(loaded->files, isHere) && isHere(resolvePath(source_->folder, sheet.image)))
        return relativePath(folder_, loaded->files.front());
    sheet.image = "../" + relativePath(folder_, resolvePath(folder_, picture));
    fs::path stem = loaded->files.front().stem();
    if (stem.extension() == ".sprite") stem = stem.stem();
    return placeIn("sprites", stem.string(), std::string(spriteSuffix), formatSprite(sheet));
}

/// Whether it is within the shipment's folder already.
bool Shipment::isInPlace(const fs::path& file) const { return !relativePath(folder_, file).starts_with("../"); }

/// Returns the path of a file in that subfolder which holds the bytes.
std::string Shipment::placeIn(const char* subfolder, const std::string& stem, const std::string& suffix,
                              const std::string& bytes) {
    for (int attempt = 1;; ++attempt) {
        const std::string number = attempt == 1 ? "" : "-" + std::to_string(attempt);
        const fs::path name = fs::path(subfolder) / (stem + number + suffix);
        if (!outputs_.contains(folder_ / name) && place(folder_ / name, bytes)) return name.generic_string();
    }
}

/// Whether the file now holds those bytes.
bool Shipment::place(const fs::path& file, const std::string& bytes) {
    std::error_code error;
    if (fs::exists(fs::symlink_status(file, error)))
        return fs::file_size(file, error) == bytes.size() && readFile(file) == bytes;
    if (fs::create_directory(file.parent_path(), error)) made_.push_back(file.parent_path());
    io_.writeFile(file, bytes);
    made_.push_back(file);
    return true;
}

}  // namespace ledge
