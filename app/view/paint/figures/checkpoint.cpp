#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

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

bool isRespawnPoint(const Frame& frame, const sim::Body& body) { return frame.after.checkpoint == body.id; }

}  // namespace

RoleFigure describeFigure(const Checkpoint& /*role*/) {
    return {.color = {0x6c, 0xd4, 0xf0},
            .paint = paintCheckpoint,
            .label = QObject::tr("Checkpoint"),
            .key = Qt::Key_K,
            .size = {32, 64},
            .isActive = isRespawnPoint};
}

}  // namespace ledge
