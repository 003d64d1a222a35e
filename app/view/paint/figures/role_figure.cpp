#include "view/paint/figures/role_figure.h"

#include "sim/compile_body.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {

const RoleFigure& figureOf(const Role& role) {
    static const std::vector<RoleFigure> figures = [] {
        std::vector<RoleFigure> all;
        for (const Role& each : allRoles())
            all.push_back(std::visit([](const auto& settings) { return describeFigure(settings); }, each));
        return all;
    }();
    return figures[role.index()];
}

void paintRoleIcon(QPainter& painter, const Role& role, const QRectF& area) {
    const RoleFigure& figure = figureOf(role);
    const Rect box = rectAround({}, figure.size);
    const double scale = std::min(area.width() / box.width, area.height() / box.height);
    const sim::Body body = sim::compileBody({"icon", box, role}, 0, box);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    figure.paint(painter,
                 {.body = body, .color = palette::ofRole(role), .visible = box, .pixel = 1 / scale, .editing = true});
    painter.restore();
}

}  // namespace ledge
