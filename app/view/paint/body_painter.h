#pragma once

#include <QPainter>
#include <functional>

#include "sim/pose.h"
#include "view/frame.h"
#include "view/paint/image_cache.h"

// Every painter here is in level coordinates, and is left as it was found.
namespace ledge {

/// The still pass is the same in every frame of a world, so it can be kept as an image.
enum class BodyPass : std::uint8_t { all, still, moving };

struct BodyOptions {
    BodyPass pass = BodyPass::all;
    bool editing = false;  // also shows, faintly, what play hides: markers, absent zones, and objects of no opacity
    std::function<bool(const sim::Body&)> skips = {};
    std::ptrdiff_t crowd = 600;  // more bodies in sight than this are drawn without detail
};

/// Whether it looks the same in every state.
bool isStill(const sim::Body& body);

/// Paints the bodies in `visible`, back to front, and then their text. Tiny ones, and all of a crowd, are plain boxes.
void paintBodies(QPainter& painter, const Frame& frame, ImageCache& images, const Rect& visible,
                 const BodyOptions& options = {});

/// One body in any pose, at the painter's opacity: a ghost, or a platform held still while it is dragged. With the
/// `frame` of its level, an enemy knows which way it faces and a pickup whether it is a key.
void paintBody(QPainter& painter, const sim::Body& body, const sim::Pose& pose, ImageCache& images,
               const Frame* frame = nullptr);

}  // namespace ledge
