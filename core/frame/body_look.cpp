#include "frame/body_look.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "frame/colors.h"
#include "frame/pictures.h"
#include "frame/plain_shapes.h"
#include "geometry/rotation.h"
#include "sim/by_id.h"
#include "sim/facing.h"
#include "sim/while_paths.h"

namespace ledge {
namespace {

/// None for a counter that nothing in the level writes.
std::optional<Color> colorOfCounter(const sim::World& world, sim::CounterId id) {
    const std::span counters = world.counters();
    if (const sim::CounterInfo* counter = sim::findById(counters, id)) return colors::ofCounter(counter->name);
    for (const auto& clock : world.settings().clocks)
        if (sim::counterIdOf(clock.first) == id) return colors::ofCounter(clock.first);
    return std::nullopt;
}

void listBelt(const ShownBody& shown) {
    const sim::Body& body = shown.body;
    const Rect band{body.box.left, body.box.top, body.box.width, std::min(body.box.height * 0.6, 10.0)};
    const double pitch = band.height * 1.8;
    const double shift = std::fmod(body.belt * shown.seconds(), pitch);
    const double reach = std::copysign(band.height * 0.2, body.belt);
    const Rect run{band.left - pitch + shift, band.top, pitch * (std::ceil(band.width / pitch) + 2), band.height};
    shown.add(ShapeItem{.box = band, .color = colors::shaded(shown.color, 0.78), .radius = band.height / 3});
    forEachPart(run, pitch, shown.visible, shown.pixel, [&](const Rect& part) {
        const Vec2 at = part.centre();
        const double room = std::min(at.x - band.left, band.right() - at.x) / band.height;
        if (room < 0.3) return;
        const std::array chevron{at + Vec2{-reach, -band.height / 4}, at + Vec2{reach, 0},
                                 at + Vec2{-reach, band.height / 4}};
        shown.add(LineItem{chevron, colors::faded(colors::warning, std::min(1.0, room - 0.3)), band.height / 6});
    });
}

void listFlash(const ShownBody& shown) {
    constexpr double flashesPerSecond = 3;
    const double flash = std::abs(Rotation::ofDegrees(shown.seconds() * flashesPerSecond * 180).sin);
    shown.add(ShapeItem{.box = shown.body.box, .color = colors::faded(Color{}, 0.45 * flash), .radius = 2});
}

}  // namespace

bool hasSprite(const sim::Body& body) { return !body.details->look.sprite.empty() && !body.hasParts; }

bool hasImage(const sim::Body& body) { return !body.details->look.image.empty() || hasSprite(body); }

bool isHiddenInPlay(const sim::Body& body) {
    const Look& look = body.details->look;
    return look.opacity <= 0 || (lookOf(*body.role).isHiddenUnlessStyled && !hasImage(body) && look.color.empty());
}

DrawLayer layerOf(const sim::Body& body) {
    const auto layerOfRole = lookOf(*body.role).layerOf;
    return layerOfRole ? layerOfRole(*body.role) : DrawLayer::objects;
}

bool isStill(const sim::Body& body) {
    if (body.canMove() || body.isConditional || body.isProp() || body.belt != 0 || hasSprite(body)) return false;
    // The decoration of a terrain that stays where it is must be drawn in the same pass, or it would cover that.
    if (body.parent != sim::BodyId::none && !body.hasParts && layerOf(body) == DrawLayer::objects) return false;
    const RoleLook& look = lookOf(*body.role);
    return !look.isActive && !(look.isAnimated && look.isAnimated(*body.role));
}

bool isInFront(const sim::Body& body) { return layerOf(body) == DrawLayer::front; }

void sortBackToFront(std::vector<const sim::Body*>& bodies) {
    std::ranges::sort(bodies, {}, [](const sim::Body* body) { return std::pair(layerOf(*body), body->order); });
}

bool isActive(const Frame& frame, const sim::Body& body) {
    if (const auto isActive = lookOf(*body.role).isActive) return isActive(frame, body);
    // A platform whose time runs while it stands still is counting down.
    const auto placeIn = [&](const sim::State& state) {
        return body.mover->offsetAt({}, sim::progressOf(state, body.id));
    };
    return body.isTriggered() && placeIn(frame.before) == placeIn(frame.after) &&
           sim::progressOf(frame.after, body.id).seconds > sim::progressOf(frame.before, body.id).seconds;
}

std::optional<Color> colorOfCondition(const ShownBody& shown) {
    const sim::Body& body = shown.body;
    const std::vector<sim::CounterRange>* condition = body.when.get();
    if (!condition && body.runsWhile) condition = &body.runsWhile->condition;
    if (!condition || condition->empty() || !shown.world || !body.details->look.color.empty()) return std::nullopt;
    return colorOfCounter(*shown.world, condition->front().counter);
}

FigureItem figureFor(const ShownBody& shown) {
    const sim::Body& body = shown.body;
    const RoleLook& look = lookOf(*body.role);
    FigureItem figure{.type = body.info().type,
                      .box = body.box,
                      .polygon = body.polygon,
                      .color = shown.color,
                      .active = shown.active && look.isActive != nullptr};
    if (look.facesItsWay && shown.frame) figure.facing = sim::facingOf(shown.frame->world, shown.frame->after, body);
    if (look.vary) look.vary(figure, shown);
    return figure;
}

void listSkin(const ShownBody& shown) {
    if (!shown.body.details->look.filled) return listEdge(shown, shown.color, EdgeStyle::solid);
    const auto list = lookOf(*shown.body.role).list;
    list ? list(shown) : shown.add(figureFor(shown));
}

void listLook(const ShownBody& shown, SceneFiles& files) {
    if (!listPicture(shown, files)) listSkin(shown);
}

void listCues(const ShownBody& shown) {
    if (shown.body.belt != 0) listBelt(shown);
    if (shown.active && shown.body.isSurface()) listFlash(shown);
}

}  // namespace ledge
