#include "editor/panels/pieces/piece_tile.h"

#include <QFontInfo>
#include <QPainter>
#include <algorithm>

#include "view/palette.h"

namespace ledge {
namespace {

constexpr int tilePictureSide = 26;     // px
constexpr int largePictureHeight = 36;  // px
constexpr int tilePadding = 3;          // px

QFont tileFont(QFont font) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.82);
    return font;
}

bool isHeading(const QModelIndex& index) { return !index.flags().testFlag(Qt::ItemIsEnabled); }

bool isLargeTile(const QModelIndex& index) { return index.data(PieceTile::largeRole).toBool(); }

int pictureHeightOf(const QModelIndex& index) { return isLargeTile(index) ? largePictureHeight : tilePictureSide; }

}  // namespace

QSize PieceTile::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QFontMetrics metrics(tileFont(option.font));
    const int row = list_.viewport()->width() - 1;  // the view wraps an item that reaches its edge
    if (isHeading(index)) return {row, metrics.height() + 2 * tilePadding};
    const int narrowest = metrics.horizontalAdvance(isLargeTile(index) ? "Wheel of gondolas" : "Checkpoint") + 2;
    return {row / std::max(1, row / narrowest), pictureHeightOf(index) + metrics.height() + 2 * tilePadding};
}

void PieceTile::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QRect tile = option.rect;
    QFont font = tileFont(option.font);
    font.setBold(isHeading(index));
    const QString title = QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideMiddle, tile.width());
    painter->save();
    painter->setFont(font);
    painter->setRenderHint(QPainter::Antialiasing);
    if (isHeading(index)) {
        painter->setPen(palette::dimText);
        painter->drawText(tile.adjusted(8, 0, 0, -1), Qt::AlignBottom | Qt::TextSingleLine, title);
        return painter->restore();
    }

    const bool isChosen = index.data(chosenRole).toBool();
    if (isChosen || option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(isChosen ? option.palette.highlight() : palette::raised);
        painter->drawRoundedRect(tile, 4, 4);
    }
    const int width =
        isLargeTile(index) ? std::min(tile.width() - 4 * tilePadding, 2 * largePictureHeight) : tilePictureSide;
    const QRect picture(tile.left() + (tile.width() - width) / 2, tile.top() + tilePadding, width,
                        pictureHeightOf(index));
    index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);
    painter->setPen(palette::text);
    painter->drawText(tile.adjusted(0, 0, 0, -tilePadding), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextSingleLine,
                      title);
    font.setPointSizeF(font.pointSizeF() * 0.9);
    painter->setFont(font);
    painter->setPen(palette::dimText);
    painter->drawText(tile.adjusted(0, tilePadding, -2, 0), Qt::AlignRight | Qt::AlignTop,
                      index.data(keyRole).toString());
    painter->restore();
}

}  // namespace ledge
