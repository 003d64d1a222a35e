#pragma once

#include <QImage>
#include <QRect>
#include <span>
#include <vector>

#include "geometry/function_ref.h"
#include "view/atlas/page_packer.h"

namespace ledge {

/// A rectangle of a drawing's pixels, and the number of the packer's picture that is stretched over it.
struct CutPiece {
    QRect area;
    int picture = 0;
};

/// From 0 to `length`, at most `step` apart.
std::vector<int> evenCuts(int length, int step);

/// Cuts a drawing along rising `columns` and `rows`, which include its edges, and gives the parts to the packer. A part
/// that is clear is dropped. One that is the same all along an axis is kept one px long, and joins equal neighbours.
std::vector<CutPiece> cutIntoPieces(std::span<const int> columns, std::span<const int> rows,
                                    FunctionRef<QImage(const QRect&)> pixelsOf, PagePacker& packer);

/// Whether nothing of a premultiplied picture shows.
bool isClear(const QImage& picture);

}  // namespace ledge
