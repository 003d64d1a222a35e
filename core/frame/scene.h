#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "frame/frame.h"
#include "frame/scene_item.h"
#include "sprites/sprite_library.h"

// The scene list: all that a frame shows, back to front. Whatever draws a level draws this and decides nothing itself.
namespace ledge {

/// What the list must know of a level's files. Names are relative to the level.
class SceneFiles {
public:
    /// In px. For an image that cannot be read, the size of what is drawn in its place.
    virtual Vec2 imageSize(const std::string& image) = 0;
    /// Never null.
    virtual std::shared_ptr<const LoadedSprite> spriteFile(const std::string& name) = 0;
    /// Whether an image that its tiles need has been found missing.
    virtual bool lacksTileImage(const Art& /*art*/) { return false; }

protected:
    ~SceneFiles() = default;
};

/// What is looked at, and how closely.
struct SceneView {
    Rect visible;
    double scale = 1;   // device px for each level px, above 0. It sets how fine a detail is listed
    bool snaps = true;  // bodies and the hero are moved by whole device px
    /// The centre of the view, which parallax follows. With none, every art layer lies at its offset.
    std::optional<Vec2> camera = {};
};

/// The still pass is the same in every frame of a world, so it can be kept as an image.
enum class BodyPass : std::uint8_t { all, still, moving };

struct BodyOptions {
    BodyPass pass = BodyPass::all;
    bool editing = false;  // also shows, faintly, what play hides: markers, absent zones, and objects of no opacity
    std::function<bool(const sim::Body&)> skips = {};
    std::ptrdiff_t crowd = 600;  // more bodies in sight than this are listed without detail
    double artOpacity = 1;       // of terrain and of objects' images
    bool showsHero = false;      // between the objects and what is in front of them
};

/// Which side of the objects and the hero.
enum class ArtDepth : std::uint8_t { behind, inFront };

/// A level as a player sees it: the background, the art, the bodies and the hero.
void listScene(const Frame& frame, const SceneView& view, SceneFiles& files, SceneVisitor visit,
               BodyOptions options = {});

// Its parts.

void listArt(const Art& art, ArtDepth depth, std::optional<Vec2> camera, SceneVisitor visit);

/// The bodies in sight, with their text over the objects. Tiny ones, and all of a crowd, are plain shapes.
void listBodies(const Frame& frame, const SceneView& view, SceneFiles& files, SceneVisitor visit,
                const BodyOptions& options = {});

/// Only the tiles of the terrains that are present, in the same order.
void listTerrains(const Frame& frame, const SceneView& view, SceneVisitor visit);

/// One body in any pose, as a designer sees it: a ghost, or a platform held still while it is dragged.
void listBody(const sim::Body& body, const sim::Pose& pose, const SceneView& view, SceneFiles& files,
              SceneVisitor visit);

/// Only a body's sprite, image or figure, at home: the picture that stands for a counter. `view.visible` is at home
/// too.
void listIcon(const Frame& frame, const sim::Body& body, const SceneView& view, SceneFiles& files, SceneVisitor visit);

/// As its sprite, or as the built-in figure if it has none that can be read.
void listHero(const Frame& frame, const SceneView& view, SceneFiles& files, SceneVisitor visit);
/// A hero standing there: the spawn, or a ghost.
void listHero(const LevelSettings& settings, Vec2 feet, SceneFiles& files, SceneVisitor visit);

}  // namespace ledge
