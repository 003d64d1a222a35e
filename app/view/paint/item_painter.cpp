#include "view/paint/item_painter.h"

#include "frame/plain_shapes.h"
#include "view/paint/caption.h"
#include "view/paint/collision_painter.h"
#include "view/paint/content_painter.h"
#include "view/paint/terrain/tilemap_painter.h"
#include "view/qt_conversions.h"

namespace ledge {

ItemPainter::ItemPainter(QPainter& painter, ImageCache& images, const Rect& visible, TileAnimations* animations)
    : grid_(painter),
      images_(images),
      animations_(animations),
      opacity_(painter.opacity()),
      visible_(visible),
      visiblePixels_(grown(grid_.whole(visible), 2)) {}

void ItemPainter::operator()(const SceneItem& item) const {
    QPainter& painter = grid_.painter();
    if (item.opacity != 1) painter.setOpacity(opacity_ * item.opacity);
    if (const auto* shape = std::get_if<ShapeItem>(&item.content); shape && shape->isSharp) {
        paintSharp(*shape);
    } else if (const auto* terrain = std::get_if<TerrainItem>(&item.content)) {
        paintTerrainItem(item, *terrain);
    } else if (const auto* text = std::get_if<TextItem>(&item.content)) {
        paintCaption(grid_, *text);
    } else {
        const QTransform toDevice = fromContentOf(item);
        grid_.use(toDevice);
        paintContent(painter, item.content, seenThrough(toDevice), 1 / grid_.scale(), images_);
        grid_.use();
    }
    if (item.opacity != 1) painter.setOpacity(opacity_);
}

void ItemPainter::paintSharp(const ShapeItem& shape) const {
    QPainter& painter = grid_.painter();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (shape.polygon.empty())
        return painter.fillRect(toQt(partWithin(grid_.whole(shape.box), visiblePixels_)).toRect(), toQt(shape.color));
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQt(shape.color));
    painter.drawPolygon(fromLevel().map(toQt(shape.polygon)));
}

void ItemPainter::paintTerrainItem(const SceneItem& item, const TerrainItem& terrain) const {
    if (!terrain.showsCollision)
        return paintTerrain(grid_, *item.body, item.pose, visiblePixels_, images_, terrain.seconds, animations_);
    grid_.use(fromLevel());
    paintCollision(grid_.painter(), *item.body, item.pose, seenThrough(fromLevel()));
    grid_.use();
}

QTransform ItemPainter::fromLevel() const {
    const Vec2 origin = grid_.exact({});
    return {grid_.scale(), 0, 0, grid_.scale(), origin.x, origin.y};
}

/// An object's unturned box lands on whole pixels, and so do the hero's feet.
QTransform ItemPainter::fromContentOf(const SceneItem& item) const {
    const double scale = grid_.scale();
    if (item.subject == DrawSubject::hero) {
        const Vec2 feet = grid_.whole(item.pose.offset);
        return {scale, 0, 0, scale, feet.x, feet.y};
    }
    if (item.subject != DrawSubject::object) return fromLevel();

    const Rect& box = item.body->box;
    const bool fits = item.pose.angle == 0 && box.width > 0 && box.height > 0;
    const Rect place = grid_.whole(translated(box, item.pose.offset));
    const Vec2 centre = fits ? place.centre() : grid_.exact(item.pose.apply(box.centre()));
    QTransform transform = QTransform::fromTranslate(centre.x, centre.y);
    transform.rotate(item.pose.angle);
    transform.scale(fits ? place.width / box.width : scale, fits ? place.height / box.height : scale);
    return transform.translate(-box.centre().x, -box.centre().y);
}

Rect ItemPainter::seenThrough(const QTransform& toDevice) const {
    return toRect(toDevice.inverted().mapRect(toQt(visiblePixels_)));
}

}  // namespace ledge
