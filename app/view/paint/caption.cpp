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

void paintCaption(const PixelGrid& grid, const QString& text, Vec2 centre, double em, double width) {
    if (em * grid.scale() < smallestLegibleEm) return;
    QPainter& painter = grid.painter();
    const Vec2 origin = grid.whole(centre);
    const double scale = em * grid.scale() / layoutEm;
    grid.use({scale, 0, 0, scale, origin.x, origin.y});

    QFont font;
    font.setPixelSize(layoutEm);
    font.setHintingPreference(QFont::PreferNoHinting);
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap | Qt::TextDontClip;
    const QString shown = text.left(longestCaption);
    const QRectF column = toQt(rectAround({}, {width * layoutEm / em, 0}));
    const QRectF plate = QFontMetricsF(font).boundingRect(column, flags, shown).adjusted(-10, -6, 10, 6);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::faded(palette::outside, 0.8));
    painter.drawRoundedRect(plate, 7, 7);
    painter.setFont(font);
    painter.setPen(palette::text);
    painter.drawText(column, flags, shown);
    grid.use();
}

}  // namespace ledge
