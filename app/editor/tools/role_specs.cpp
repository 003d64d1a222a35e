#include "editor/tools/role_specs.h"

#include "view/paint/figures/role_figure.h"

namespace ledge::tool_specs {
namespace {

class RoleText {
    Q_DECLARE_TR_FUNCTIONS(RoleTools)
};

/// `size` is that of the shape that a click makes.
Shape shapeOf(const Stroke& stroke, const RoleInfo& info, Vec2 size) {
    if (info.shapes == Shapes::topBox) return stroke.deck(size);
    if (info.shapes == Shapes::rectOrPoint && !stroke.to) return stroke.from;

    const Rect cells{stroke.from.x, stroke.from.y, 2 * stroke.gridSize, 2 * stroke.gridSize};
    const Rect standing{stroke.from.x - size.x / 2, stroke.from.y - size.y, size.x, size.y};
    const Rect box = stroke.to ? stroke.box() : info.can.isGround ? cells : standing;
    return info.shapes == Shapes::centredBox ? Shape(CentredBox{box.centre(), box.size()}) : Shape(box);
}

QString hintFor(const RoleInfo& info) {
    if (info.shapes == Shapes::topBox) return RoleText::tr("Click to place it, or drag to set its width");
    if (info.can.isGround) return RoleText::tr("Drag its box · Shift makes a square");
    if (info.can.isLoose) return RoleText::tr("Click to place it, or drag its size");
    return RoleText::tr("%1 · On a platform, it rides along")
        .arg(info.shapes == Shapes::rectOrPoint ? RoleText::tr("Click for a point, or drag for a zone")
                                                : RoleText::tr("Click or drag its box"));
}

}  // namespace

PlaceToolSpec forRole(const Role& role) {
    const RoleInfo& info = infoOf(role);
    const RoleFigure& figure = figureOf(role);
    const bool isDeck = info.shapes == Shapes::topBox;
    return {.stem = figure.label.toLower().replace(' ', '-').toStdString(),
            .text = RoleText::tr("Add %1").arg(figure.label),
            .hint = hintFor(info),
            .make =
                [role, size = figure.size](const Stroke& stroke) {
                    return Object{{}, shapeOf(stroke, infoOf(role), size), role};
                },
            .stands = !isDeck && !info.can.isGround && info.shapes != Shapes::rectOrPoint,
            .deck = isDeck ? figure.size : Vec2{}};
}

LineToolSpec polygon() {
    const auto make = [](const Line& line) {
        Polygon corners;
        for (const PathNode& node : line.nodes) corners.push_back(node.at);
        return Object{{}, std::move(corners), Solid{}};
    };
    return {.stem = "slope",
            .text = RoleText::tr("Draw Polygon"),
            .startHint = RoleText::tr("Click the first corner"),
            .nextHint = RoleText::tr("Click the next corner"),
            .make = make,
            .fewestPoints = 3,
            .closes = true};
}

}  // namespace ledge::tool_specs
