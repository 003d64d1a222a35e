#pragma once

#include <QImage>
#include <QPainter>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "frame/art_tiles.h"
#include "level/art.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// Draws any part of one tile layer at one scale. Its rectangles are in device px from the layer's origin.
class TilePainter {
public:
    /// The art must outlive it, and the layer must hold a `TileGrid`.
    TilePainter(const Art& art, const ArtLayer& layer, ImageCache& images, double scale);

    /// Holds all that the layer draws.
    const Rect& extent() const { return extent_; }

    /// Null if nothing is there.
    QImage render(const Rect& area);

private:
    const QImage& pixelsOf(Cell cell, QSize size);
    void drawAsOneColor(QImage& image, const Rect& place, Cell cell);

    ArtTiles tiles_;
    const ArtLayer& layer_;
    ImageCache& images_;
    double scale_;
    Rect extent_;
    std::unordered_map<std::uint64_t, QImage> pixels_;
    std::vector<std::optional<QRgb>> averages_;  // of each tile
};

}  // namespace ledge
