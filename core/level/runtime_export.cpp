#include <map>

#include "fields/files.h"
#include "fields/json.h"
#include "level/level_file.h"
#include "level/picture_file.h"
#include "level/tables.h"
#include "motion/motion_table.h"
#include "tiles/material_library.h"

namespace ledge {
namespace {

namespace fs = std::filesystem;

/// Copies images and materials to where an exported level can be shipped with them. It overwrites nothing, and copies
/// only pictures and valid materials, since a level from someone else could name any private file.
class Shipment {
public:
    Shipment(fs::path levelFolder, const fs::path& output, const Io& io)
        : levelFolder_(std::move(levelFolder)),
          output_(output),
          folder_(output.parent_path()),
          io_(io),
          materials_(levelFolder_) {}
    Shipment(const Shipment&) = delete;
    Shipment& operator=(const Shipment&) = delete;

    /// Takes back what it made, unless it was kept.
    ~Shipment() {
        std::error_code ignored;
        for (auto made = made_.rbegin(); made != made_.rend(); ++made) fs::remove(*made, ignored);
    }

    /// The path that the export should give for an image of the level.
    const std::string& ship(const std::string& written) {
        const auto [entry, isNew] = shipped_.try_emplace(written);
        if (isNew) entry->second = copy(written);
        return entry->second;
    }

    /// The same for a material. A built-in one becomes a file.
    const std::string& shipMaterial(const std::string& name) {
        const auto [entry, isNew] = shippedMaterials_.try_emplace(name);
        if (isNew) entry->second = copyMaterial(name);
        return entry->second;
    }

    /// Returns the warnings.
    std::vector<std::string> keep() {
        made_.clear();
        return warnings_;
    }

private:
    std::string copy(const std::string& written) {
        if (const std::string_view sheet = builtInSheet(written); !sheet.empty())
            return placeIn("images", fs::path(written.substr(1)).stem().string(), ".png", std::string(sheet));
        const fs::path source = resolvePath(levelFolder_, written);
        if (std::error_code error; !isPictureFile(source)) {
            const char* fault = fs::exists(source, error) ? " is not a picture, and is left out" : " is missing";
            warnings_.push_back("the image " + inQuotes(written) + fault);
            return written;
        }
        std::string inPlace = relativePath(folder_, source);
        if (!inPlace.starts_with("../")) return inPlace;
        return placeIn("images", source.stem().string(), source.extension().string(), readFile(source));
    }

    std::string copyMaterial(const std::string& name) {
        const std::shared_ptr<const LoadedMaterial> loaded = materials_.find(name);
        if (!loaded->error.empty()) {
            warnings_.push_back("the material " + inQuotes(name) +
                                " cannot be read, and is left out: " + loaded->error);
            return name;
        }
        Material material = loaded->material;
        const fs::path sheet = resolvePath(folder_, ship(material.image));
        if (!loaded->file.empty()) {
            std::string inPlace = relativePath(folder_, loaded->file);
            const bool hasSheetInPlace =
                relativePath(folder_, sheet) == relativePath(folder_, resolvePath(levelFolder_, material.image));
            if (!inPlace.starts_with("../") && hasSheetInPlace) return inPlace;
        }
        material.image = "../" + relativePath(folder_, sheet);
        std::string stem = fs::path(loaded->name).filename().string();
        if (stem.ends_with(materialSuffix)) stem.resize(stem.size() - materialSuffix.size());
        return placeIn("materials", stem, std::string(materialSuffix), formatMaterial(material));
    }

    /// Returns the path of a file in that subfolder which holds the bytes.
    std::string placeIn(const char* subfolder, const std::string& stem, const std::string& suffix,
                        const std::string& bytes) {
        for (int attempt = 1;; ++attempt) {
            const std::string number = attempt == 1 ? "" : "-" + std::to_string(attempt);
            const fs::path name = fs::path(subfolder) / (stem + number + suffix);
            if (folder_ / name != output_ && place(folder_ / name, bytes)) return name.generic_string();
        }
    }

    /// Whether the file now holds those bytes.
    bool place(const fs::path& file, const std::string& bytes) {
        std::error_code error;
        if (fs::exists(fs::symlink_status(file, error)))
            return fs::file_size(file, error) == bytes.size() && readFile(file) == bytes;
        if (fs::create_directory(file.parent_path(), error)) made_.push_back(file.parent_path());
        io_.writeFile(file, bytes);
        made_.push_back(file);
        return true;
    }

    fs::path levelFolder_;
    fs::path output_;
    fs::path folder_;
    const Io& io_;
    MaterialLibrary materials_;
    std::map<std::string, std::string> shipped_;
    std::map<std::string, std::string> shippedMaterials_;
    std::vector<fs::path> made_;
    std::vector<std::string> warnings_;
};

/// Whether any cell is drawn in the terrain's own material.
bool usesOwnMaterial(const Tilemap& tilemap) {
    bool isUsed = false;
    tilemap.cells.forEachIn(tilemap.cells.extent(), [&](CellPlace, CellValue value) {
        const CellKind& kind = tilemap.legend.kindOf(value);
        isUsed = isUsed || (!kind.tile && kind.material.empty() && kind.shape != CellShape::none);
    });
    return isUsed;
}

/// The level's own images have been shipped already.
void shipMaterialsOf(Tilemap& tilemap, Shipment& shipment) {
    if (!tilemap.material.empty() || usesOwnMaterial(tilemap))
        tilemap.material = shipment.shipMaterial(tilemap.material);
    tilemap.changeKinds([&](CellKind& kind) {
        if (!kind.material.empty()) kind.material = shipment.shipMaterial(kind.material);
        if (kind.tile && !builtInSheet(kind.tile->image).empty()) kind.tile->image = shipment.ship(kind.tile->image);
    });
}

/// At the very edge of the coordinates a default may lie past their limit, and is then left out.
void fillDerivedDefaults(Object& object, const Rect& bounds) {
    Motion& motion = object.placement.motion;
    const Motion before = motion;
    fillDefaults(motion, mountOf(object, bounds));
    if (motion != before && !validate(object).empty()) motion = before;
}

}  // namespace

std::vector<std::string> exportRuntime(const Level& level, const fs::path& levelFolder, const fs::path& output,
                                       const Io& io) {
    Level runtime = {withHeroInline(level.settings), level.objects};
    runtime.settings.editor.clear();
    for (Object& object : runtime.objects) fillDerivedDefaults(object, runtime.settings.bounds);

    Shipment files(levelFolder, output, io);
    rewriteImagePaths(runtime, [&files](std::string& path) { path = files.ship(path); });
    for (Object& object : runtime.objects)
        if (Tilemap* tilemap = object.tilemap()) shipMaterialsOf(*tilemap, files);
    io.writeFile(output, toJsonFile(toValue(runtime, Form::fullIn(runtime.settings.version))));
    return files.keep();
}

}  // namespace ledge
