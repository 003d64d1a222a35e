#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

/// A lever, which leans the other way while it is on.
void paintLever(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    const double unit = std::min(box.width, box.height) / 10;
    const Vec2 hinge{box.centre().x, box.bottom() - unit};
    const Vec2 knob = hinge + Vec2{figure.item.active ? 3.2 : -3.2, -6.5} * unit;
    paintCasedLine(painter, QList{toQt(hinge), toQt(knob)}, palette::text, unit);
    painter.setPen(QPen(palette::ink, unit / 2));
    painter.setBrush(figure.item.active ? palette::success : figure.color);
    painter.drawEllipse(toQt(knob), 1.7 * unit, 1.7 * unit);
    fillRounded(painter, rectAround(hinge - Vec2{0, unit / 4}, {8 * unit, 2.5 * unit}), unit,
                shaded(figure.color, 0.3));
}

/// A pad on a base, which sinks and lights up while it is pressed.
void paintPlate(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    const double unit = std::min({box.width / 2, box.height, 16.0}) / 12;
    const double rise = (figure.item.active ? 5.5 : 10) * unit;
    painter.setPen(QPen(palette::ink, unit * 0.8));
    painter.setBrush(figure.item.active ? lit(figure.color, 0.5) : figure.color);
    painter.drawRoundedRect(QRectF(box.left + 3 * unit, box.bottom() - rise, box.width - 6 * unit, rise - unit),
                            1.5 * unit, 1.5 * unit);
    painter.setBrush(figure.item.active ? figure.color : palette::stillPlatform);
    painter.drawRect(QRectF(box.left + 0.4 * unit, box.bottom() - 3.4 * unit, box.width - 0.8 * unit, 3 * unit));
}

/// A stopwatch on a base. Its face shows the time that is left.
void paintTimer(QPainter& painter, const Figure& figure) {
    constexpr int fullTurn = 360 * 16;  // Qt's angles are in sixteenths of a degree, anticlockwise from the right
    const Rect& box = figure.item.box;
    const double unit = std::min(box.width, box.height) / 10;
    const Vec2 hub{box.centre().x, box.bottom() - 5.4 * unit};
    const QRectF face = toQt(rectAround(hub, Vec2{6.4, 6.4} * unit));
    fillRounded(painter, rectAround({hub.x, box.bottom() - unit}, Vec2{8, 2} * unit), unit / 2,
                shaded(figure.color, 0.3));
    painter.setPen(QPen(palette::ink, unit / 2));
    painter.setBrush(figure.color);
    painter.drawEllipse(toQt(hub), 4.3 * unit, 4.3 * unit);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::ink);
    painter.drawEllipse(face);
    painter.setBrush(palette::success);
    painter.drawPie(face, fullTurn / 4, fullTurn * figure.item.phase / FigureItem::phases);
    painter.setPen(roundPen(palette::text, unit * 0.7));
    painter.drawLine(toQt(hub), toQt(hub - Vec2{0, 2.5 * unit}));
}

void paintSwitch(QPainter& painter, const Figure& figure) {
    const FigureVariant variant = figure.item.variant;
    (variant == FigureVariant::timer   ? paintTimer
     : variant == FigureVariant::plate ? paintPlate
                                       : paintLever)(painter, figure);
}

}  // namespace

RoleFigure describeFigure(const Switch& /*role*/) {
    return {.paint = paintSwitch, .label = QObject::tr("Switch"), .key = Qt::Key_I, .size = {32, 16}};
}

}  // namespace ledge
