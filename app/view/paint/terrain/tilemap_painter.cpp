#include "view/paint/terrain/tilemap_painter.h"

#include <algorithm>
#include <cmath>

#include "frame/art_changes.h"
#include "view/paint/terrain/terrain_cache.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// The least area of whole pixels that holds it.
Rect onWholePixels(const QRectF& area) {
    return rectBetween({std::floor(area.left()), std::floor(area.top())},
                       {std::ceil(area.right()), std::ceil(area.bottom())});
}

/// Blocks that were turned one by one would show their joints, so they are put together first.
void paintTurnedTerrain(const PixelGrid& grid, const sim::Body& terrain, const sim::Pose& pose, const Rect& visible,
                        ImageCache& images, double seconds) {
    const double scale = grid.scale();
    const Vec2 pivot = grid.exact(pose.pivot + pose.offset);
    QTransform toDevice = QTransform::fromTranslate(pivot.x, pivot.y);
    toDevice.rotate(pose.angle).translate(-pose.pivot.x * scale, -pose.pivot.y * scale);

    const Rect all = grown(artBoundsOf(*terrain.tilemap()), 2 / scale);  // a clear margin gives it a smooth edge
    const QRectF seen =
        toDevice.inverted().mapRect(toQt(visible)) & QTransform::fromScale(scale, scale).mapRect(toQt(all));
    if (seen.isEmpty()) return;
    const Rect area = onWholePixels(seen);
    QImage unturned = clearImage(wholeSize(area.size()));
    QPainter painter(&unturned);
    painter.translate(toQt(-area.topLeft()));
    images.terrains().paint(painter, terrain, scale, area, seconds);
    painter.end();

    grid.use(toDevice);
    grid.painter().setRenderHint(QPainter::SmoothPixmapTransform);
    grid.painter().drawImage(toQt(area.topLeft()), unturned);
}

}  // namespace

void paintTilemap(QPainter& painter, const Tilemap& tilemap, ImageCache& images, double seconds) {
    paintCells(painter, tilemap, cellsAffectedBy(tilemap.cells.extent()), images, seconds);
}

void paintCells(QPainter& painter, const Tilemap& tilemap, const CellRect& cells, ImageCache& images, double seconds) {
    const Vec2 scales = deviceScale(painter);
    const double scale = std::max(scales.x, scales.y);
    if (cells.isEmpty() || scale <= 0) return;
    CellRenderer renderer(tilemap, images, scale);
    const CellLattice& lattice = renderer.lattice();
    const Rect seen = grown(lattice.pixelsOf(visibleAreaOf(painter)), 1);
    const QRectF pixels = toQt(seen) & toQt(renderer.pixelsOf(cells));
    if (pixels.isEmpty()) return;
    QImage image = clearImage(wholeSize(toVec2(pixels.size())));
    if (!renderer.draw({image, toVec2(pixels.topLeft()), image.rect()}, cells, seconds)) return;

    const QTransform toDevice = painter.deviceTransform();
    if (!toDevice.isRotating() && toDevice.m11() > 0 && qFuzzyCompare(toDevice.m11(), toDevice.m22())) {
        const PixelGrid grid(painter);
        return painter.drawImage(toQt(grid.whole(Vec2{}) + lattice.origin) + pixels.topLeft(), image);
    }
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(toQt(lattice.areaOf(toRect(pixels))), image);
    painter.restore();
}

void paintTerrain(const PixelGrid& grid, const sim::Body& terrain, const sim::Pose& pose, const Rect& visible,
                  ImageCache& images, double seconds, TileAnimations* animations) {
    QPainter& painter = grid.painter();
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    if (pose.angle == 0) {
        const Vec2 origin = grid.whole(Vec2{}) + snapped(pose.offset * grid.scale(), 1);
        grid.use(QTransform::fromTranslate(origin.x, origin.y));
        images.terrains().paint(painter, terrain, grid.scale(), translated(visible, -origin), seconds, animations);
    } else {
        paintTurnedTerrain(grid, terrain, pose, visible, images, seconds);
    }
    painter.restore();
}

}  // namespace ledge
