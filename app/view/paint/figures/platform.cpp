#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"
#include "view/paint/figures/surface_marks.h"

namespace ledge {
namespace {

void paintHarmful(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    const double teeth = std::min(box.height * 0.32, 10.0);
    painter.fillRect(toQt(box).adjusted(0, teeth, 0, -teeth), shaded(figure.color, 0.3));
    paintTeeth(painter, figure, {box.left, box.top, box.width, teeth}, true, teeth * 1.5);
    paintTeeth(painter, figure, {box.left, box.bottom() - teeth, box.width, teeth}, false, teeth * 1.5);
}

void paintPlatform(QPainter& painter, const Figure& figure) {
    const FigureItem& item = figure.item;
    const Rect& box = item.box;
    if (item.marks.harmful) {
        paintHarmful(painter, figure);
    } else if (item.marks.oneWay) {
        paintOneWay(painter, figure);
    } else {
        const double rim = std::min({3.0, box.height / 4, box.width / 4});
        fillRounded(painter, box, rim, shaded(figure.color, 0.3));
        fillRounded(painter, {box.left, box.top, box.width, box.height - rim}, rim, figure.color);
        fillRounded(painter, {box.left, box.top, box.width, rim}, rim, lit(figure.color, 0.4));
    }
    if (item.marks.bounces && !item.marks.harmful) paintSpring(painter, figure);
    paintSurfaceMarks(painter, figure);
}

}  // namespace

RoleFigure describeFigure(const Platform& /*role*/) {
    return {.paint = paintPlatform, .label = QObject::tr("Platform"), .key = Qt::Key_T, .size = {96, 16}};
}

}  // namespace ledge
