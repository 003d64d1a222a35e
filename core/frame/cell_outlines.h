#pragma once

#include <ledge/draw_item.h>
#include <map>
#include <vector>

#include "tiles/tilemap.h"

// What a terrain's cells collide as, in a form that can be drawn.
namespace ledge {

/// Slopes have the colour of `full`.
Color colorOfCollision(CellShape shape);

/// As `outlineOf`, but a plain one-way top is a thin deck, since nothing else of its cell collides.
Polygon shownOutlineOf(const CellKind& kind);

/// The cells that play in one way, in level coordinates with the terrain at home.
struct CellOutlines {
    /// With more, edges are drawn thin: wide lines are slow, and so many are too small to need them.
    static constexpr std::size_t mostCasedEnds = 8000;

    std::vector<Rect> boxes;
    std::vector<Polygon> polygons;
    std::vector<Vec2> edges;  // pairs of ends, round them all: there is none where two meet
};

/// Those in the area, by shape; slopes count as `full`. `pixel` is the length of one device px. Where cells are too
/// small to tell apart there are only boxes, so the cost follows the size of the screen.
std::map<CellShape, CellOutlines> cellOutlinesIn(const Tilemap& tilemap, const Rect& area, double pixel);

}  // namespace ledge
