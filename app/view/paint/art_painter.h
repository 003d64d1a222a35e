#pragma once

#include <QPainter>
#include <memory>

#include "frame/scene.h"
#include "view/paint/image_cache.h"
#include "view/paint/pixel_grid.h"

namespace ledge {

/// Paints tile layers and image layers. It keeps the tiles that it has drawn at the present scale, so each view of
/// a level has one of its own.
class ArtPainter {
public:
    explicit ArtPainter(ImageCache& images);
    ~ArtPainter();

    /// The painter is in level coordinates, unturned, and only `visible` is painted. Parallax follows `camera`, the
    /// centre of the view; with none, every layer lies at its offset. The background colour is the caller's to paint.
    void paint(QPainter& painter, const std::shared_ptr<const Art>& art, ArtDepth depth, const Rect& visible,
               std::optional<Vec2> camera);

    /// One layer of that art.
    void paintLayer(const PixelGrid& grid, const std::shared_ptr<const Art>& art, const ArtLayerItem& item,
                    const Rect& visible);

private:
    struct Private;
    std::unique_ptr<Private> private_;
};

}  // namespace ledge
