#pragma once

#include <QPainter>

#include "frame/frame.h"
#include "view/paint/art_painter.h"
#include "view/paint/body_painter.h"

namespace ledge {

/// Paints a level as a player sees it: the background, the art, the bodies and the hero.
class ScenePainter {
public:
    explicit ScenePainter(ImageCache& images) : images_(images), art_(images) {}

    /// The painter is in level coordinates. Parallax follows `camera`, as for `ArtPainter`.
    void paint(QPainter& painter, const Frame& frame, const Rect& visible, std::optional<Vec2> camera,
               const BodyOptions& options = {});

private:
    ImageCache& images_;
    ArtPainter art_;
};

}  // namespace ledge
