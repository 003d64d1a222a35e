#pragma once

#include <QCache>
#include <QImage>
#include <span>
#include <string>

#include "tiles/tile_art.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// Makes the picture of one cell at any size, and keeps those used last.
///
/// The pieces of a cell are put together at the size of their sheet and only then scaled, so no joint shows.
class CellPictures {
public:
    explicit CellPictures(ImageCache& images);

    /// Shows `boundsOf(pieces)` on `size` pixels, or on fewer if that is too many to keep. It is null if a sheet is
    /// missing or has been resized.
    QImage of(std::span<const TilePiece> pieces, QSize size, double seconds, const std::string& tint);
    /// Fills a whole cell, and shows the kind's shape.
    QImage placeholder(const CellKind& kind, QSize size);

    void clear() { kept_.clear(); }

private:
    bool canDraw(const TilePiece& piece, double seconds);
    QImage pixelsOf(const TilePiece& piece, QSize size, double seconds, const std::string& tint);
    QImage compose(std::span<const TilePiece> pieces, QSize size, double seconds, const std::string& tint);
    QImage keep(std::size_t key, const QImage& picture);

    ImageCache& images_;
    QCache<std::size_t, QImage> kept_;  // by a hash of all that shows in them
};

/// In px from the top left corner of their cell. There must be some.
Rect boundsOf(std::span<const TilePiece> pieces);

}  // namespace ledge
