#include <QLinearGradient>
#include <QPainterPath>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "geometry/function_ref.h"
#include "view/paint/figure.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QColor lit(const QColor& color, double share) { return palette::mixed(color, {255, 255, 255, color.alpha()}, share); }
QColor shaded(const QColor& color, double share) { return palette::mixed(color, {12, 14, 24, color.alpha()}, share); }

QPen roundPen(const QColor& color, double width) { return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin}; }

void fillPolygon(QPainter& painter, const QPolygonF& polygon, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawPolygon(polygon);
}

void fillRounded(QPainter& painter, const Rect& rect, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(toQt(rect), radius, radius);
}

/// Cuts a strip into equal parts of about that width, and visits those in sight. Parts too fine to see are left out.
void forEachPart(const Figure& figure, const Rect& strip, double width, FunctionRef<void(const Rect&)> visit) {
    const double count = std::max(1.0, std::round(strip.width / width));
    const double step = strip.width / count;
    if (step < 3 * figure.pixel || !overlaps(strip, figure.visible)) return;
    const auto partAt = [&](double x) {
        return static_cast<std::int64_t>(std::clamp((x - strip.left) / step, 0.0, count - 1));
    };
    for (auto part = partAt(figure.visible.left); part <= partAt(figure.visible.right()); ++part)
        visit({strip.left + static_cast<double>(part) * step, strip.top, step, strip.height});
}

/// Teeth that stand on one long side of the strip and reach the other.
void paintTeeth(QPainter& painter, const Figure& figure, const Rect& strip, bool upward, double width) {
    const double root = upward ? strip.bottom() : strip.top;
    const double tip = upward ? strip.top : strip.bottom();
    forEachPart(figure, strip, width, [&](const Rect& part) {
        const double middle = part.centre().x;
        fillPolygon(painter, QList<QPointF>{{part.left, root}, {middle, tip}, {part.right(), root}}, figure.color);
        fillPolygon(painter, QList<QPointF>{{part.left, root}, {middle, tip}, {middle, root}}, lit(figure.color, 0.3));
    });
}

/// A bright pad on coils.
void paintSpring(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const Rect strip{box.left, box.top, box.width, std::min(box.height, 16.0)};
    const double pad = strip.height * 0.3;
    painter.fillRect(toQt(strip), shaded(figure.color, 0.65));
    painter.setPen(roundPen(lit(figure.color, 0.6), strip.height / 10));
    forEachPart(figure, strip, strip.height * 1.4, [&](const Rect& part) {
        QPolygonF coil;
        for (int turn = 0; turn <= 4; ++turn)
            coil.append({part.centre().x + part.width * (turn % 2 == 0 ? -0.22 : 0.22),
                         part.top + pad + (part.height * 0.92 - pad) * turn / 4});
        painter.drawPolyline(coil);
    });
    fillRounded(painter, {box.left, box.top, box.width, pad}, pad / 3, palette::warning);
}

/// A thin deck on brackets: it looks as if it could be jumped through.
void paintOneWay(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const double deck = std::min(box.height * 0.45, 8.0);
    const Rect below{box.left, box.top + deck, box.width, std::min(box.height - deck, 12.0)};
    fillRounded(painter, box, deck / 2, palette::faded(figure.color, 0.2));
    forEachPart(figure, below, below.height * 2, [&](const Rect& part) {
        painter.setPen(roundPen(shaded(figure.color, 0.2), deck / 4));
        const double inset = deck / 6;
        painter.drawPolyline(QList<QPointF>{
            {part.left + inset, part.top}, {part.centre().x, part.bottom() - inset}, {part.right() - inset, part.top}});
    });
    fillRounded(painter, {box.left, box.top, box.width, deck}, deck / 3, lit(figure.color, 0.12));
}

/// A bright line just inside each edge that faces up.
void paintPolygonTops(QPainter& painter, const Figure& figure, const QColor& color, double depth) {
    const Polygon& polygon = figure.body.polygon;
    const double winding = signedArea(polygon);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 from = polygon[i];
        const Vec2 to = polygon[(i + 1) % polygon.size()];
        if ((to.x - from.x) * winding <= 0 || !touches(rectBetween(from, to), figure.visible)) continue;
        fillPolygon(painter, toQt(Polygon{from, to, to + Vec2{0, depth}, from + Vec2{0, depth}}), color);
    }
}

