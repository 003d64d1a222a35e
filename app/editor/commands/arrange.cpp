#include "editor/commands/arrange.h"

#include <algorithm>
#include <unordered_set>

#include "editor/canvas/membership.h"
#include "editor/commands/point_edits.h"
#include "editor/commands/reshape.h"
#include "editor/editing/instance_shapes.h"
#include "editor/editing/snapper.h"
#include "editor/editing/terrains.h"

namespace ledge {
namespace {

/// The range that an object covers along an axis.
Interval rangeOf(const Rect& box, Axis axis) {
    return axis == Axis::x ? Interval{box.left, box.right()} : Interval{box.top, box.bottom()};
}

void shiftAlong(const Document& document, Object& object, Axis axis, double by) {
    const Vec2 move = axis == Axis::x ? Vec2{by, 0} : Vec2{0, by};
    const std::optional<Vec2> cell = cellWithin(document, {object});
    translate(object, tidied(cell ? inWholeSteps(move, *cell) : move));
}

}  // namespace

Objects objectsOf(const Document& document, const Ids& ids) {
    Objects objects;
    objects.reserve(ids.size());
    for (const std::string& id : ids) objects.push_back(*document.find(id));
    return objects;
}

Ids idsOf(const Objects& objects) {
    Ids ids;
    for (const Object& object : objects) ids.push_back(object.id);
    return ids;
}

Ids withAttached(const Document& document, const Ids& ids) {
    std::unordered_set<std::string> among(ids.begin(), ids.end());
    Ids all = ids;
    const auto add = [&](Ids more) {
        for (std::string& id : more)
            if (among.insert(id).second) all.push_back(std::move(id));
    };
    for (std::size_t next = 0; next < all.size();) {  // which grows meanwhile
        const std::string id = all[next++];  // NOLINT(performance-unnecessary-copy-initialization): `all` may move
        add(document.childrenOf(id));
        if (const Object* object = document.find(id)) add(heldBy(document, *object));
    }
    return withoutHeld(document, std::move(all));
}

Objects leadersOf(const Document& document, const Ids& ids) {
    const Ids all = withHeld(document, ids);
    const std::unordered_set<std::string> among(all.begin(), all.end());
    const sim::World& world = document.world();
    Objects objects = objectsOf(document, withoutHeld(document, ids));
    std::erase_if(objects, [&](const Object& object) {
        for (const sim::Body* above = world.parentOf(*world.find(object.id)); above; above = world.parentOf(*above))
            if (among.contains(above->name) && !holds(object, *document.find(above->name))) return true;
        return false;
    });
    return objects.empty() ? objectsOf(document, withoutHeld(document, ids))
                           : objects;  // each rides on another's member
}

Rect boundsOf(const Objects& objects) {
    Rect whole = filledBoundsOf(objects.front());
    for (const Object& object : objects) whole = united(whole, filledBoundsOf(object));
    return whole;
}

Objects aligned(const Document& document, const Ids& ids, Axis axis, double share) {
    Objects objects = leadersOf(document, ids);
    const auto mark = [&](const Rect& box) {
        return std::lerp(rangeOf(box, axis).low, rangeOf(box, axis).high, share);
    };
    const double line = mark(wholeBoundsOf(document, objects));
    for (Object& object : objects) shiftAlong(document, object, axis, line - mark(wholeBoundsOf(document, object)));
    return objects;
}

Objects distributed(const Document& document, const Ids& ids, Axis axis) {
    Objects objects = leadersOf(document, ids);
    if (objects.size() < 3) return {};
    const auto range = [&](const Object& object) { return rangeOf(wholeBoundsOf(document, object), axis); };
    std::stable_sort(objects.begin(), objects.end(), [&](const Object& a, const Object& b) {
        return range(a).low + range(a).high < range(b).low + range(b).high;
    });
    double next = range(objects.front()).low;
    double free = range(objects.back()).high - next;
    for (const Object& object : objects) free -= range(object).high - range(object).low;
    for (Object& object : objects) {
        const Interval was = range(object);
        shiftAlong(document, object, axis, next - was.low);
        next += was.high - was.low + free / static_cast<double>(objects.size() - 1);
    }
    return objects;
}

Objects flipped(const Document& document, const Ids& ids, Axis axis) {
    const Interval whole = rangeOf(wholeBoundsOf(document, leadersOf(document, ids)), axis);
    Objects objects = objectsOf(document, withHeld(document, withAttached(document, ids)));
    for (Object& object : objects) flip(object, axis, (whole.low + whole.high) / 2);
    return objects;
}

Objects reversed(const Document& document, const Ids& ids) {
    Objects objects = objectsOf(document, ids);
    std::erase_if(objects, [](const Object& object) { return !object.hasMotion(); });
    for (Object& object : objects) keepingHome(object, [&] { reverse(object.placement.motion); });
    return objects;
}

}  // namespace ledge
