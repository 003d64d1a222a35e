#include "editor/project/level_row_painter.h"

#include <QPainter>

#include "editor/project/level_rows.h"
#include "view/palette.h"

namespace ledge {
namespace {

constexpr int levelRowMargin = 4;  // px
constexpr QSize shownThumbnail{LevelSummary::thumbnailSize.width() / 2, LevelSummary::thumbnailSize.height() / 2};

void drawElided(QPainter& painter, const QRect& line, const QString& text, const QColor& color,
                Qt::TextElideMode mode) {
    painter.setPen(color);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, mode, line.width()));
}

}  // namespace

void LevelRowPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, palette::faded(palette::accent, 0.22));
    else if (option.state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(option.rect, palette::raised);

    const QRect inside = option.rect.adjusted(0, levelRowMargin, -2 * levelRowMargin, -levelRowMargin);
    const int numberWidth = option.fontMetrics.horizontalAdvance(QString::number(index.model()->rowCount())) + 12;
    painter->setPen(palette::dimText);
    painter->drawText(QRect(inside.topLeft(), QSize(numberWidth, inside.height())), Qt::AlignCenter,
                      QString::number(index.row() + 1));

    const QRect picture({inside.left() + numberWidth, inside.center().y() + 1 - shownThumbnail.height() / 2},
                        shownThumbnail);
    painter->fillRect(picture, palette::outside);
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->drawImage(picture, index.data(Qt::DecorationRole).value<QImage>());

    const QRect upper(QPoint(picture.right() + 2 * levelRowMargin, inside.top()),
                      QPoint(inside.right(), inside.center().y()));
    const QString verdict = index.data(LevelRows::verdictRole).toString();
    painter->setPen(index.data(LevelRows::verdictColorRole).value<QColor>());
    painter->drawText(upper, Qt::AlignRight | Qt::AlignVCenter, verdict);
    drawElided(*painter, upper.adjusted(0, 0, -option.fontMetrics.horizontalAdvance(verdict) - levelRowMargin, 0),
               index.data().toString(), palette::text, Qt::ElideMiddle);
    const QRect lower = upper.translated(0, upper.height());
    const QString rate = index.data(LevelRows::clearRateRole).toString();
    painter->setPen(palette::dimText);
    painter->drawText(lower, Qt::AlignRight | Qt::AlignVCenter, rate);
    drawElided(*painter, lower.adjusted(0, 0, -option.fontMetrics.horizontalAdvance(rate) - levelRowMargin, 0),
               index.data(LevelRows::exitsRole).toString(),
               index.data(LevelRows::hasBrokenLinkRole).toBool() ? palette::danger : palette::dimText, Qt::ElideRight);
    painter->restore();
}

QSize LevelRowPainter::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {2 * shownThumbnail.width(),
            std::max(shownThumbnail.height(), 2 * option.fontMetrics.height()) + 2 * levelRowMargin};
}

}  // namespace ledge
