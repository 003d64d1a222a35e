#pragma once

#include <QPainter>
#include <functional>
#include <vector>

#include "frame/frame.h"
#include "sim/pose.h"
#include "view/paint/image_cache.h"

// Every painter here is in level coordinates, and is left as it was found.
namespace ledge {

class TileAnimations;

/// The still pass is the same in every frame of a world, so it can be kept as an image.
enum class BodyPass : std::uint8_t { all, still, moving };

struct BodyOptions {
    BodyPass pass = BodyPass::all;
    bool editing = false;  // also shows, faintly, what play hides: markers, absent zones, and objects of no opacity
    std::function<bool(const sim::Body&)> skips = {};
    std::ptrdiff_t crowd = 600;            // more bodies in sight than this are drawn without detail
    double artOpacity = 1;                 // of terrain and of objects' images
    bool showsHero = false;                // between the objects and what is in front of them
    TileAnimations* animations = nullptr;  // is told of the animated tiles that are drawn
};

/// Whether it looks the same in every state, but for animated tiles.
bool isStill(const sim::Body& body);
/// Whether it is drawn over the other objects and the hero.
bool isInFront(const sim::Body& body);
/// In the order in which they are drawn.
void sortBackToFront(std::vector<const sim::Body*>& bodies);

/// Paints the bodies in `visible`, back to front, with their text over the objects. Tiny ones, and all of a crowd, are
/// plain boxes.
void paintBodies(QPainter& painter, const Frame& frame, ImageCache& images, const Rect& visible,
                 const BodyOptions& options = {});

/// Only the tiles of the terrains that are present, in the same order.
void paintTerrains(QPainter& painter, const Frame& frame, ImageCache& images, const Rect& visible);

/// One body in any pose, at the painter's opacity: a ghost, or a platform held still while it is dragged. With the
/// `frame` of its level, an enemy knows which way it faces and a pickup whether it is a key.
void paintBody(QPainter& painter, const sim::Body& body, const sim::Pose& pose, ImageCache& images,
               const Frame* frame = nullptr);

}  // namespace ledge
