#include "view/paint/figures/surface_marks.h"

#include "view/paint/figures/drawing.h"

namespace ledge {
namespace {

constexpr QColor iceColor{0xb8, 0xec, 0xff};
constexpr QColor treadColor{0xd9, 0x8a, 0x3d};

/// A point well inside the shape: the middle of its widest stretch at half its height.
Vec2 middleOf(const FigureItem& item) {
    Vec2 middle = item.box.centre();
    std::vector<double> crossings;
    for (std::size_t i = 0; i < item.polygon.size(); ++i) {
        const Vec2 from = item.polygon[i];
        const Vec2 to = item.polygon[(i + 1) % item.polygon.size()];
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
    const Rect& box = figure.item.box;
    const bool isIce = figure.item.marks.grip == SurfaceGrip::ice;
    const QColor color = isIce ? iceColor : treadColor;
    const Rect band{box.left, box.top, box.width, std::min(box.height * 0.45, 7.0)};
    if (!figure.item.polygon.empty()) {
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
    const double size = markSizeOf(figure.item.box);
    QList<QLineF> lines;
    forEachCell(figure, figure.item.box, size, [&](const Rect& cell) {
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
    const double reach = markSizeOf(figure.item.box) / 9;
    const Vec2 middle = middleOf(figure.item);
    if (breaks == Breaks::head) return paintChevron(painter, middle, {0, -reach}, palette::text);
    for (const double side : {-1, 1})
        paintChevron(painter, middle + Vec2{side * reach * 1.2, 0}, {reach * 0.8, 0}, palette::text);
}

/// Ties it to the pickups and switches of the counter that has that colour.
void paintCounterFrame(QPainter& painter, const Figure& figure, const QColor& color) {
    Figure framed = figure;
    framed.color = color;
    fillShape(painter, figure, palette::faded(color, 0.25));
    paintOutline(painter, framed);
}

void paintLock(QPainter& painter, const Figure& figure, const QColor& color) {
    paintCounterFrame(painter, figure, color);

    const double unit = markSizeOf(figure.item.box) / 16;
    const Vec2 middle = middleOf(figure.item);
    fillRimmedEllipse(painter, rectAround(middle, Vec2{13.2, 13.2} * unit), color, palette::ink, unit * 0.8);
    const auto at = [&](double x, double y) { return toQt(middle + Vec2{x, y} * unit); };
    fillPolygon(painter, QList{at(0, -2.5), at(1.9, 4), at(-1.9, 4)}, palette::ink);
    painter.drawEllipse(at(0, -1.6), 2.2 * unit, 2.2 * unit);
}

}  // namespace

void paintSurfaceMarks(QPainter& painter, const Figure& figure) {
    const SurfaceMarks& marks = figure.item.marks;
    if (marks.condition) paintCounterFrame(painter, figure, toQt(*marks.condition));
    if (marks.breaks) paintJoints(painter, figure, *marks.breaks);
    if (marks.grip != SurfaceGrip::normal) paintGrip(painter, figure);
    if (marks.lock)
        paintLock(painter, figure, toQt(*marks.lock));
    else if (marks.breaks)
        paintBlow(painter, figure, *marks.breaks);
}

}  // namespace ledge
