#include "editor/playtesting/heat_map.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "editor/canvas/gizmos.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double heatRadiusInHeroes = 1.6;
constexpr double leastHeatRadius = 22;     // screen px
constexpr double heatCellsInRadius = 12;   // the picture is stretched smoothly from so few
constexpr double leastHottestShare = 0.1;  // of the runs, so that a lone death is never the hottest colour

/// The share of a death that counts at that distance from it, in radii: the quartic kernel.
double heatKernel(double radii) { return radii < 1 ? std::pow(1 - radii * radii, 2) : 0; }

/// The rim is dark and the middle is light, so that one of them shows against any art.
QRgb heatColor(double heat) {
    static constexpr std::array ramp{QColor(110, 20, 190, 0), QColor(150, 40, 200, 150), QColor(215, 40, 70, 170),
                                     QColor(250, 130, 30, 190), QColor(255, 235, 120, 210)};
    const double place = std::clamp(heat, 0.0, 0.999) * (ramp.size() - 1);
    const QColor& from = ramp[static_cast<std::size_t>(place)];
    const QColor& to = ramp[static_cast<std::size_t>(place) + 1];
    const auto blend = [share = place - std::floor(place)](int a, int b) { return qRound(a + (b - a) * share); };
    return qPremultiply(qRgba(blend(from.red(), to.red()), blend(from.green(), to.green()),
                              blend(from.blue(), to.blue()), blend(from.alpha(), to.alpha())));
}

double deathsNear(const std::vector<DeathGroup>& spots, Vec2 point, double radius) {
    double deaths = 0;
    for (const DeathGroup& spot : spots) deaths += spot.count * heatKernel(distance(spot.centre, point) / radius);
    return deaths;
}

/// The cells of that size that the area touches.
QRect heatCellsOf(const Rect& area, double cell) {
    return QRectF(area.left / cell, area.top / cell, area.width / cell, area.height / cell).toAlignedRect();
}

}  // namespace

HeatMap::HeatMap(std::function<void()> requestRepaint)
    : layer_(
          [this](QPainter& painter, const CanvasView& part, bool /*whole*/) {
              paintHeat(painter, part);
              paintCounts(painter, part);
          },
          QImage::Format_ARGB32_Premultiplied, std::move(requestRepaint)) {}

void HeatMap::show(const Playtest* playtest, const LevelSettings& settings) {
    std::vector<DeathGroup> spots;
    if (playtest) {
        runs_ = playtest->runs;
        heroHeight_ = settings.hero.size.y;
        // A fall ends under the level, where nobody looks.
        for (const DeathSpot& spot : playtest->deaths)
            spots.push_back({{spot.feet.x, std::min(spot.feet.y - heroHeight_ / 2, settings.bounds.bottom())},
                             static_cast<int>(spot.count)});
    }
    if (std::exchange(spots_, spots) != spots) layer_.damageAll();
}

void HeatMap::paint(QPainter& painter, const CanvasView& view) {
    if (!spots_.empty()) layer_.paint(painter, view);
}

void HeatMap::paintHeat(QPainter& painter, const CanvasView& part) const {
    const double radius = radiusAt(part.zoom);
    const double cell = radius / heatCellsInRadius;
    const QRect inSight = heatCellsOf(grown(part.visible, cell), cell);
    const auto cellsRound = [&](const DeathGroup& spot) {
        return heatCellsOf(grown(rectBetween(spot.centre, spot.centre), radius + cell), cell) & inSight;
    };
    QRect cells;
    double hottest = leastHottestShare * static_cast<double>(runs_);
    for (const DeathGroup& spot : spots_) {
        cells |= cellsRound(spot);
        hottest = std::max(hottest, deathsNear(spots_, spot.centre, radius));
    }
    if (cells.isEmpty()) return;

    std::vector<float> deaths(static_cast<std::size_t>(cells.width()) * cells.height());
    QImage picture(cells.size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    for (const DeathGroup& spot : spots_) {
        const QRect round = cellsRound(spot);
        for (int y = round.top(); y <= round.bottom(); ++y) {
            for (int x = round.left(); x <= round.right(); ++x) {
                const QPoint pixel = QPoint(x, y) - cells.topLeft();
                const double away = distance(Vec2{x + 0.5, y + 0.5} * cell, spot.centre);
                float& here = deaths[static_cast<std::size_t>(pixel.y()) * cells.width() + pixel.x()];
                here += static_cast<float>(spot.count * heatKernel(away / radius));
                picture.setPixel(pixel, heatColor(std::sqrt(here / hottest)));
            }
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(QPointF(cells.topLeft()) * cell, QSizeF(cells.size()) * cell), picture);
}

void HeatMap::paintCounts(QPainter& painter, const CanvasView& part) const {
    constexpr double countSpacing = 72;  // screen px
    const double radius = radiusAt(part.zoom);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const DeathGroup& group : regroupDeaths(spots_, std::max(radius, countSpacing / part.zoom))) {
        if (!contains(grown(part.visible, radius + countSpacing / part.zoom), group.centre)) continue;
        const QString text = group.count == 1 ? QObject::tr("1 death") : QObject::tr("%1 deaths").arg(group.count);
        gizmo::labelBeside(painter, group.centre, {0, 1}, radius * part.zoom / 3, text, palette::text);
    }
}

double HeatMap::radiusAt(double zoom) const {
    return std::max(heatRadiusInHeroes * heroHeight_, leastHeatRadius / zoom);
}

}  // namespace ledge
