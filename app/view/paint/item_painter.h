#pragma once

#include <QPainter>

#include "frame/scene.h"
#include "view/paint/image_cache.h"
#include "view/paint/pixel_grid.h"

namespace ledge {

class TileAnimations;

/// Draws the items of a scene list on whole pixels of the device. Art layers are left to an `ArtPainter`.
class ItemPainter {
public:
    /// The painter is in level coordinates, and its opacity counts. It is as it was found once this is gone.
    /// `animations` is told of the animated tiles that are drawn.
    ItemPainter(QPainter& painter, ImageCache& images, const Rect& visible, TileAnimations* animations = nullptr);

    const PixelGrid& grid() const { return grid_; }
    /// What to list for it.
    SceneView view() const { return {visible_, grid_.scale()}; }

    void operator()(const SceneItem& item) const;

private:
    void paintSharp(const ShapeItem& shape) const;
    void paintTerrainItem(const SceneItem& item, const TerrainItem& terrain) const;
    /// From the level, and from an item's own coordinates, to the device.
    QTransform fromLevel() const;
    QTransform fromContentOf(const SceneItem& item) const;
    /// The part of those coordinates that is seen.
    Rect seenThrough(const QTransform& toDevice) const;

    PixelGrid grid_;
    ImageCache& images_;
    TileAnimations* animations_;
    double opacity_;
    Rect visible_;
    Rect visiblePixels_;
};

}  // namespace ledge
