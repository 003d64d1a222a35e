#include "editor/panels/form/easing_plot.h"

#include <QPainter>

#include "view/palette.h"

namespace ledge {
namespace {

void drawEasingCurve(QPainter& painter, Easing easing, const QRectF& box, double width) {
    constexpr int pieces = 48;
    QPolygonF curve;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double time = static_cast<double>(piece) / pieces;
        curve.append({box.left() + time * box.width(), box.bottom() - ease(easing, time) * box.height()});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette::accent, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
}

}  // namespace

EasingPlot::EasingPlot(QWidget* parent) : QWidget(parent) { setFixedHeight(56); }

void EasingPlot::present(Easing easing, const QString& caption) {
    easing_ = easing;
    setAccessibleDescription(caption);
    update();
}

void EasingPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box(0, 2, 88, height() - 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::background);
    painter.drawRoundedRect(box, 4, 4);
    drawEasingCurve(painter, easing_, box.adjusted(8, 8, -8, -8), 1.8);
    painter.setPen(palette::dimText);
    painter.drawText(rect().adjusted(104, 0, 0, 0), Qt::AlignVCenter | Qt::TextWordWrap, accessibleDescription());
}

QIcon easingIcon(Easing easing) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawEasingCurve(painter, easing, {4, 6, 40, 36}, 4.5);
    painter.end();
    return picture;
}

}  // namespace ledge
