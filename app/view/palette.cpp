#include "view/palette.h"

#include <array>
#include <cmath>

namespace ledge::palette {
namespace {

struct KindColor {
    std::string_view kind;
    QColor color;
};

constexpr QColor stillPlatform{0xa3, 0xb1, 0xc7};

constexpr std::array kindColors{
    KindColor{"path", {0x4f, 0xa8, 0xf5}},     KindColor{"ellipse", {0xb3, 0x8c, 0xf5}},
    KindColor{"looping", {0x3f, 0xd0, 0xc0}},  KindColor{"vanishing", {0xf5, 0x8f, 0xbd}},
    KindColor{"falling", {0xf5, 0x9e, 0x4c}},  KindColor{"elevator", {0xb5, 0xd9, 0x5a}},
    KindColor{"pendulum", {0xe6, 0xd2, 0x7a}},
};

QColor ofPlatform(std::string_view kind, bool harmful) { return harmful ? danger : ofKind(kind); }

}  // namespace

QColor ofType(ObjectType type) {
    switch (type) {
        case ObjectType::solid:
            return {0x4a, 0x56, 0x6e};
        case ObjectType::hazard:
            return danger;
        case ObjectType::goal:
            return success;
        case ObjectType::checkpoint:
            return {0x6c, 0xd4, 0xf0};
        case ObjectType::marker:
            return {0xc9, 0xc2, 0xe8};
        case ObjectType::switchZone:
            return warning;
        case ObjectType::prop:
            return {0xc4, 0x94, 0x5e};
        case ObjectType::platform:
            break;
    }
    return stillPlatform;
}

QColor ofKind(std::string_view kind) {
    for (const KindColor& entry : kindColors)
        if (entry.kind == kind) return entry.color;
    return stillPlatform;
}

QColor of(const sim::Body& body) {
    return parse(body.details->look.color,
                 body.type == ObjectType::platform ? ofPlatform(body.kind, body.harmful) : ofType(body.type));
}

QColor of(const Object& object) {
    const auto* platform = std::get_if<Platform>(&object.data);
    return parse(object.look.color,
                 platform ? ofPlatform(kindOf(platform->motion), platform->harmful) : ofType(typeOf(object)));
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