void paintSolid(QPainter& painter, const Figure& figure) {
    const sim::Body& body = figure.body;
    const double rim = std::min(3.0, body.box.height / 4);
    if (!body.polygon.empty()) {
        fillShape(painter, figure, palette::faded(figure.color, body.oneWay ? 0.35 : 1));
        paintPolygonTops(painter, figure, body.bounce > 0 ? palette::warning : lit(figure.color, 0.3), rim);
    } else if (body.oneWay) {
        paintOneWay(painter, {body, lit(figure.color, 0.2), figure.visible, figure.pixel});
    } else {
        fillShape(painter, figure, figure.color);
        painter.fillRect(QRectF(body.box.left, body.box.top, body.box.width, rim), lit(figure.color, 0.3));
    }
    if (body.bounce > 0 && body.polygon.empty()) paintSpring(painter, figure);
}

void paintHarmful(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const double teeth = std::min(box.height * 0.32, 10.0);
    painter.fillRect(toQt(box).adjusted(0, teeth, 0, -teeth), shaded(figure.color, 0.3));
    paintTeeth(painter, figure, {box.left, box.top, box.width, teeth}, true, teeth * 1.5);
    paintTeeth(painter, figure, {box.left, box.bottom() - teeth, box.width, teeth}, false, teeth * 1.5);
}

void paintPlatform(QPainter& painter, const Figure& figure) {
    const sim::Body& body = figure.body;
    const Rect& box = body.box;
    if (body.harmful) return paintHarmful(painter, figure);
    if (body.oneWay) {
        paintOneWay(painter, figure);
    } else {
        const double rim = std::min({3.0, box.height / 4, box.width / 4});
        fillRounded(painter, box, rim, shaded(figure.color, 0.3));
        fillRounded(painter, {box.left, box.top, box.width, box.height - rim}, rim, figure.color);
        fillRounded(painter, {box.left, box.top, box.width, rim}, rim, lit(figure.color, 0.4));
    }
    if (body.bounce > 0) paintSpring(painter, figure);
}

void paintHazard(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    if (!figure.body.polygon.empty()) {
        fillShape(painter, figure, shaded(figure.color, 0.3));
        return paintOutline(painter, figure, Qt::SolidLine);
    }
    const double teeth = std::min(box.height * 0.85, 16.0);
    painter.fillRect(toQt(box).adjusted(0, teeth, 0, 0), shaded(figure.color, 0.3));
    paintTeeth(painter, figure, {box.left, box.top, box.width, teeth}, true, teeth * 0.9);
}

/// A doorway full of light.
void paintGoal(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const double edge = std::min(box.width, box.height) / 10;
    const QRectF inner = toQt(grown(box, -edge / 2));
    const double arch = std::min(inner.width(), inner.height()) / 2;
    QPainterPath door({inner.left(), box.bottom()});
    door.arcTo(inner.left(), inner.top(), 2 * arch, 2 * arch, 180, -90);
    door.arcTo(inner.right() - 2 * arch, inner.top(), 2 * arch, 2 * arch, 90, -90);
    door.lineTo(inner.right(), box.bottom());
    QLinearGradient light(inner.topLeft(), inner.bottomLeft());
    light.setStops({{0, palette::faded(figure.color, 0.25)}, {1, lit(figure.color, 0.7)}});
    painter.setPen(QPen(figure.color, edge, Qt::SolidLine, Qt::FlatCap));
    painter.setBrush(light);
    painter.drawPath(door);
}

/// A flag, which is raised once it is the respawn point.
void paintCheckpoint(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const double height = std::min(box.height, box.width * 2);
    const double unit = height / 20;
    const Vec2 top{box.centre().x - 3 * unit, box.bottom() - height};
    const double hoist = top.y + (figure.active ? 1.5 : 9) * unit;
    fillPolygon(painter, toQt(Polygon{{top.x, hoist}, {top.x + 8 * unit, hoist + 3 * unit}, {top.x, hoist + 6 * unit}}),
                figure.active ? figure.color : shaded(figure.color, 0.4));
    fillRounded(painter, {top.x - unit / 2, top.y, unit, height}, unit / 2, lit(figure.color, 0.7));
    fillRounded(painter, {top.x - 2 * unit, box.bottom() - unit, 4 * unit, unit}, unit / 2, lit(figure.color, 0.7));
}

