#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "fields/file_source.h"
#include "frame/atlas.h"
#include "frame/scene.h"
#include "sprites/sprite_library.h"
#include "tiles/material_library.h"

namespace ledge {

/// px, of an image whose own size is not known.
constexpr Vec2 placeholderSize{32, 32};

/// Where the pixels of a game are: in its atlas, if it has one, and in PNG files.
class GameArt {
public:
    /// The atlas and the names of pages are relative to `folder`. Throws an `InputError` for a damaged atlas.
    GameArt(SharedFiles files, std::filesystem::path folder);

    const SharedFiles& files() const { return files_; }
    bool hasAtlas() const { return hasAtlas_; }

    /// Null if there is none. It lasts as long as this does.
    const AtlasDrawing* find(DrawingKey key) const;
    /// Takes in an image that the atlas lacks. One that is not a PNG has no pieces, and one that is missing no size.
    const AtlasDrawing& load(DrawingKey key, const std::filesystem::path& levelFolder, std::string_view image);

    /// The name of a piece's page.
    const std::string& page(int index) const { return *pages_[index]; }
    /// Those of the atlas, and then of the files that have been loaded.
    std::vector<std::string> pages() const;
    /// Throws an `Error` if there is no such file.
    std::string read(std::string_view page) const;

private:
    int pageNamed(const std::string& name);

    SharedFiles files_;
    std::filesystem::path folder_;
    bool hasAtlas_;
    std::map<DrawingKey, AtlasDrawing> drawings_;
    std::vector<std::unique_ptr<const std::string>> pages_;  // items point into them
};

/// The same as one level sees it, with that level's materials and sprites.
class LevelArt final : public SceneFiles {
public:
    /// `game` must outlive it. `level` is its place in the game's list.
    LevelArt(GameArt& game, std::size_t level, const std::filesystem::path& folder);

    const GameArt& game() const { return game_; }
    std::size_t level() const { return level_; }
    const MaterialLibrary& materials() const { return materials_; }

    /// As `GameArt::load` gives it.
    const AtlasDrawing& image(std::string_view name, std::string_view transparentColor);

    Vec2 imageSize(const std::string& name) override;
    std::shared_ptr<const LoadedSprite> spriteFile(const std::string& name) override { return sprites_.find(name); }
    bool lacksTileImage(const Art& art) override;

private:
    GameArt& game_;
    std::size_t level_;
    MaterialLibrary materials_;
    SpriteLibrary sprites_;
};

/// Of an image whose file cannot be read.
inline bool isMissing(const AtlasDrawing& image) { return image.size == Vec2{}; }
/// Of one that is on disk, but is not a PNG.
inline bool needsAtlas(const AtlasDrawing& image) { return !isMissing(image) && !image.smooth && image.pieces.empty(); }
inline bool canShow(const AtlasDrawing& image) { return !isMissing(image) && !needsAtlas(image); }

}  // namespace ledge
