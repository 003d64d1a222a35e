#include "editor/canvas/object_icons.h"

#include <QFile>
#include <QHash>
#include <QPainter>

#include "editor/canvas/counter_names.h"
#include "frame/role_look.h"
#include "geometry/function_ref.h"
#include "level/links.h"
#include "view/paint/figures/role_figure.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QString iconFile(std::string_view name) { return ":/icons/" + toQString(name) + ".svg"; }

// Kept, since a new icon would draw its picture again for each row of a list.
QIcon keptIcon(std::string_view name, FunctionRef<QIcon()> otherwise) {
    static QHash<QString, QIcon> icons;
    const QString file = iconFile(name);
    if (!icons.contains(file)) icons.insert(file, QFile::exists(file) ? QIcon(file) : otherwise());
    return icons.value(file);
}

QIcon figureIcon(const Role& role) {
    constexpr int side = 96;    // px, enough for any screen's scale
    constexpr int margin = 14;  // px, as the drawn icons have
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintRoleIcon(painter, role, picture.rect().adjusted(margin, margin, -margin, -margin));
    painter.end();
    return picture;
}

// The name of an icon that tells more than that of the role; empty if there is none.
template <typename Settings>
std::string_view variantIcon(const Settings& /*role*/) {
    return {};
}
std::string_view variantIcon(const Solid& solid) {
    if (!solid.lock.empty()) return "door";
    return solid.breaks ? "breakable" : solid.grip < 1 ? "ice" : "";
}
std::string_view variantIcon(const Pickup& pickup) {
    return shortNameOf(pickup.counter).starts_with("key") ? "key" : "";
}
std::string_view variantIcon(const Switch& lever) { return lever.mode == SwitchMode::hold ? "plate" : ""; }
std::string_view variantIcon(const Portal& portal) { return portal.press ? "doorway" : ""; }
std::string_view variantIcon(const Marker& marker) { return marker.scenery == SceneryLayer::none ? "" : "image"; }
std::string_view variantIcon(const Region& region) {
    return region.swim ? "water" : region.wind != Vec2{} ? "wind" : "";
}

}  // namespace

QIcon kindIcon(std::string_view kind) {
    return keptIcon(kind, [] { return QIcon(iconFile("platform")); });
}

QIcon roleIcon(const Role& role) {
    return keptIcon(infoOf(role).name, [&] { return figureIcon(role); });
}

QIcon objectIcon(const Object& object) {
    const std::string_view variant = std::visit([](const auto& role) { return variantIcon(role); }, object.role);
    if (!variant.empty()) return kindIcon(variant);
    if (!partnerNamedBy(object).empty()) return kindIcon("pulley");
    if (lookOf(object.role).showsMotion) return kindIcon(kindOf(object.placement.motion));
    const bool isSlope = object.can().isGround && std::holds_alternative<Polygon>(object.shape);
    return isSlope ? kindIcon("polygon") : roleIcon(object.role);
}

}  // namespace ledge
