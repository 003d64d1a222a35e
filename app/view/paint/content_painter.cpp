#include "view/paint/content_painter.h"

#include "view/paint/figure.h"
#include "view/paint/figures/drawing.h"
#include "view/paint/picture_painter.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

void paintShape(QPainter& painter, const ShapeItem& shape) {
    if (!shape.polygon.empty())
        fillPolygon(painter, toQt(shape.polygon), toQt(shape.color));
    else if (shape.radius > 0)
        fillRounded(painter, shape.box, shape.radius, toQt(shape.color));
    else
        painter.fillRect(toQt(shape.box), toQt(shape.color));
}

}  // namespace

void paintLine(QPainter& painter, const LineItem& line) {
    QPen pen = line.form == LineForm::open
                   ? roundPen(toQt(line.color), line.width)
                   : QPen(toQt(line.color), line.width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    if (line.dash > 0) pen.setDashPattern({line.dash / line.width, 2});
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    const QPolygonF points = toQt(line.points);
    switch (line.form) {
        case LineForm::open:
            return painter.drawPolyline(points);
        case LineForm::closed:
            return painter.drawPolygon(points);
        case LineForm::pairs:
            return painter.drawLines(points);
    }
}

void paintContent(QPainter& painter, const SceneContent& content, const Rect& visible, double pixel) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto* shape = std::get_if<ShapeItem>(&content)) paintShape(painter, *shape);
    if (const auto* line = std::get_if<LineItem>(&content)) paintLine(painter, *line);
    if (const auto* figure = std::get_if<FigureItem>(&content)) paintFigure(painter, *figure, visible, pixel);
}

void paintContent(QPainter& painter, const SceneContent& content, const Rect& visible, double pixel,
                  ImageCache& images) {
    const auto* picture = std::get_if<PictureItem>(&content);
    picture ? paintPicture(painter, *picture, visible, images) : paintContent(painter, content, visible, pixel);
}

}  // namespace ledge
