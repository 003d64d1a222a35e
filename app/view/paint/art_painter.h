#pragma once

#include <QPainter>
#include <memory>

#include "level/art.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// Which side of the objects and the hero.
enum class ArtDepth : std::uint8_t { behind, inFront };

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

private:
    struct Private;
    std::unique_ptr<Private> private_;
};

}  // namespace ledge
