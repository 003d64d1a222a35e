#include "editor/commands/arrange.h"

#include <algorithm>
#include <unordered_set>

#include "editor/commands/point_edits.h"
#include "editor/commands/reshape.h"
#include "editor/editing/snapper.h"
#include "editor/editing/terrains.h"

namespace ledge {
namespace {

/// The range that an object covers along an axis.
Interval rangeOf(const Rect& box, Axis axis) {
    return axis == Axis::x ? Interval{box.left, box.right()} : Interval{box.top, box.bottom()};
}

void shiftAlong(Object& object, Axis axis, double by) {
    const Vec2 move = axis == Axis::x ? Vec2{by, 0} : Vec2{0, by};
    translate(object, tidied(object.tilemap() ? inWholeSteps(move, object.tilemap()->cell) : move));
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
    for (std::size_t next = 0; next < all.size(); ++next)
        for (std::string& child : document.childrenOf(all[next]))
            if (among.insert(child).second) all.push_back(std::move(child));
    return all;
}

Objects leadersOf(const Document& document, const Ids& ids) {
    const std::unordered_set<std::string> among(ids.begin(), ids.end());
    Objects objects = objectsOf(document, ids);
    std::erase_if(objects, [&](const Object& object) {
        for (const Object* next = &object; next->hasParent(); next = document.find(next->placement.parent))
            if (among.contains(next->placement.parent)) return true;
        return false;
    });
    return objects;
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
    const double line = mark(boundsOf(objects));
    for (Object& object : objects) shiftAlong(object, axis, line - mark(filledBoundsOf(object)));
    return objects;
}

Objects distributed(const Document& document, const Ids& ids, Axis axis) {
    Objects objects = leadersOf(document, ids);
    if (objects.size() < 3) return {};
    const auto range = [axis](const Object& object) { return rangeOf(filledBoundsOf(object), axis); };
    std::stable_sort(objects.begin(), objects.end(), [&](const Object& a, const Object& b) {
        return range(a).low + range(a).high < range(b).low + range(b).high;
    });
    double next = range(objects.front()).low;
    double free = range(objects.back()).high - next;
    for (const Object& object : objects) free -= range(object).high - range(object).low;
    for (Object& object : objects) {
        const Interval was = range(object);
        shiftAlong(object, axis, next - was.low);
        next += was.high - was.low + free / static_cast<double>(objects.size() - 1);
    }
    return objects;
}

Objects flipped(const Document& document, const Ids& ids, Axis axis) {
    const Interval whole = rangeOf(boundsOf(leadersOf(document, ids)), axis);
    Objects objects = objectsOf(document, withAttached(document, ids));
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
