#include "editor/editing/instance_shapes.h"

#include "editor/canvas/everywhere.h"
#include "editor/canvas/membership.h"
#include "editor/editing/terrains.h"
#include "level/prefabs/expander.h"

namespace ledge {
namespace {

/// Visits each member, with how far it must be moved to lie where `instance` has it. Those in the document will do if
/// the instance has only moved, which spares expanding it.
void forEachMember(const Document& document, const Object& instance, FunctionRef<void(const Object&, Vec2)> visit) {
    if (!instance.instance()) return;
    const Object* held = document.find(instance.id);
    if (held && held->role == instance.role) {
        const Vec2 move = anchorOf(instance.shape) - anchorOf(held->shape);
        for (const std::string& id : heldBy(document, *held)) visit(*document.find(id), move);
    } else {
        for (const Object& member : expansionOf(document, instance)) visit(member, {});
    }
}

}  // namespace

std::vector<Object> expansionOf(const Document& document, const Object& instance) {
    if (!instance.instance()) return {};
    return Expander(*document.prefabs(), document.folder()).expand(instance).members;
}

Rect wholeBoundsOf(const Document& document, const Object& object) {
    std::optional<Rect> whole;
    forEachMember(document, object, [&](const Object& member, Vec2 move) {
        const Rect box = translated(filledBoundsOf(member), move);
        if (!member.instance() && !actsEverywhere(document, member)) whole = whole ? united(*whole, box) : box;
    });
    if (whole) return *whole;
    return isBrokenInstance(object) ? placeholderAt(anchorOf(object.shape)) : filledBoundsOf(object);
}

Rect wholeBoundsOf(const Document& document, const std::vector<Object>& objects) {
    Rect whole = wholeBoundsOf(document, objects.front());
    for (const Object& object : objects) whole = united(whole, wholeBoundsOf(document, object));
    return whole;
}

std::optional<Vec2> cellWithin(const Document& document, const std::vector<Object>& objects) {
    std::optional<Vec2> cell = cellAmong(objects);
    for (auto object = objects.begin(); object != objects.end() && !cell; ++object)
        forEachMember(document, *object, [&](const Object& member, Vec2) {
            if (member.tilemap() && !cell) cell = member.tilemap()->cell;
        });
    return cell;
}

bool canBeCarried(const Document& document, const Object& object) {
    bool hasLoose = object.can().isLoose;
    forEachMember(document, object, [&](const Object& member, Vec2) { hasLoose = hasLoose || member.can().isLoose; });
    return !hasLoose;
}

}  // namespace ledge
