#include "editor/panels/hero/hero_plot.h"

#include <QPainter>
#include <algorithm>

#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

void drawFilledCurve(QPainter& painter, const QPolygonF& curve, const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::faded(color, 0.14));
    painter.drawPolygon(curve);
    painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
}

}  // namespace

HeroPlot::HeroPlot(QWidget* parent) : QWidget(parent) {
    setFixedHeight(96);
    setToolTip(tr("Played by the real simulation. The lower arc is a tap of the jump key."));
}

void HeroPlot::present(const HeroSettings& hero, int tickRate) {
    trial_ = tryHero(hero, tickRate);
    heroSize_ = hero.size;
    update();
}

void HeroPlot::paintEvent(QPaintEvent* /*event*/) {
    if (trial_.heldJump.empty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);

    const double split = width() * 0.34;
    const double topSpeed = *std::max_element(trial_.runSpeeds.begin(), trial_.runSpeeds.end());
    paintRun(painter,
             paintCard(painter, {0, 0, split - 2, 1.0 * height()}, tr("Run"), tr("%1 px/s").arg(qRound(topSpeed))));
    paintJump(painter, paintCard(painter, {split + 2, 0, width() - split - 2, 1.0 * height()}, tr("Jump"),
                                 tr("%1 × %2 px, %3 s")
                                     .arg(qRound(trial_.jumpLength()))
                                     .arg(qRound(trial_.jumpHeight()))
                                     .arg(trial_.airTime(), 0, 'f', 2)));
}

/// Returns the room that is left for the curve.
QRectF HeroPlot::paintCard(QPainter& painter, const QRectF& card, const QString& title, const QString& figures) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::background);
    painter.drawRoundedRect(card, 4, 4);
    const QRectF inside = card.adjusted(7, 4, -7, -8);
    painter.setPen(palette::dimText);
    painter.drawText(inside, Qt::AlignLeft, title);
    painter.setPen(palette::text);
    painter.drawText(inside, Qt::AlignRight, figures);
    painter.setPen(palette::border);
    painter.drawLine(inside.bottomLeft(), inside.bottomRight());
    return inside.adjusted(0, fontMetrics().height() + 5, 0, 0);
}

void HeroPlot::paintRun(QPainter& painter, const QRectF& box) const {
    const std::vector<double>& speeds = trial_.runSpeeds;
    const double topSpeed = std::max(*std::max_element(speeds.begin(), speeds.end()), 1e-9);
    QPolygonF curve;
    for (const double speed : speeds) {
        const double time = static_cast<double>(curve.size()) / static_cast<double>(speeds.size() - 1);
        curve.append({box.left() + time * box.width(), box.bottom() - speed / topSpeed * box.height()});
    }
    drawFilledCurve(painter, curve, palette::success);
}

void HeroPlot::paintJump(QPainter& painter, const QRectF& box) const {
    const double length = trial_.jumpLength() + heroSize_.x;
    const double scale = std::min(box.width() / length, box.height() / std::max(trial_.jumpHeight(), heroSize_.y));
    const QPointF takeOff(box.center().x() + (heroSize_.x - length / 2) * scale, box.bottom());
    const QTransform toBox = QTransform::fromTranslate(takeOff.x(), takeOff.y()).scale(scale, scale);
    drawFilledCurve(painter, toBox.map(toQt(trial_.heldJump)), palette::accent);
    drawFilledCurve(painter, toBox.map(toQt(trial_.tappedJump)), palette::dimText);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::hero);
    painter.drawRoundedRect(toBox.mapRect(QRectF(toQt(-heroSize_), QPointF())), 2, 2);
}

}  // namespace ledge
