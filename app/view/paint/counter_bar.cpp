#include "view/paint/counter_bar.h"

#include <QFontMetricsF>

#include "view/paint/content_painter.h"
#include "view/paint/figures/drawing.h"
#include "view/paint/pixel_grid.h"

namespace ledge {
namespace {

constexpr std::size_t mostCounterRows = 8;
constexpr double longestCounterName = 9;  // ems

void paintPickupIcon(QPainter& painter, const Frame& frame, const sim::Body& pickup, ImageCache& images,
                     const QRectF& area) {
    const Rect& box = pickup.box;
    const double scale = area.height() / std::max(box.width, box.height);
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(toQt(-box.centre()));
    const SceneView view{box, deviceScale(painter).x};
    listIcon(frame, pickup, view, images,
             [&](const SceneItem& item) { paintContent(painter, item.content, box, 1 / view.scale, images); });
    painter.restore();
}

}  // namespace

QString labelOf(const ShownCounter& counter) { return toQString(counter.name).left(200).simplified(); }

void paintCounterBar(QPainter& painter, const Frame& frame, ImageCache& images, const QRectF& screen,
                     std::span<const CarriedCounter> carried) {
    const double em = std::clamp(std::round(screen.height() / 32), 9.0, 40.0);
    const double rowHeight = 1.8 * em;
    const double gap = em / 3;
    const auto fitting = static_cast<std::size_t>(std::max(0.0, screen.height() * 0.7 / (rowHeight + gap)));
    QFont plain = painter.font();
    plain.setPixelSize(static_cast<int>(em * 0.85));
    QFont bold = painter.font();
    bold.setPixelSize(static_cast<int>(em));
    bold.setBold(true);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QPointF corner = screen.topLeft() + QPointF(2 * gap, 2 * gap);
    for (const ShownCounter& counter : countersToShow(frame, std::min(mostCounterRows, fitting), carried)) {
        const QString value = QString::number(counter.value);
        const QString name = QFontMetricsF(plain).elidedText(labelOf(counter), Qt::ElideRight, longestCounterName * em);
        const QRectF icon(corner + QPointF(gap, gap * 0.7), QSizeF(1, 1) * (rowHeight - 1.4 * gap));
        const QRectF valueArea(icon.right() + gap, corner.y(), QFontMetricsF(bold).horizontalAdvance(value), rowHeight);
        const QRectF nameArea(valueArea.right() + gap, corner.y(), QFontMetricsF(plain).horizontalAdvance(name),
                              rowHeight);
        fillRounded(painter, toRect(QRectF(corner, nameArea.bottomRight() + QPointF(1.5 * gap, 0))), gap,
                    palette::faded(palette::outside, 0.8));
        paintPickupIcon(painter, frame, *counter.pickup, images, icon);
        painter.setFont(bold);
        painter.setPen(palette::ofCounter(counter.name));
        painter.drawText(valueArea, Qt::AlignVCenter | Qt::TextDontClip, value);
        painter.setFont(plain);
        painter.setPen(palette::text);
        painter.drawText(nameArea, Qt::AlignVCenter | Qt::TextSingleLine, name);
        corner.ry() += rowHeight + gap;
    }
    painter.restore();
}

}  // namespace ledge
