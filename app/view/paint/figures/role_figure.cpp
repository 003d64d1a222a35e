#include "view/paint/figures/role_figure.h"

#include "frame/body_look.h"
#include "sim/compile_body.h"
#include "view/paint/content_painter.h"

namespace ledge {

RoleFigure describeFigure(const Marker& /*role*/) {
    return {.label = QObject::tr("Marker"), .key = Qt::Key_M, .size = {32, 32}};
}

RoleFigure describeFigure(const Instance& /*role*/) { return {.label = QObject::tr("Prefab"), .size = {32, 32}}; }

const RoleFigure& figureOf(ObjectType type) {
    static const std::vector<RoleFigure> figures = [] {
        std::vector<RoleFigure> all;
        for (const Role& each : allRoles())
            all.push_back(std::visit([](const auto& settings) { return describeFigure(settings); }, each));
        return all;
    }();
    return figures[static_cast<std::size_t>(type)];
}

void paintRoleIcon(QPainter& painter, const Role& role, const QRectF& area) {
    const Rect box = rectAround({}, figureOf(role).size);
    const double scale = std::min(area.width() / box.width, area.height() / box.height);
    const sim::Body body = sim::compileBody({"icon", box, role}, 0, box);
    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    const auto paint = [&](const SceneItem& item) { paintContent(painter, item.content, box, 1 / scale); };
    listSkin({.body = body,
              .visit = paint,
              .color = colorOfRole(role),
              .visible = box,
              .pixel = 1 / scale,
              .editing = true});
    painter.restore();
}

}  // namespace ledge
