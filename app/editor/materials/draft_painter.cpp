#include "editor/materials/draft_painter.h"

#include <QPainter>

#include "tiles/tile_chooser.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr const char* draftName = "draft";
constexpr int largestShownCell = 128;  // px

}  // namespace

DraftPainter::DraftPainter() {
    const std::string_view bytes = builtInSheet(library_.find({})->material.image);
    builtInSheet_ = QImage::fromData(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())));
    library_.put(draftName, {});
}

void DraftPainter::setMaterial(Material material, const QImage& sheet) {
    sheet_ = sheet;
    cell_ = toQtSize(material.tileSize).toSize().boundedTo({largestShownCell, largestShownCell});
    material.image = draftName;
    library_.put(draftName, std::move(material));
    hasGround_ = library_.find(draftName)->chooser->hasGround();
}

QImage DraftPainter::pictureOf(Tilemap tilemap, double seconds) const {
    tilemap.material = draftName;
    tilemap.cell = toVec2(QSizeF(cell_));
    const CellRect extent = tilemap.cells.extent();
    QImage picture(extent.columns * cell_.width(), extent.rows * cell_.height(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    forEachTilePiece(tilemap, extent, library_, [&](const TilePiece& piece) {
        const QRectF target = toQt(translated(piece.target, tilemap.cornerOf(piece.cell)));
        if (piece.image == draftName || hasGround_)
            drawPiece(painter, target, piece, piece.image == draftName ? sheet_ : builtInSheet_, seconds);
    });
    if (hasGround_) return picture;

    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::faded(palette::ink, 0.35));
    tilemap.cells.forEachIn(extent, [&](CellPlace place, CellValue value) {
        const QTransform toCell(cell_.width(), 0, 0, cell_.height(), tilemap.cornerOf(place).x,
                                tilemap.cornerOf(place).y);
        painter.drawPolygon(toCell.map(toQt(outlineOf(tilemap.legend.kindOf(value)))));
    });
    return picture;
}

std::optional<TileCase> DraftPainter::caseAt(Tilemap tilemap, CellPlace place) const {
    tilemap.material = draftName;
    return tileCaseAt(tilemap, place, library_);
}

void drawPiece(QPainter& painter, const QRectF& target, const TilePiece& piece, const QImage& sheet, double seconds) {
    QImage part = sheet.copy(toQt(piece.cropAt(seconds)).toRect());
    if (piece.flipDiagonal) part = part.transformed(QTransform(0, 1, 1, 0, 0, 0));
    painter.drawImage(target, part.mirrored(piece.flipX, piece.flipY));
}

}  // namespace ledge
