#include "view/palette.h"

#include "frame/role_look.h"

namespace ledge::palette {

QColor ofRole(const Role& role) { return toQt(colorOfRole(role)); }
QColor ofKind(std::string_view kind) { return toQt(colors::ofKind(kind)); }
QColor ofCounter(std::string_view name) { return toQt(colors::ofCounter(name)); }
QColor of(const sim::Body& body) { return toQt(colorOfBody(body)); }
QColor of(const Object& object) { return toQt(colorOfObject(object)); }
QColor backgroundOf(const Art& art) { return toQt(colors::backgroundOf(art)); }

QColor parse(std::string_view written, const QColor& fallback) {
    const std::optional<Color> color = colors::parse(written);
    return color ? toQt(*color) : fallback;
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(color.alphaF() * static_cast<float>(opacity));
    return color;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    return toQt(colors::mixed(toColor(from), toColor(to), share));
}

}  // namespace ledge::palette
