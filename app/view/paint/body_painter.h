#pragma once

#include <QPainter>

#include "frame/scene.h"
#include "view/paint/image_cache.h"

// Each of these paints the part of the scene list that has the same name in frame/scene.h. The painter is in level
// coordinates, its opacity counts, and it is left as it was found.
namespace ledge {

class TileAnimations;

/// `animations` is told of the animated tiles that are drawn.
void paintBodies(QPainter& painter, const Frame& frame, ImageCache& images, const Rect& visible,
                 const BodyOptions& options = {}, TileAnimations* animations = nullptr);
void paintTerrains(QPainter& painter, const Frame& frame, ImageCache& images, const Rect& visible);
void paintBody(QPainter& painter, const sim::Body& body, const sim::Pose& pose, ImageCache& images);
void paintHero(QPainter& painter, const Frame& frame, ImageCache& images);
void paintHero(QPainter& painter, const LevelSettings& settings, Vec2 feet, ImageCache& images);

}  // namespace ledge
