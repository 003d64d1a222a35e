#pragma once

#include <QImage>

#include "tiles/tile_art.h"

namespace ledge {

/// Draws small terrains in a material that has no file yet.
class DraftPainter {
public:
    DraftPainter();

    void setMaterial(Material material, const QImage& sheet);
    /// px of a cell in `pictureOf`: those of a tile, unless that is large.
    QSize cellSize() const { return cell_; }

    /// The terrain's whole extent, on a clear background. Without ground it has plain blocks.
    QImage pictureOf(Tilemap tilemap, double seconds = 0) const;
    std::optional<TileCase> caseAt(Tilemap tilemap, CellPlace place) const;

private:
    MaterialLibrary library_;
    QImage sheet_;
    QImage builtInSheet_;  // lends spikes and ladders
    QSize cell_{16, 16};
    bool hasGround_ = false;
};

/// Fills `target` with the piece's part of the sheet.
void drawPiece(QPainter& painter, const QRectF& target, const TilePiece& piece, const QImage& sheet,
               double seconds = 0);

}  // namespace ledge
