#pragma once

#include <QImage>
#include <QPainter>
#include <optional>
#include <string>
#include <vector>

#include "tiles/tile_art.h"
#include "view/paint/image_cache.h"
#include "view/paint/terrain/tile_animations.h"

namespace ledge {

/// Where a tilemap's cells fall on a device. Each edge is put on the nearest whole pixel, so that there are no seams
/// between cells, nor between two terrains that meet.
struct CellLattice {
    CellLattice(const Tilemap& tilemap, double scale);

    double scale = 1;  // device px for each level px
    Vec2 origin;       // whole device px from the level's origin. *Pixels* are counted from here
    Vec2 phase;        // pixels, less than one, to the corner of the cell at column 0 and row 0

    /// For an area in level coordinates, with the terrain at home.
    Rect pixelsOf(const Rect& area) const;
    Rect areaOf(const Rect& pixels) const;
    /// Whether cells fall on the same pixels, wherever the origins are.
    bool matches(const CellLattice& other) const;
};

/// Draws any part of one tilemap at one scale. Its rectangles are in the pixels of its `CellLattice`.
class CellRenderer {
public:
    /// `tint` is a colour as a level writes it, or empty.
    CellRenderer(Tilemap tilemap, ImageCache& images, double scale, std::string tint = {});

    const Tilemap& tilemap() const { return tilemap_; }
    const CellLattice& lattice() const { return lattice_; }
    const std::string& tint() const { return tint_; }

    /// Goes on with an edited tilemap, which must draw its cells alike on a matching lattice.
    void setTilemap(Tilemap tilemap);

    /// Holds all that those cells may draw.
    Rect pixelsOf(const CellRect& cells) const;
    /// Holds all that it draws.
    Rect extent() const;
    /// The cells that may draw in that area.
    CellRect cellsReaching(const Rect& pixels) const;

    /// An image whose top left corner is at `corner`, and the part of it that is to be drawn.
    struct Target {
        QImage& image;
        Vec2 corner;
        QRect part;
        TileAnimations* animations = nullptr;  // is told of those drawn, in the pixels of the image
    };

    /// Replaces that part of the image with the art of those cells. Returns false if it is left clear.
    bool draw(const Target& target, const CellRect& cells, double seconds);

private:
    /// How a kind of cell looks from so far out that it is only a colour. Both are premultiplied.
    struct Swatch {
        QRgb inside = 0;
        QRgb top = 0;            // with nothing above it
        bool overhangs = false;  // it is larger than its cell, so it is drawn in full after all
    };

    bool drawTiles(QPainter& painter, const Target& target, const CellRect& cells, double seconds);
    bool drawCell(QPainter& painter, const Target& target, std::span<const TilePiece> pieces, double seconds);
    bool drawSwatches(const Target& target, const CellRect& cells, std::vector<CellPlace>& overhanging);
    Swatch swatchOf(CellValue value) const;
    /// `area` is in px from the top left corner of the cell.
    Rect placeOf(CellPlace cell, const Rect& area) const;

    Tilemap tilemap_;
    ImageCache& images_;
    CellLattice lattice_;
    std::string tint_;
    Rect reach_;                                   // see `artReachOf`
    std::vector<std::optional<Swatch>> swatches_;  // of each value, once it is needed
};

}  // namespace ledge
