#include "view/paint/scene_painter.h"

#include "view/paint/hero_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {

void ScenePainter::paint(QPainter& painter, const Frame& frame, const Rect& visible, std::optional<Vec2> camera,
                         const BodyOptions& options) {
    const std::shared_ptr<const Art>& art = frame.world.settings().art;
    painter.fillRect(toQt(visible), palette::backgroundOf(*art));
    art_.paint(painter, art, ArtDepth::behind, visible, camera);
    paintBodies(painter, frame, images_, visible, options);
    paintHero(painter, frame);
    art_.paint(painter, art, ArtDepth::inFront, visible, camera);
}

}  // namespace ledge
