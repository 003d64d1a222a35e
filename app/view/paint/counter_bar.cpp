#include "view/paint/counter_bar.h"

#include <QFontMetricsF>

#include "sim/presence.h"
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
    const Figure figure{.body = pickup,
                        .color = palette::of(pickup),
                        .visible = box,
                        .pixel = 1 / deviceScale(painter).x,
                        .frame = &frame};
    paintLook(painter, figure, images);
    painter.restore();
}

}  // namespace

std::vector<ShownCounter> countersToShow(const Frame& frame, std::size_t most,
                                         std::span<const CarriedCounter> carried) {
    std::vector<ShownCounter> shown;
    const auto offer = [&](const std::string& name, const sim::Body* pickup, std::int64_t least) {
        if (pickup == nullptr || name.find("/.") != std::string::npos) return;
        const std::int64_t value = sim::counterValue(frame.world, frame.after, sim::counterIdOf(name));
        if (value >= least) shown.push_back({toQString(name).left(200).simplified(), value, pickup});
    };
    for (const sim::CounterInfo& counter : frame.world.counters())
        offer(counter.name, frame.world.find(counter.pickup), 0);
    for (const CarriedCounter& counter : carried) offer(counter.name, &counter.pickup, 1);
    if (shown.size() > most) {
        std::stable_partition(shown.begin(), shown.end(), [](const ShownCounter& each) { return each.value > 0; });
        shown.resize(most);
    }
    std::sort(shown.begin(), shown.end(), [](const ShownCounter& a, const ShownCounter& b) { return a.name < b.name; });
    return shown;
}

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
        const QString name = QFontMetricsF(plain).elidedText(counter.name, Qt::ElideRight, longestCounterName * em);
        const QRectF icon(corner + QPointF(gap, gap * 0.7), QSizeF(1, 1) * (rowHeight - 1.4 * gap));
        const QRectF valueArea(icon.right() + gap, corner.y(), QFontMetricsF(bold).horizontalAdvance(value), rowHeight);
        const QRectF nameArea(valueArea.right() + gap, corner.y(), QFontMetricsF(plain).horizontalAdvance(name),
                              rowHeight);
        fillRounded(painter, toRect(QRectF(corner, nameArea.bottomRight() + QPointF(1.5 * gap, 0))), gap,
                    palette::faded(palette::outside, 0.8));
        paintPickupIcon(painter, frame, *counter.pickup, images, icon);
        painter.setFont(bold);
        painter.setPen(palette::ofCounter(counter.name.toStdString()));
        painter.drawText(valueArea, Qt::AlignVCenter | Qt::TextDontClip, value);
        painter.setFont(plain);
        painter.setPen(palette::text);
        painter.drawText(nameArea, Qt::AlignVCenter | Qt::TextSingleLine, name);
        corner.ry() += rowHeight + gap;
    }
    painter.restore();
}

}  // namespace ledge
