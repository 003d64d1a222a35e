#include "view/atlas/piece_cutter.h"

#include <algorithm>
#include <cstring>
#include <map>

namespace ledge {
namespace {

bool hasEqualRows(const QImage& picture) {
    const qsizetype line = picture.bytesPerLine();
    return std::memcmp(picture.constBits(), picture.constBits() + line, picture.sizeInBytes() - line) == 0;
}

bool hasEqualColumns(const QImage& picture) {
    for (int y = 0; y < picture.height(); ++y) {
        const uchar* line = picture.constScanLine(y);
        if (std::memcmp(line, line + sizeof(QRgb), picture.bytesPerLine() - sizeof(QRgb)) != 0) return false;
    }
    return true;
}

QImage shrunkWhereEven(const QImage& picture) {
    const QSize size(hasEqualColumns(picture) ? 1 : picture.width(), hasEqualRows(picture) ? 1 : picture.height());
    return size == picture.size() ? picture : picture.copy({{}, size});
}

}  // namespace

std::vector<int> evenCuts(int length, int step) {
    std::vector<int> cuts;
    for (int cut = 0; cut < length; cut += step) cuts.push_back(cut);
    cuts.push_back(length);
    return cuts;
}

bool isClear(const QImage& picture) {
    return picture.pixel(0, 0) == 0 && hasEqualRows(picture) && hasEqualColumns(picture);
}

std::vector<CutPiece> cutIntoPieces(std::span<const int> columns, std::span<const int> rows,
                                    FunctionRef<QImage(const QRect&)> pixelsOf, PagePacker& packer) {
    std::vector<CutPiece> pieces;
    std::map<int, std::size_t> lowest;  // the last of those that start at each column
    for (std::size_t row = 1; row < rows.size(); ++row) {
        std::vector<CutPiece> across;
        for (std::size_t column = 1; column < columns.size(); ++column) {
            const QRect area(QPoint(columns[column - 1], rows[row - 1]), QPoint(columns[column] - 1, rows[row] - 1));
            if (area.isEmpty()) continue;
            const QImage picture = shrunkWhereEven(pixelsOf(area));
            if (isClear(picture)) continue;
            const int number = packer.add(picture);
            if (picture.width() == 1 && !across.empty() && across.back().picture == number &&
                across.back().area.right() + 1 == area.left())
                across.back().area |= area;
            else
                across.push_back({area, number});
        }
        for (const CutPiece& piece : across) {
            const auto found = lowest.find(piece.area.left());
            CutPiece* above = found != lowest.end() ? &pieces[found->second] : nullptr;
            if (above != nullptr && above->picture == piece.picture && packer.picture(piece.picture).height() == 1 &&
                above->area.bottomRight() + QPoint(0, 1) == piece.area.topRight()) {
                above->area |= piece.area;
            } else {
                lowest[piece.area.left()] = pieces.size();
                pieces.push_back(piece);
            }
        }
    }
    return pieces;
}

}  // namespace ledge