/// A lever, which leans the other way while it is on.
void paintSwitch(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const double unit = std::min(box.width, box.height) / 10;
    const Vec2 hinge{box.centre().x, box.bottom() - unit};
    const Vec2 knob = hinge + Vec2{figure.active ? 3.2 : -3.2, -6.5} * unit;
    painter.setPen(roundPen(palette::text, unit));
    painter.drawLine(toQt(hinge), toQt(knob));
    fillRounded(painter, rectAround(knob, {3.4 * unit, 3.4 * unit}), 2 * unit,
                figure.active ? palette::success : figure.color);
    fillRounded(painter, rectAround(hinge - Vec2{0, unit / 4}, {8 * unit, 2.5 * unit}), unit,
                shaded(figure.color, 0.3));
}

/// A crate, whose brace shows how it has turned.
void paintProp(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const double plank = std::min(box.width, box.height) / 8;
    const QRectF inner = toQt(grown(box, -plank));
    fillRounded(painter, box, plank / 3, figure.color);
    painter.fillRect(inner, shaded(figure.color, 0.35));
    painter.setPen(roundPen(figure.color, plank));
    painter.drawLine(inner.bottomLeft(), inner.topRight());
}

void paintBelt(QPainter& painter, const Figure& figure) {
    const sim::Body& body = figure.body;
    const Rect band{body.box.left, body.box.top, body.box.width, std::min(body.box.height * 0.6, 10.0)};
    const double pitch = band.height * 1.8;
    const double shift = std::fmod(body.belt * figure.seconds, pitch);
    const double reach = std::copysign(band.height * 0.2, body.belt);
    const Rect run{band.left - pitch + shift, band.top, pitch * (std::ceil(band.width / pitch) + 2), band.height};
    fillRounded(painter, band, band.height / 3, shaded(figure.color, 0.78));
    forEachPart(figure, run, pitch, [&](const Rect& part) {
        const Vec2 at = part.centre();
        const double room = std::min(at.x - band.left, band.right() - at.x) / band.height;
        if (room < 0.3) return;
        painter.setPen(roundPen(palette::faded(palette::warning, std::min(1.0, room - 0.3)), band.height / 6));
        painter.drawPolyline(toQt(
            Polygon{at + Vec2{-reach, -band.height / 4}, at + Vec2{reach, 0}, at + Vec2{-reach, band.height / 4}}));
    });
}

}  // namespace

void fillShape(QPainter& painter, const Figure& figure, const QBrush& brush) {
    if (figure.body.polygon.empty())
        painter.fillRect(toQt(figure.body.box) & toQt(figure.visible), brush);
    else
        fillPolygon(painter, toQt(figure.body.polygon), brush);
}

void paintOutline(QPainter& painter, const Figure& figure, Qt::PenStyle style) {
    const sim::Body& body = figure.body;
    const double width = figure.pixel * std::clamp(std::round(1.5 / figure.pixel), 1.0, 3.0);
    painter.setPen(QPen(figure.color, width, style, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    if (body.box.size() == Vec2{}) {
        const Vec2 at = body.box.centre();
        painter.drawPolygon(toQt(Polygon{at + Vec2{0, -6}, at + Vec2{6, 0}, at + Vec2{0, 6}, at + Vec2{-6, 0}}));
    } else if (body.polygon.empty()) {
        painter.drawRect(toQt(grown(body.box, -width / 2)) & toQt(grown(figure.visible, 2 * width)));
    } else {
        painter.drawPolygon(toQt(body.polygon));
    }
}

void paintSkin(QPainter& painter, const Figure& figure) {
    if (!figure.body.details->look.filled) return paintOutline(painter, figure, Qt::SolidLine);
    switch (figure.body.type) {
        case ObjectType::solid:
            return paintSolid(painter, figure);
        case ObjectType::hazard:
            return paintHazard(painter, figure);
        case ObjectType::goal:
            return paintGoal(painter, figure);
        case ObjectType::checkpoint:
            return paintCheckpoint(painter, figure);
        case ObjectType::marker:
            fillShape(painter, figure, palette::faded(figure.color, 0.6));
            return paintOutline(painter, figure, Qt::SolidLine);
        case ObjectType::switchZone:
            return paintSwitch(painter, figure);
        case ObjectType::prop:
            return paintProp(painter, figure);
        case ObjectType::platform:
            return paintPlatform(painter, figure);
    }
}

void paintCues(QPainter& painter, const Figure& figure) {
    constexpr double flashesPerSecond = 3;
    if (figure.body.belt != 0) paintBelt(painter, figure);
    if (figure.active && figure.body.type == ObjectType::platform) {
        const double flash = std::abs(std::sin(figure.seconds * flashesPerSecond * std::numbers::pi));
        fillRounded(painter, figure.body.box, 2, palette::faded(Qt::white, 0.45 * flash));
    }
}

}  // namespace ledge
