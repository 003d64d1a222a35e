#include "view/paint/figure.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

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
    QPolygonF outline = toQt(body.polygon);
    if (body.box.size() == Vec2{}) {
        const Vec2 at = body.box.centre();
        outline = toQt(Polygon{at + Vec2{0, -6}, at + Vec2{6, 0}, at + Vec2{0, 6}, at + Vec2{-6, 0}});
    } else if (body.polygon.empty()) {
        outline = toQt(grown(body.box, -width / 2)) & toQt(grown(figure.visible, 3 * width));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(palette::faded(palette::ink, 0.75 * figure.color.alphaF()), width + 2 * figure.pixel,
                        Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawPolygon(outline);
    painter.setPen(QPen(figure.color, width, style, Qt::FlatCap, Qt::MiterJoin));
    painter.drawPolygon(outline);
}

void paintSkin(QPainter& painter, const Figure& figure) {
    if (!figure.body.details->look.filled) return paintOutline(painter, figure, Qt::SolidLine);
    figureOf(*figure.body.role).paint(painter, figure);
}

void paintCues(QPainter& painter, const Figure& figure) {
    constexpr double flashesPerSecond = 3;
    if (figure.body.belt != 0) paintBelt(painter, figure);
    if (figure.active && figure.body.isSurface()) {
        const double flash = std::abs(std::sin(figure.seconds * flashesPerSecond * std::numbers::pi));
        fillRounded(painter, figure.body.box, 2, palette::faded(Qt::white, 0.45 * flash));
    }
}

}  // namespace ledge
