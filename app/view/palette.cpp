#include "view/palette.h"

#include <array>
#include <cmath>

#include "view/paint/figures/role_figure.h"

namespace ledge::palette {
namespace {

struct KindColor {
    std::string_view kind;
    QColor color;
};

constexpr std::array kindColors{
    KindColor{"path", {0x4f, 0xa8, 0xf5}},     KindColor{"ellipse", {0xb3, 0x8c, 0xf5}},
    KindColor{"looping", {0x3f, 0xd0, 0xc0}},  KindColor{"vanishing", {0xf5, 0x8f, 0xbd}},
    KindColor{"falling", {0xf5, 0x9e, 0x4c}},  KindColor{"elevator", {0xb5, 0xd9, 0x5a}},
    KindColor{"pendulum", {0xe6, 0xd2, 0x7a}},
};

QColor ofParts(const Look& look, const Role& role, std::string_view kind, bool harmful) {
    const RoleFigure& figure = figureOf(role);
    return parse(look.color, harmful ? danger : figure.showsMotion ? ofKind(kind) : figure.color);
}

}  // namespace

QColor ofRole(const Role& role) { return figureOf(role).color; }

QColor ofKind(std::string_view kind) {
    for (const KindColor& entry : kindColors)
        if (entry.kind == kind) return entry.color;
    return stillPlatform;
}

QColor of(const sim::Body& body) { return ofParts(body.details->look, *body.role, body.kind, body.harmful); }

QColor of(const Object& object) {
    const auto* platform = std::get_if<Platform>(&object.role);
    return ofParts(object.look, object.role, kindOf(object.placement.motion), platform && platform->harmful);
}

QColor parse(std::string_view written, const QColor& fallback) {
    if (written.empty()) return fallback;
    const QColor color = QColor::fromString(QLatin1StringView(written.data(), static_cast<qsizetype>(written.size())));
    return color.isValid() ? color : fallback;
}

QColor backgroundOf(const Art& art) { return parse(art.background, background); }

QColor faded(QColor color, double opacity) {
    color.setAlphaF(color.alphaF() * static_cast<float>(opacity));
    return color;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](float a, float b) { return std::lerp(a, b, static_cast<float>(share)); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()), mix(from.blueF(), to.blueF()),
                            mix(from.alphaF(), to.alphaF()));
}

}  // namespace ledge::palette
