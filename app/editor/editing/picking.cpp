#include "editor/editing/picking.h"

#include <algorithm>
#include <unordered_set>

#include "editor/canvas/membership.h"
#include "editor/editing/terrains.h"
#include "frame/body_look.h"

namespace ledge {
namespace {

constexpr double edgeSlack = 3;   // screen px outside a shape that still count
constexpr double trackSlack = 5;  // screen px
constexpr double pointSlack = 9;  // screen px around a marker of no size

bool isNearLine(std::span<const Vec2> points, Vec2 point, double slack) {
    for (std::size_t i = 1; i < points.size(); ++i)
        if (distanceToSegment(point, points[i - 1], points[i]) <= slack) return true;
    return false;
}

bool isNearOutline(const Polygon& outline, Vec2 point, double slack) {
    return isNearLine(outline, point, slack) || distanceToSegment(point, outline.back(), outline.front()) <= slack;
}

bool segmentTouches(Vec2 from, Vec2 to, const Rect& area) {
    if (!touches(rectBetween(from, to), area)) return false;
    const Vec2 along = to - from;
    const double reach = (std::abs(along.y) * area.width + std::abs(along.x) * area.height) / 2;
    return std::abs(cross(along, area.centre() - from)) <= reach;
}

bool lineTouches(std::span<const Vec2> points, const Rect& area) {
    for (std::size_t i = 1; i < points.size(); ++i)
        if (segmentTouches(points[i - 1], points[i], area)) return true;
    return false;
}

bool outlineTouches(const Polygon& outline, const Rect& area) {
    return lineTouches(outline, area) || segmentTouches(outline.back(), outline.front(), area);
}

/// A region over most of the level, or over all that is in view, is picked only by its outline. Otherwise there would
/// be no empty place to click, or to start a rubber band from.
bool isPickedByOutline(const EditContext& context, const sim::Body& body) {
    if (!body.can.changesHero) return false;
    const Rect& bounds = context.document().settings().bounds;
    const Rect view = context.canvas().visibleRect();
    return 2 * body.box.width * body.box.height >= bounds.width * bounds.height ||
           (contains(body.box, view.topLeft()) && contains(body.box, view.topLeft() + view.size()));
}

/// Visits what is placed in the area, and what play has brought there.
void forEachPickable(const EditContext& context, const Rect& area, FunctionRef<void(const sim::Body&)> visit) {
    std::unordered_set<sim::BodyId> seen;
    const auto visitOnce = [&](const sim::Body& body) {
        // A hint may be asked for in the middle of a change, when the frame still has an object that was removed.
        if (!seen.insert(body.id).second || !context.document().find(body.name)) return;
        if (!context.shown().isHidden(body) && !context.document().isLocked(body.name)) visit(body);
    };
    context.shown().extents().forEachIn(area, visitOnce);
    sim::forEachBodyIn(context.shown().frame().world, context.shown().frame().after, area, visitOnce);
}

/// None unless it is a broken instance.
std::optional<Rect> placeholderOf(const EditContext& context, const sim::Body& body) {
    if (!std::holds_alternative<Instance>(*body.role) || !isBrokenInstance(*context.document().find(body.name)))
        return std::nullopt;
    return placeholderAt(homePoseOf(context.document().world(), body).apply(body.position));
}

std::optional<Pick::Part> partAt(const EditContext& context, const sim::Body& body, Vec2 point) {
    const sim::World& world = context.document().world();
    const bool isPoint = body.box.size() == Vec2{};
    const double slack = context.pixels(isPoint ? pointSlack : edgeSlack);
    const sim::Pose pose = context.shown().poseOf(body);
    if (const std::optional<Rect> box = placeholderOf(context, body); box && contains(*box, point))
        return Pick::Part::mover;
    const Tilemap* tilemap = body.tilemap();
    const auto isAt = [&](const sim::Pose& where) {
        if (tilemap) return hasCellIn(*tilemap, cellsSeenIn(*tilemap, where, grown({point.x, point.y, 0, 0}, slack)));
        const Polygon outline = sim::outlineOf(body, where);
        return isNearOutline(outline, point, slack) || (contains(outline, point) && !isPickedByOutline(context, body));
    };
    if (body.can.changesHero && (isAt(pose) || isAt(homePoseOf(world, body)))) return Pick::Part::region;
    if (isAt(pose)) {
        const auto* marker = std::get_if<Marker>(&*body.role);
        if (marker && marker->scenery == SceneryLayer::behind) return Pick::Part::region;
        if (!pose.present) return Pick::Part::home;
        if (tilemap && std::get<Terrain>(*body.role).layer != TerrainLayer::ground) return Pick::Part::region;
        if (std::holds_alternative<Instance>(*body.role)) return Pick::Part::region;  // its members come first
        const bool standsOut = isPoint || body.isPlatform() || !isStill(body) || body.parent != sim::BodyId::none;
        return standsOut ? Pick::Part::mover : Pick::Part::scenery;
    }
    if (isAt(homePoseOf(world, body))) return Pick::Part::home;
    if (isNearLine(drawnTrack(world, body), point, context.pixels(trackSlack))) return Pick::Part::track;
    return std::nullopt;
}

}  // namespace

std::vector<Pick> picksAt(const EditContext& context, Vec2 point) {
    std::vector<Pick> picks;
    forEachPickable(context, grown({point.x, point.y, 0, 0}, context.pixels(pointSlack)), [&](const sim::Body& body) {
        if (const auto part = partAt(context, body, point)) picks.push_back({body.name, *part, body.order});
    });
    std::sort(picks.begin(), picks.end(),
              [](const Pick& a, const Pick& b) { return std::pair(a.part, a.order) > std::pair(b.part, b.order); });
    return picks;
}

std::vector<Pick> selectablesAt(const EditContext& context, Vec2 point) {
    const Document& document = context.document();
    const auto isEntered = [&](const std::string& instance) {
        return std::ranges::any_of(document.membersOf(instance),
                                   [&](const std::string& member) { return context.selection().contains(member); });
    };
    std::vector<Pick> picks;
    std::unordered_set<std::string> seen;
    for (Pick& pick : picksAt(context, point)) {
        if (const Object& object = *document.find(pick.id); object.isMember() && !isEntered(object.memberOf))
            pick.id = object.memberOf;
        if (seen.insert(pick.id).second) picks.push_back(std::move(pick));
    }
    return picks;
}

Ids idsIn(const EditContext& context, const Rect& area) {
    const sim::World& world = context.document().world();
    Ids ids;
    forEachPickable(context, area, [&](const sim::Body& body) {
        const auto isTouched = [&](const sim::Pose& pose) {
            if (const Tilemap* tilemap = body.tilemap()) return hasCellIn(*tilemap, cellsSeenIn(*tilemap, pose, area));
            const Polygon outline = sim::outlineOf(body, pose);
            // A band drawn within a region is for the things in there.
            return outlineTouches(outline, area) || (contains(outline, area.centre()) && !body.can.changesHero);
        };
        const std::optional<Rect> placeholder = placeholderOf(context, body);
        if ((placeholder && touches(*placeholder, area)) || isTouched(homePoseOf(world, body)) ||
            isTouched(context.shown().poseOf(body)) || lineTouches(drawnTrack(world, body), area))
            ids.push_back(ownerOf(*context.document().find(body.name)));
    });
    return context.document().inDrawOrder(ids);
}

}  // namespace ledge
