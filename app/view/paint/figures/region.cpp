#include "geometry/rotation.h"
#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

constexpr QColor waterColor{0x35, 0x8f, 0xe8};
constexpr QColor windColor{0x4c, 0xa8, 0xb8};  // between a dark sky and a pale one

const Region& regionOf(const Role& role) { return std::get<Region>(role); }

bool isWindy(const Role& role) { return regionOf(role).wind != Vec2{}; }

QColor colorOfRegion(const Role& role) {
    return regionOf(role).swim ? waterColor : isWindy(role) ? windColor : QColor();
}

/// A band that sags from one crest to the next. Its thickness is a share of the area's height.
QPolygonF waveIn(const Rect& area, double thickness) {
    constexpr int pieces = 6;
    QPolygonF band(2 * pieces + 2);
    for (int i = 0; i <= pieces; ++i) {
        const double share = static_cast<double>(i) / pieces;
        const double x = area.left + share * area.width;
        const double sag = 0.375 + 2 * share * (1 - share);
        band[i] = {x, area.top + (sag - thickness / 2) * area.height};
        band[2 * pieces + 1 - i] = {x, area.top + (sag + thickness / 2) * area.height};
    }
    return band;
}

void paintWater(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const double swell = std::min(box.height / 4, 4.0);
    fillShape(painter, figure, palette::faded(figure.color, 0.38));
    if (!figure.body.polygon.empty()) return paintPolygonTops(painter, figure, lit(figure.color, 0.4), swell / 2);
    // Each wave is filled by itself, as Qt takes time quadratic in the length of a smoothed line.
    const QColor foam = lit(figure.color, 0.7);
    forEachPart(figure, {box.left, box.top, box.width, swell}, 4 * swell, [&](const Rect& part) {
        fillPolygon(painter, waveIn(part, 0.75), figure.color);
        fillPolygon(painter, waveIn(part, 0.3), foam);
    });
}

/// A scatter within a cell of a grid, from 0 to 1 each way, that is the same whenever that cell is drawn.
Vec2 scatterOf(std::int64_t column, std::int64_t row) {
    const auto share = [&](double byColumn, double byRow) {
        const double turns = static_cast<double>(column) * byColumn + static_cast<double>(row) * byRow;
        return turns - std::floor(turns);
    };
    return {share(0.29, 0.618), share(0.382, 0.17)};
}

/// Arrows that drift with the wind. A stronger wind has longer ones.
void paintWind(QPainter& painter, const Figure& figure, Vec2 levelWind, const QColor& color) {
    constexpr double fastestShown = 600;  // px/s; anything faster would only flicker
    constexpr double closest = 28;        // device px between arrows
    const Rect& box = figure.body.box;
    const Vec2 wind = Rotation::ofDegrees(figure.angle).undo(levelWind);
    const double speed = std::min(length(wind), fastestShown);
    const Vec2 way = wind / length(wind);
    double pitch = std::clamp(std::min(box.width, box.height) / 2, 16.0, 64.0);
    while (pitch < closest * figure.pixel) pitch *= 2;
    const Vec2 shaft = way * pitch * (0.3 + 0.5 * speed / fastestShown);
    const Vec2 barb = way * pitch * -0.1;
    const Vec2 across{-barb.y, barb.x};
    const Vec2 drift = way * speed * figure.seconds;

    const Rect area = translated(grown(toRect(toQt(box) & toQt(figure.visible)), pitch), -drift);
    const auto cellAt = [&](double at) { return std::llround(std::floor(at / pitch)); };
    QList<QLineF> lines;
    for (auto row = cellAt(area.top); row <= cellAt(area.bottom()); ++row) {
        for (auto column = cellAt(area.left); column <= cellAt(area.right()); ++column) {
            const Vec2 cell{static_cast<double>(column), static_cast<double>(row)};
            const Vec2 tip = drift + (cell + scatterOf(column, row) * 0.7) * pitch;
            for (const Vec2 back : {-shaft, barb + across, barb - across})
                lines.emplace_back(toQt(tip), toQt(tip + back));
        }
    }
    const ShapeClip clip(painter, figure);
    painter.setPen(QPen(color, std::max(pitch / 32, figure.pixel), Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

bool coversLevel(const Figure& figure) {
    if (!figure.frame) return false;
    const Rect& bounds = figure.frame->world.settings().bounds;
    return contains(figure.body.box, bounds.topLeft()) && contains(figure.body.box, bounds.topLeft() + bounds.size());
}

/// The opacity of the fill of a region that is not water.
double tintOf(const Figure& figure) {
    if (!figure.frame) return 0.35;  // an icon has nothing else to show
    if (!figure.body.details->look.color.empty()) return 0.2;
    return isWindy(*figure.body.role) && !coversLevel(figure) ? 0.1 : 0;
}

/// One that only changes settings has no more than a faint edge, and in play a power-up has not even that.
void paintRegion(QPainter& painter, const Figure& figure) {
    const Region& region = regionOf(*figure.body.role);
    if (region.swim)
        paintWater(painter, figure);
    else if (const double tint = tintOf(figure); tint > 0)
        fillShape(painter, figure, palette::faded(figure.color, tint));
    if (region.wind != Vec2{})
        paintWind(painter, figure, region.wind, region.swim ? lit(figure.color, 0.6) : figure.color);

    const bool isPlain = !region.swim && region.wind == Vec2{};
    if (figure.editing ? region.swim : !isPlain || coversLevel(figure)) return;
    Figure faint = figure;
    faint.color = palette::faded(figure.color, figure.editing ? 0.8 : 0.4);
    paintOutline(painter, faint, Qt::SolidLine);
}

}  // namespace

RoleFigure describeFigure(const Region& /*role*/) {
    return {.color = {0x8f, 0xe0, 0xc4},
            .paint = paintRegion,
            .label = QObject::tr("Region"),
            .key = Qt::Key_Q,
            .size = {128, 96},
            .colorOf = colorOfRegion,
            .isAnimated = isWindy,
            .isClear = true};
}

}  // namespace ledge
