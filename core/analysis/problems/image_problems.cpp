#include "analysis/problems/image_problems.h"

#include <algorithm>
#include <set>
#include <vector>

#include "fields/files.h"
#include "fields/json.h"
#include "level/hero_sprite.h"
#include "tiles/tile_art.h"

namespace ledge {
namespace {

std::string sizeInPixels(Vec2 size) { return toText(size.x) + " x " + toText(size.y) + " px"; }

}  // namespace

std::optional<Problem> ImageFinder::check(const std::string& image, const std::string& object,
                                          std::optional<Rect> area) {
    if (image.empty() || !builtInSheet(image).empty()) return std::nullopt;
    const auto [known, isNew] = problems_.try_emplace(image);
    if (isNew) known->second = problemWith(image);
    if (!known->second) return std::nullopt;
    return Problem{known->second->code, object, known->second->message, area};
}

Problems ImageFinder::checkTerrain(const sim::Body& body) {
    const Tilemap* tilemap = body.tilemap();
    if (!tilemap) return {};
    std::vector<std::optional<Problem>> faults(tilemap->legend.size());
    for (std::size_t value = 1; value < faults.size(); ++value) {
        const CellKind& kind = tilemap->legend.kindOf(static_cast<CellValue>(value));
        if (kind.tile)
            faults[value] = checkTile(*kind.tile);
        else if (kind.shape != CellShape::none || !kind.material.empty())
            faults[value] = checkMaterial(materialOf(*tilemap, kind));
    }
    if (std::ranges::count(faults, std::optional<Problem>()) == std::ssize(faults)) return {};

    // A legend keeps the kinds that have been erased, and they do no harm.
    Problems problems;
    std::set<std::string> said;
    tilemap->cells.forEachIn(tilemap->cells.extent(), [&](CellPlace place, CellValue value) {
        std::optional<Problem>& fault = faults[value];
        if (fault && said.insert(fault->message).second)
            problems.push_back({fault->code, body.name, fault->message, tilemap->rectOf(cellsBetween(place, place))});
        fault.reset();
    });
    return problems;
}

std::optional<Problem> ImageFinder::checkSprite(const sim::Body& body) {
    const std::optional<Problem> fault = problemWithSprite(body.details->look.sprite, body.details->look.animation);
    return fault ? std::optional(Problem{fault->code, body.name, fault->message, body.box}) : std::nullopt;
}

std::optional<Problem> ImageFinder::checkHeroSprite(const LevelSettings& settings) {
    return problemWithSprite(heroSpriteOf(settings), "");
}

std::optional<Problem> ImageFinder::problemWithSprite(const std::string& name, const std::string& animation) {
    if (name.empty()) return std::nullopt;
    const std::shared_ptr<const LoadedSprite> loaded = sprites_.find(name);
    const std::string named = "the sprite " + inQuotes(name);
    if (!loaded->animator) {
        std::error_code unreadable;
        const bool exists = std::filesystem::is_regular_file(loaded->files.front(), unreadable);
        return Problem{ProblemCode::badSprite, "",
                       named + (exists ? " cannot be read (" + loaded->error + ")" : " cannot be found")};
    }
    const SpriteSheet& sheet = loaded->animator->sheet();
    if (std::optional<Problem> problem = check(sheet.image, "", std::nullopt)) return problem;
    if (!animation.empty() && sheet.find(animation) == nullptr)
        return Problem{ProblemCode::badSprite, "", named + " has no animation " + inQuotes(animation)};
    const std::optional<Vec2> size = sizeOf(sheet.image);
    if (!size || !sheet.imageSize || size == sheet.imageSize) return std::nullopt;
    return Problem{ProblemCode::resizedSheet, "",
                   "the image " + inQuotes(sheet.image) + " is " + sizeInPixels(*size) + ", but " + named +
                       " was made for " + sizeInPixels(*sheet.imageSize)};
}

std::optional<Problem> ImageFinder::problemWith(const std::string& image) const {
    const std::filesystem::path file = resolvePath(images_.folder, image);
    const std::string named = "the image " + inQuotes(image) + " ";
    if (std::error_code unreadable; !std::filesystem::is_regular_file(file, unreadable))
        return Problem{ProblemCode::missingImage, "", named + "cannot be found"};
    const std::string fault = images_.faultOf ? images_.faultOf(file) : "";
    return fault.empty() ? std::nullopt : std::optional(Problem{ProblemCode::unreadableImage, "", named + fault});
}

std::optional<Problem> ImageFinder::checkMaterial(const std::string& name) {
    if (isBuiltInMaterial(name)) return std::nullopt;
    const std::shared_ptr<const LoadedMaterial> loaded = materials_.find(name);
    const std::string named = "the material " + inQuotes(name);
    if (std::error_code unreadable; !std::filesystem::is_regular_file(loaded->file, unreadable))
        return Problem{ProblemCode::badMaterial, "", named + " cannot be found"};
    if (!loaded->error.empty())
        return Problem{ProblemCode::badMaterial, "", named + " cannot be read (" + loaded->error + ")"};

    const Material& material = loaded->material;
    if (std::optional<Problem> problem = check(material.image, "", std::nullopt)) return problem;
    const std::optional<Vec2> size = sizeOf(material.image);
    if (!size || *size == material.imageSize) return std::nullopt;
    const std::string sheet = "the image " + inQuotes(material.image) + " is " + sizeInPixels(*size);
    if (material.imageSize != Vec2{})
        return Problem{ProblemCode::resizedSheet, "",
                       sheet + ", but " + named + " was made for " + sizeInPixels(material.imageSize)};
    for (const MaterialTile& tile : material.tiles)
        if (!isWithinSheet(rectBetween(tile.position, tile.position + material.tileSize), *size))
            return Problem{ProblemCode::resizedSheet, "", sheet + ", and some tiles of " + named + " lie outside it"};
    return std::nullopt;
}

std::optional<Problem> ImageFinder::checkTile(const CellTile& tile) {
    if (std::optional<Problem> problem = check(tile.image, "", std::nullopt)) return problem;
    const std::optional<Vec2> size = sizeOf(tile.image);
    const auto fits = [&](const TileFrame& frame) {
        return isWithinSheet(rectBetween(frame.position, frame.position + tile.crop.size()), *size);
    };
    if (!size || (tile.frames.empty() ? isWithinSheet(tile.crop, *size) : std::ranges::all_of(tile.frames, fits)))
        return std::nullopt;
    return Problem{
        ProblemCode::resizedSheet, "",
        "the image " + inQuotes(tile.image) + " is " + sizeInPixels(*size) + ", and some tiles lie outside it"};
}

std::optional<Vec2> ImageFinder::sizeOf(const std::string& image) {
    if (!images_.sizeOf || !builtInSheet(image).empty()) return std::nullopt;
    const auto [known, isNew] = sizes_.try_emplace(image);
    if (isNew) known->second = images_.sizeOf(resolvePath(images_.folder, image));
    return known->second;
}

}  // namespace ledge
