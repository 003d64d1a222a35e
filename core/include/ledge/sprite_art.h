#pragma once

#include <filesystem>
#include <ledge/geometry.h>
#include <ledge/state.h>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace ledge {

class Game;
class SpriteLibrary;

/// One frame of a sprite, and where to draw it.
struct SpriteView {
    std::string_view image = {};  ///< The path of the sheet, relative to the level.
    Rect crop = {};               ///< px within the image.
    Rect box = {};  ///< What the flipped picture fills. Turn it by the object's `angle` about the centre of its `box`.
    bool flipX = false;
    bool flipY = false;
    std::string_view transparentColor = {};  ///< A colour of the image that is not drawn; empty for none.
    std::string_view animation = {};         ///< The name of the one that is playing.
    /// If set, the picture is repeated at these steps, px, and cut off at the object's shape.
    std::optional<Vec2> repeat = {};
};

/// Chooses the frames of sprites as the editor does, from a state alone. Each sprite is read when it is first needed.
/// Copies share those, and any thread may use one. The texts of a view are valid while one of the copies is.
class SpriteArt {
public:
    /// `folder` is the one that the level's file is in.
    explicit SpriteArt(const std::filesystem::path& folder);
    /// For that level of a game, which may be a bundle.
    SpriteArt(const Game& game, std::size_t level);

    /// None if the hero has no sprite that can be read.
    std::optional<SpriteView> heroOf(const State& state) const;
    /// The same for the object of that id, present or not.
    std::optional<SpriteView> objectOf(const State& state, std::string_view id) const;

    /// Why the sprite at that path, such as a `Look::sprite`, cannot be read; empty if it can.
    std::string faultOf(const std::string& sprite) const;

private:
    std::shared_ptr<const SpriteLibrary> sprites_;
};

}  // namespace ledge
