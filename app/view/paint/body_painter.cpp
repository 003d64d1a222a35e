#include "view/paint/body_painter.h"

#include "view/paint/item_painter.h"

namespace ledge {

void paintBodies(QPainter& painter, const Frame& frame, ImageCache& images, const Rect& visible,
                 const BodyOptions& options, TileAnimations* animations) {
    const ItemPainter items(painter, images, visible, animations);
    listBodies(frame, items.view(), images, items, options);
}

void paintTerrains(QPainter& painter, const Frame& frame, ImageCache& images, const Rect& visible) {
    const ItemPainter items(painter, images, visible);
    listTerrains(frame, items.view(), items);
}

void paintBody(QPainter& painter, const sim::Body& body, const sim::Pose& pose, ImageCache& images) {
    const ItemPainter items(painter, images, visibleAreaOf(painter));
    listBody(body, pose, items.view(), images, items);
}

void paintHero(QPainter& painter, const Frame& frame, ImageCache& images) {
    const ItemPainter items(painter, images, visibleAreaOf(painter));
    listHero(frame, items.view(), images, items);
}

void paintHero(QPainter& painter, const LevelSettings& settings, Vec2 feet, ImageCache& images) {
    const ItemPainter items(painter, images, visibleAreaOf(painter));
    listHero(settings, feet, images, items);
}

}  // namespace ledge
