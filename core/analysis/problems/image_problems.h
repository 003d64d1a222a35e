#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "analysis/problems/problem.h"
#include "level/level.h"
#include "sim/body.h"
#include "sprites/sprite_library.h"
#include "tiles/material_library.h"

namespace ledge {

/// How to look at a level's images.
struct LevelImages {
    std::filesystem::path folder = {};  // from which their paths lead
    /// Why a file cannot be decoded, in words that follow its name; empty if it can. Without it, images are only
    /// looked for.
    std::function<std::string(const std::filesystem::path& file)> faultOf = {};
    /// In px, of a file that can be decoded. Without it, no sheet counts as resized.
    std::function<Vec2(const std::filesystem::path& file)> sizeOf = {};
};

/// Whether a tile lies wholly on a sheet of that size. One that does not is drawn as a placeholder.
constexpr bool isWithinSheet(const Rect& crop, Vec2 size) {
    return crop.left >= 0 && crop.top >= 0 && crop.right() <= size.x && crop.bottom() <= size.y;
}

/// Finds what is drawn as a placeholder. It asks about each file once, however many objects use it.
class ImageFinder {
public:
    /// The images must outlive it.
    explicit ImageFinder(const LevelImages& images)
        : images_(images), materials_(images.folder), sprites_(images.folder) {}

    std::optional<Problem> check(const std::string& image, const std::string& object, std::optional<Rect> area);
    /// One for each material or sheet of a terrain that is at fault, at the first cell that uses it.
    Problems checkTerrain(const sim::Body& body);
    /// Of the body's sprite, its sheet and the animation that it names.
    std::optional<Problem> checkSprite(const sim::Body& body);
    std::optional<Problem> checkHeroSprite(const LevelSettings& settings);

private:
    std::optional<Problem> problemWithSprite(const std::string& name, const std::string& animation);
    std::optional<Problem> problemWith(const std::string& image) const;
    std::optional<Problem> checkMaterial(const std::string& name);
    std::optional<Problem> checkTile(const CellTile& tile);
    std::optional<Vec2> sizeOf(const std::string& image);

    const LevelImages& images_;
    MaterialLibrary materials_;
    SpriteLibrary sprites_;
    std::map<std::string, std::optional<Problem>> problems_;
    std::map<std::string, Vec2> sizes_;
};

}  // namespace ledge
