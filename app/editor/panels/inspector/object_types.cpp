#include "editor/panels/inspector/object_types.h"

#include <algorithm>

#include "editor/document/wires.h"
#include "editor/panels/form/shown_field.h"
#include "editor/scenery/scenery_edits.h"
#include "level/tables.h"
#include "level/versions.h"
#include "motion/motion_edits.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

constexpr std::string_view sceneryType = "scenery";

Role roleOfType(std::string_view type) {
    for (const Role& role : allRoles())
        if (infoOf(role).name == type) return role;
    return Marker{.scenery = SceneryLayer::behind};
}

Shape shapeFor(const Role& role, const Shape& shape) {
    const Shapes allowed = infoOf(role).shapes;
    const auto* point = std::get_if<Vec2>(&shape);
    if (allowed == Shapes::rectOrPolygon && std::holds_alternative<Polygon>(shape)) return shape;
    if (allowed == Shapes::rectOrPoint && point) return shape;
    const Rect box = point ? rectAround(*point, figureOf(role).size) : boundsOfShape(shape);
    if (allowed == Shapes::topBox) return TopBox{anchorOf(box), box.size()};
    if (allowed == Shapes::centredBox) return CentredBox{box.centre(), box.size()};
    return box;
}

/// Nothing can board it now, so what has a track goes along that by itself.
void stopWaitingForRider(Object& object, const Rect& bounds) {
    Motion& motion = object.placement.motion;
    if (std::holds_alternative<Elevator>(motion)) motion = converted(motion, "path", mountOf(object, bounds));
    if (Path* path = std::get_if<Path>(&motion))
        path->start = Path{}.start;
    else
        motion = Still{};
}

/// A setting that was left at its default stays so only between surfaces: an enemy's bounce would make a solid a
/// spring.
Object withSharedSettings(Object object, const Object& from) {
    const Members defaults = settingsOf(allRoles()[from.role.index()]);
    const bool areSurfaces = object.can().carriesRiders() && from.can().carriesRiders();
    const std::vector<FieldState> fields = fieldsOf(object);
    for (const Member& setting : settingsOf(from.role)) {
        const bool isDefault = std::ranges::count(defaults, setting) > 0;
        const bool isLayer = setting.key == sceneryType;
        if (isLayer || !findField(fields, setting.key) || (isDefault && !areSurfaces)) continue;
        object = withField(object, setting.key, setting.value);
    }
    return object;
}

}  // namespace

std::span<const std::string_view> changeableTypes() {
    static const std::vector<std::string_view> types = [] {
        std::vector<std::string_view> names;
        for (const Role& role : allRoles())
            if (infoOf(role).isMadeFromBox()) names.push_back(infoOf(role).name);
        names.push_back(sceneryType);
        return names;
    }();
    return types;
}

std::string_view typeOf(const Object& object) { return isScenery(object) ? sceneryType : object.info().name; }

Object withType(const Object& object, std::string_view type, const Rect& bounds) {
    Object changed = object;
    changed.role = roleOfType(type);
    changed.shape = shapeFor(changed.role, object.shape);
    translate(changed.placement.motion, anchorOf(changed.shape) - anchorOf(object.shape));
    if (changed.can().isLoose) {
        changed.placement = {};
        changed.when = {};
    }
    if (waitsForRider(changed.placement.motion) && !changed.can().carriesRiders()) stopWaitingForRider(changed, bounds);
    raiseVersion(changed);  // so that no key which the old type did not know gains a meaning
    mendLinks(changed);
    return withSharedSettings(std::move(changed), object);
}

}  // namespace ledge
