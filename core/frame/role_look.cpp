#include "frame/role_look.h"

#include <algorithm>
#include <numbers>

#include "frame/body_look.h"
#include "frame/colors.h"
#include "frame/figures.h"
#include "frame/plain_shapes.h"
#include "sim/by_id.h"

namespace ledge {
namespace {

void markSurface(FigureItem& figure, const ShownBody& shown) {
    const sim::Body& body = shown.body;
    const SurfaceGrip grip = body.grip < 1   ? SurfaceGrip::ice
                             : body.grip > 1 ? SurfaceGrip::tread
                                             : SurfaceGrip::normal;
    figure.marks = {body.oneWay, body.harmful, body.bounce > 0, grip, body.breaks};
    if (body.lock)
        forEachCounterWritten(*body.role, [&](std::string_view, const std::string& name) {
            figure.marks.lock = colors::ofCounter(name);
        });
    else if (!body.harmful)
        figure.marks.condition = colorOfCondition(shown);
}

/// It is a key if some lock takes its counter. Anything else that is not a coin, such as a power-up, is a gem.
void varyPickup(FigureItem& figure, const ShownBody& shown) {
    const std::string& name = std::get<Pickup>(*shown.body.role).counter;
    const std::span counters = shown.world ? shown.world->counters() : std::span<const sim::CounterInfo>();
    const sim::CounterInfo* counter = sim::findById(counters, sim::counterIdOf(name));
    if (counter && counter->isTaken)
        figure.variant = FigureVariant::key;
    else if (name.find(Pickup().counter) == std::string::npos)
        figure.variant = FigureVariant::gem;
}

/// Its feet part over half of the phases, and close again through the same ones.
void varyEnemy(FigureItem& figure, const ShownBody& shown) {
    constexpr double strideRate = 12;  // radians/s
    if (!shown.body.can.isStompable) figure.variant = FigureVariant::spiky;
    const int phase = phaseAt((shown.body.mover ? shown.seconds() * strideRate : 0) + std::numbers::pi / 2);
    figure.phase = std::min(phase, FigureItem::phases - phase);
}

void varyPortal(FigureItem& figure, const ShownBody& shown) {
    if (std::get<Portal>(*shown.body.role).press) figure.variant = FigureVariant::door;
}

void listMarker(const ShownBody& shown) {
    listFill(shown, colors::faded(shown.color, 0.6));
    listEdge(shown, shown.color, EdgeStyle::solid);
}

template <typename Layer>
DrawLayer drawLayerOf(Layer layer) {
    return layer == Layer::behind ? DrawLayer::behind : layer == Layer::front ? DrawLayer::front : DrawLayer::objects;
}

/// A role that has no look of its own is its figure in grey.
template <typename Settings>
constexpr RoleLook roleLook{.color = colors::stillPlatform};

template <>
constexpr RoleLook roleLook<Solid>{.color = {0x4a, 0x56, 0x6e}, .vary = markSurface};

template <>
constexpr RoleLook roleLook<Hazard>{.color = colors::danger};

template <>
constexpr RoleLook roleLook<Goal>{.color = colors::success};

template <>
constexpr RoleLook roleLook<Checkpoint>{
    .color = {0x6c, 0xd4, 0xf0},
    .isActive = [](const Frame& frame, const sim::Body& body) { return frame.after.checkpoint == body.id; }};

template <>
constexpr RoleLook roleLook<Marker>{
    .color = {0xc9, 0xc2, 0xe8},
    .list = listMarker,
    .layerOf = [](const Role& role) { return drawLayerOf(std::get<Marker>(role).scenery); },
    .isHiddenUnlessStyled = true};

template <>
constexpr RoleLook roleLook<Prop>{.color = {0xc4, 0x94, 0x5e}};

template <>
constexpr RoleLook roleLook<Platform>{.color = colors::stillPlatform, .vary = markSurface, .showsMotion = true};

template <>
constexpr RoleLook roleLook<Pickup>{
    .color = colors::gold,
    .colorOf = [](const Role& role, Color) { return colors::ofCounter(std::get<Pickup>(role).counter); },
    .vary = varyPickup};

template <>
constexpr RoleLook roleLook<Enemy>{
    .color = {0xe8, 0x74, 0x4a},
    .colorOf =
        [](const Role& role, Color usual) {
            return std::get<Enemy>(role).stomp ? usual : Color{0xa8, 0x5c, 0xe0};
        },
    .vary = varyEnemy,
    .lastPhaseOf = [](const sim::Body& body) { return body.mover ? FigureItem::phases / 2 : 0; },
    .facesItsWay = true};

template <>
constexpr RoleLook roleLook<Ladder>{.color = {0xd9, 0xa8, 0x64}};

template <>
constexpr RoleLook roleLook<Portal>{.color = {0x9a, 0x74, 0xf0}, .vary = varyPortal};

template <>
constexpr RoleLook roleLook<Terrain>{.color = {0x7a, 0xc7, 0x4c}, .layerOf = [](const Role& role) {
                                         return drawLayerOf(std::get<Terrain>(role).layer);
                                     }};

template <>
constexpr RoleLook roleLook<Instance>{
    .color = {0x7f, 0xc8, 0xf8},
    .list = [](const ShownBody& shown) { listEdge(shown, shown.color, EdgeStyle::dashed); },
    .isHiddenUnlessStyled = true};

template <typename Settings>
const RoleLook* lookFor(const Settings& /*role*/) {
    return &roleLook<Settings>;
}
const RoleLook* lookFor(const Region& /*role*/) { return &regionLook; }
const RoleLook* lookFor(const Switch& /*role*/) { return &switchLook; }

Color colorOfParts(const Look& look, const Role& role, std::string_view kind, bool harmful) {
    return colors::parse(look.color, harmful                    ? colors::danger
                                     : lookOf(role).showsMotion ? colors::ofKind(kind)
                                                                : colorOfRole(role));
}

}  // namespace

const RoleLook& lookOf(const Role& role) {
    return *std::visit([](const auto& settings) { return lookFor(settings); }, role);
}

Color colorOfRole(const Role& role) {
    const RoleLook& look = lookOf(role);
    return look.colorOf ? look.colorOf(role, look.color) : look.color;
}

Color colorOfBody(const sim::Body& body) {
    return colorOfParts(body.details->look, *body.role, body.kind, body.harmful);
}

Color colorOfObject(const Object& object) {
    const auto* platform = std::get_if<Platform>(&object.role);
    return colorOfParts(object.look, object.role, kindOf(object.placement.motion), platform && platform->harmful);
}

}  // namespace ledge
