#include "editor/panels/object_icons.h"

#include <QFile>
#include <QHash>

#include "view/qt_conversions.h"

namespace ledge {
namespace {

// Kept, since a new icon would draw its picture again for each row of a list.
QIcon keptIcon(std::string_view name) {
    static QHash<QString, QIcon> icons;
    const QString file = ":/icons/" + toQString(name) + ".svg";
    if (!icons.contains(file)) icons.insert(file, QIcon(QFile::exists(file) ? file : ":/icons/platform.svg"));
    return icons.value(file);
}

}  // namespace

QIcon kindIcon(std::string_view kind) { return keptIcon(kind); }

QIcon objectIcon(const Object& object) {
    if (const auto* platform = std::get_if<Platform>(&object.data)) return kindIcon(kindOf(platform->motion));
    const auto* solid = std::get_if<Solid>(&object.data);
    return keptIcon(solid && std::holds_alternative<Polygon>(solid->shape) ? "polygon" : nameOf(typeOf(object)));
}

}  // namespace ledge
