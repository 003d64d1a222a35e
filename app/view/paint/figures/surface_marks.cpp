#include "view/paint/figures/surface_marks.h"

#include "sim/by_id.h"
#include "sim/while_paths.h"
#include "view/paint/figures/drawing.h"

namespace ledge {
namespace {

constexpr QColor iceColor{0xb8, 0xec, 0xff};
constexpr QColor treadColor{0xd9, 0x8a, 0x3d};

/// A point well inside the shape: the middle of its widest stretch at half its height.
Vec2 middleOf(const sim::Body& body) {
    Vec2 middle = body.box.centre();
    std::vector<double> crossings;
    for (std::size_t i = 0; i < body.polygon.size(); ++i) {
        const Vec2 from = body.polygon[i];
        const Vec2 to = body.polygon[(i + 1) % body.polygon.size()];
        if ((from.y < middle.y) != (to.y < middle.y))
            crossings.push_back(std::lerp(from.x, to.x, (middle.y - from.y) / (to.y - from.y)));
    }
    std::ranges::sort(crossings);
    double widest = 0;
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
        if (crossings[i] - crossings[i - 1] <= widest) continue;
        widest = crossings[i] - crossings[i - 1];
        middle.x = crossings[i] - widest / 2;
    }
    return middle;
}

/// The size of a keyhole or an arrow, in px.
double markSizeOf(const Rect& box) { return std::min({box.width, box.height, 32.0}); }

/// A glaze with glints if it is slippery, and a tread if it is not.
void paintGrip(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const bool isIce = figure.body.grip < 1;
    const QColor color = isIce ? iceColor : treadColor;
    const Rect band{box.left, box.top, box.width, std::min(box.height * 0.45, 7.0)};
    if (!figure.body.polygon.empty()) {
        const ShapeClip clip(painter, figure);
        paintPolygonTops(painter, figure, color, band.height);
        return paintPolygonTops(painter, figure, shaded(color, 0.45), band.height / 7);
    }
    painter.fillRect(toQt(band) & toQt(figure.visible), shaded(color, 0.45));
    painter.fillRect(toQt(band).adjusted(0, band.height / 7, 0, 0) & toQt(figure.visible), color);
    forEachPart(figure, band, band.height * (isIce ? 3.5 : 1), [&](const Rect& part) {
        const auto at = [&](double x, double y) {
            return QPointF(part.left + x * part.width, part.top + y * part.height);
        };
        if (isIce)
            fillPolygon(painter, QList{at(0.45, 0.15), at(0.7, 0.15), at(0.5, 1), at(0.25, 1)}, Qt::white);
        else
            painter.fillRect(QRectF(at(0.3, 0), at(0.7, 0.65)), shaded(color, 0.7));
    });
}

/// Bricks for a block that a head breaks, and cracks for one that a dash does.
void paintJoints(QPainter& painter, const Figure& figure, Breaks breaks) {
    const double size = markSizeOf(figure.body.box);
    QList<QLineF> lines;
    forEachCell(figure, figure.body.box, size, [&](const Rect& cell) {
        const auto join = [&](Vec2 from, Vec2 to) {
            lines.emplace_back(cell.left + from.x * cell.width, cell.top + from.y * cell.height,
                               cell.left + to.x * cell.width, cell.top + to.y * cell.height);
        };
        if (breaks == Breaks::head) {
            join({0, 0.5}, {1, 0.5});
            join({0, 1}, {1, 1});
            join({0.5, 0}, {0.5, 0.5});
            join({0, 0.5}, {0, 1});
        } else {
            join({0.5, 0}, {0.28, 0.3});
            join({0.28, 0.3}, {0.7, 0.62});
            join({0.7, 0.62}, {0.5, 1});
            join({0.28, 0.3}, {0.08, 0.42});
            join({0.7, 0.62}, {0.92, 0.52});
        }
    });
    const ShapeClip clip(painter, figure);
    fillShape(painter, figure,
              palette::faded(breaks == Breaks::head ? QColor(0xd0, 0x6a, 0x3c) : iceColor.darker(130), 0.5));
    painter.setPen(QPen(palette::faded(palette::ink, 0.8), size / 18, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

/// Points the way in which it must be hit.
void paintBlow(QPainter& painter, const Figure& figure, Breaks breaks) {
    const double reach = markSizeOf(figure.body.box) / 9;
    const Vec2 middle = middleOf(figure.body);
    if (breaks == Breaks::head) return paintChevron(painter, middle, {0, -reach}, palette::text);
    for (const double side : {-1, 1})
        paintChevron(painter, middle + Vec2{side * reach * 1.2, 0}, {reach * 0.8, 0}, palette::text);
}

/// Ties it to the pickups and switches of the counter that has that colour.
void paintCounterFrame(QPainter& painter, const Figure& figure, const QColor& color) {
    Figure framed = figure;
    framed.color = color;
    fillShape(painter, figure, palette::faded(color, 0.25));
    paintOutline(painter, framed, Qt::SolidLine);
}

/// Invalid for a counter that nothing in the level writes.
QColor colorOfCounter(const sim::World& world, sim::CounterId id) {
    const std::span counters = world.counters();
    if (const sim::CounterInfo* counter = sim::findById(counters, id)) return palette::ofCounter(counter->name);
    for (const auto& clock : world.settings().clocks)
        if (sim::counterIdOf(clock.first) == id) return palette::ofCounter(clock.first);
    return {};
}

void paintLock(QPainter& painter, const Figure& figure) {
    const sim::Body& body = figure.body;
    QColor color;
    forEachCounterWritten(*body.role,
                          [&](std::string_view, const std::string& name) { color = palette::ofCounter(name); });
    paintCounterFrame(painter, figure, color);

    const double unit = markSizeOf(body.box) / 16;
    const Vec2 middle = middleOf(body);
    fillRimmedEllipse(painter, rectAround(middle, Vec2{13.2, 13.2} * unit), color, palette::ink, unit * 0.8);
    const auto at = [&](double x, double y) { return toQt(middle + Vec2{x, y} * unit); };
    fillPolygon(painter, QList{at(0, -2.5), at(1.9, 4), at(-1.9, 4)}, palette::ink);
    painter.drawEllipse(at(0, -1.6), 2.2 * unit, 2.2 * unit);
}

}  // namespace

QColor colorOfCondition(const Figure& figure) {
    const sim::Body& body = figure.body;
    const std::vector<sim::CounterRange>* condition = body.when.get();
    if (!condition && body.runsWhile) condition = &body.runsWhile->condition;
    if (!condition || condition->empty() || !figure.frame || !body.details->look.color.empty()) return {};
    return colorOfCounter(figure.frame->world, condition->front().counter);
}

void paintSurfaceMarks(QPainter& painter, const Figure& figure) {
    const sim::Body& body = figure.body;
    if (const QColor color = colorOfCondition(figure); color.isValid() && !body.lock && !body.harmful)
        paintCounterFrame(painter, figure, color);
    if (body.breaks) paintJoints(painter, figure, *body.breaks);
    if (body.grip != 1) paintGrip(painter, figure);
    if (body.lock)
        paintLock(painter, figure);
    else if (body.breaks)
        paintBlow(painter, figure, *body.breaks);
}

}  // namespace ledge
