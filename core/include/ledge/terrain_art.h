#pragma once

#include <cstdint>
#include <filesystem>
#include <ledge/geometry.h>
#include <ledge/object_view.h>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

class Game;
class MaterialLibrary;

/// A rectangle of a picture, and where to draw it. It is a whole tile, or a part where a cell is made of several.
struct TileView {
    std::string_view image = {};  ///< For `TerrainArt::readImage`; empty if the cell's material cannot be read.
    Rect crop = {};               ///< px within the image.
    Rect box = {};              ///< What the flipped picture fills. Turn it by the terrain's `angle` about its centre.
    bool flipDiagonal = false;  ///< Swaps rows and columns, before the other flips.
    bool flipX = false;
    bool flipY = false;
    std::string_view transparentColor = {};  ///< A colour of the image that is not drawn; empty for none.
};

/// When an object is drawn: before all the others, among them in order, or after them and the hero.
enum class ObjectLayer : std::uint8_t { behind, ground, front };

/// Chooses the tiles of terrains as the editor does. Each material is read when it is first needed. Copies share
/// those, and any thread may use one.
class TerrainArt {
public:
    /// `folder` is the one that the level's file is in.
    explicit TerrainArt(const std::filesystem::path& folder);
    /// For that level of a game, which may be a bundle.
    TerrainArt(const Game& game, std::size_t level);

    /// The tiles that may show in `area`, from back to front; none unless the object is a terrain. `seconds` is the
    /// level's time, for animated tiles. Their texts are valid while this and the `ObjectView` are.
    std::vector<TileView> tilesOf(const ObjectView& object, const Rect& area, double seconds = 0) const;

    /// The bytes of the file of a tile's image, which may be one that is built into Ledge. Throws an `Error` if it
    /// cannot be read.
    std::string readImage(std::string_view image) const;

    /// For any object. Only terrain and scenery are not `ground`.
    static ObjectLayer layerOf(const ObjectView& object);

private:
    std::shared_ptr<const MaterialLibrary> materials_;
};

}  // namespace ledge
