#include "view/paint/caption.h"

#include <QFontMetricsF>

#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int layoutEm = 14;  // text is laid out at one size and then scaled, so that zooming keeps its line breaks
constexpr double smallestLegibleEm = 4;  // device px
constexpr qsizetype longestCaption = 1000;

}  // namespace

void paintCaption(const PixelGrid& grid, const TextItem& caption) {
    const double em = caption.size;
    if (em * grid.scale() < smallestLegibleEm) return;
    QPainter& painter = grid.painter();
    const Vec2 origin = grid.whole(caption.centre);
    const double scale = em * grid.scale() / layoutEm;
    grid.use({scale, 0, 0, scale, origin.x, origin.y});

    QFont font;
    font.setPixelSize(layoutEm);
    font.setHintingPreference(QFont::PreferNoHinting);
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap | Qt::TextDontClip;
    const QString shown = toQString(caption.text).left(longestCaption);
    const QRectF column = toQt(rectAround({}, {caption.width * layoutEm / em, 0}));
    const QRectF plate = QFontMetricsF(font).boundingRect(column, flags, shown).adjusted(-10, -6, 10, 6);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQt(colors::captionPlate));
    painter.drawRoundedRect(plate, 7, 7);
    painter.setFont(font);
    painter.setPen(palette::text);
    painter.drawText(column, flags, shown);
    grid.use();
}

}  // namespace ledge
