#include "view/palette.h"

#include <QString>
#include <array>
#include <charconv>
#include <cmath>

#include "view/paint/figures/role_figure.h"

namespace ledge::palette {
namespace {

struct NamedColor {
    std::string_view name;
    QColor color;
};

constexpr std::array kindColors{
    NamedColor{"path", {0x4f, 0xa8, 0xf5}},     NamedColor{"ellipse", {0xb3, 0x8c, 0xf5}},
    NamedColor{"looping", {0x3f, 0xd0, 0xc0}},  NamedColor{"vanishing", {0xf5, 0x8f, 0xbd}},
    NamedColor{"falling", {0xf5, 0x9e, 0x4c}},  NamedColor{"elevator", {0xb5, 0xd9, 0x5a}},
    NamedColor{"pendulum", {0xe6, 0xd2, 0x7a}}, NamedColor{"seesaw", {0xf0, 0x8a, 0x78}},
};

constexpr QColor gold{0xf7, 0xc9, 0x3e};

/// Neighbours are far apart in hue. A name with no colour in it gets one of the first `sharedCounterColors`.
constexpr std::array counterColors{
    NamedColor{"orange", {0xff, 0x94, 0x3d}}, NamedColor{"cyan", {0x3f, 0xd6, 0xe0}},
    NamedColor{"pink", {0xff, 0x7f, 0xc4}},   NamedColor{"green", {0x5c, 0xd6, 0x62}},
    NamedColor{"purple", {0xb4, 0x7c, 0xff}}, NamedColor{"red", {0xf5, 0x52, 0x52}},
    NamedColor{"blue", {0x4f, 0x90, 0xff}},   NamedColor{"yellow", {0xf5, 0xe6, 0x4a}},
    NamedColor{"violet", {0xb4, 0x7c, 0xff}}, NamedColor{"gold", gold},
    NamedColor{"silver", {0xc4, 0xcc, 0xda}}, NamedColor{"white", {0xf4, 0xf4, 0xf4}},
};
constexpr std::size_t sharedCounterColors = 7;

bool isSmallLetter(char c) { return c >= 'a' && c <= 'z'; }
bool isCapital(char c) { return c >= 'A' && c <= 'Z'; }

/// Takes the first word off a name such as "big_redKey". It is empty if the name starts with no letter.
QLatin1StringView takeWord(std::string_view& name) {
    std::size_t end = 0;
    while (end < name.size() && isCapital(name[end])) ++end;
    while (end < name.size() && isSmallLetter(name[end])) ++end;
    const QLatin1StringView word(name.data(), static_cast<qsizetype>(end));
    name.remove_prefix(std::max<std::size_t>(end, 1));
    return word;
}

const QColor* colorNamedIn(std::string_view name) {
    while (!name.empty()) {
        const QLatin1StringView word = takeWord(name);
        for (const NamedColor& entry : counterColors)
            if (word.size() == std::ssize(entry.name) &&
                word.compare(QLatin1StringView(entry.name.data(), word.size()), Qt::CaseInsensitive) == 0)
                return &entry.color;
    }
    return nullptr;
}

QColor ofParts(const Look& look, const Role& role, std::string_view kind, bool harmful) {
    const RoleFigure& figure = figureOf(role);
    return parse(look.color, harmful ? danger : figure.showsMotion ? ofKind(kind) : ofRole(role));
}

}  // namespace

QColor ofRole(const Role& role) {
    const RoleFigure& figure = figureOf(role);
    const QColor own = figure.colorOf ? figure.colorOf(role) : QColor();
    return own.isValid() ? own : figure.color;
}

QColor ofKind(std::string_view kind) {
    for (const NamedColor& entry : kindColors)
        if (entry.name == kind) return entry.color;
    return stillPlatform;
}

QColor ofCounter(std::string_view name) {
    if (name == "coin" || name == "coins") return gold;
    if (const QColor* named = colorNamedIn(name)) return *named;

    const std::string_view digits = name.substr(name.find_last_not_of("0123456789") + 1);
    std::uint32_t number = 1;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789-_ ") + 1);
    const std::uint64_t first = static_cast<std::uint64_t>(sim::counterIdOf(stem)) % sharedCounterColors;
    return counterColors[(first + number) % sharedCounterColors].color;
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
