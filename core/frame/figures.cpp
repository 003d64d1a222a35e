#include "frame/figures.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "frame/body_look.h"
#include "geometry/hasher.h"

namespace ledge {
namespace {

constexpr double phaseRadians = 2 * std::numbers::pi / FigureItem::phases;

void addColor(Hasher& hasher, std::optional<Color> color) {
    hasher.add(color.has_value());
    if (color) hasher.add(color->red, color->green, color->blue, color->alpha);
}

}  // namespace

int phaseAt(double radians) {
    const double steps = std::round(radians / phaseRadians);
    return static_cast<int>(steps - std::floor(steps / FigureItem::phases) * FigureItem::phases);
}

double radiansOfPhase(int phase) { return phase * phaseRadians; }

std::uint64_t keyOf(const FigureItem& figure) {
    constexpr double widestRungPitch = 16;  // px; every other pitch divides it
    const SurfaceMarks& marks = figure.marks;
    Hasher hasher;
    hasher.add(figure.type, figure.variant, figure.hero.has_value(), figure.hero.value_or(HeroState::idle),
               figure.box.size(), figure.active, figure.facing, figure.phase, marks.oneWay, marks.harmful,
               marks.bounces, marks.grip, marks.breaks.has_value(), marks.breaks.value_or(Breaks::head));
    for (const std::optional<Color> color : {std::optional(figure.color), marks.lock, marks.condition})
        addColor(hasher, color);
    for (const Vec2 point : figure.polygon) hasher.add(point - figure.box.topLeft());
    // A ladder's rungs are at fixed heights of the level.
    if (figure.type == ObjectType::ladder) hasher.add(std::fmod(figure.box.top, widestRungPitch));
    return hasher.result();
}

Rect reachOf(const FigureItem& figure) {
    const Rect& box = figure.box;
    if (figure.hero) {
        const double scarf = box.width * (figure.hero == HeroState::dashing ? 1.3 : 0.7);
        return rectAround(box.centre(), {box.width + 2 * scarf, box.height * 1.125});
    }
    constexpr double polygonMargin = 8;  // px, for the pointed corners of an edge
    return grown(box, figure.polygon.empty() ? std::ceil(std::min(box.width, box.height) / 32) : polygonMargin);
}

void forEachFigureOf(const sim::World& world, const sim::Body& body, FunctionRef<void(const FigureItem&)> visit) {
    // A pickup that play hides still stands for its counter.
    if (body.hasParts || (isHiddenInPlay(body) && !body.can.canBeGone)) return;
    const RoleLook& look = lookOf(*body.role);
    const int lastPhase = look.lastPhaseOf ? look.lastPhaseOf(body) : 0;
    const auto visitEachMoment = [&](const SceneItem& item) {
        if (!std::holds_alternative<FigureItem>(item.content)) return;
        FigureItem figure = std::get<FigureItem>(item.content);
        for (int phase = 0; phase <= lastPhase; ++phase) {
            if (lastPhase > 0) figure.phase = phase;
            for (const int facing : {1, -1}) {
                figure.facing = facing;
                if (facing > 0 || look.facesItsWay) visit(figure);
            }
        }
    };
    ShownBody shown{.body = body, .visit = visitEachMoment, .color = colorOfBody(body), .visible = {}, .world = &world};
    listSkin(shown);
    shown.active = true;
    if (look.isActive) listSkin(shown);
}

}  // namespace ledge
