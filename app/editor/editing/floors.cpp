#include "editor/editing/floors.h"

#include <algorithm>

#include "editor/editing/terrains.h"

namespace ledge {
namespace {

constexpr double deepestFooting = 32;  // px
constexpr double highestFooting = 8;   // screen px above the ground
constexpr double flushGap = 0.5;       // px by which two edges may miss each other and still be one

bool isFloor(const sim::Body& body) { return body.can.carriesRiders() && !body.isProp(); }

bool isFixedFloor(const sim::Body& body) { return isFloor(body) && !body.canMove(); }

std::vector<TopEdge> topEdgesOf(Polygon outline) {
    if (signedArea(outline) < 0) std::reverse(outline.begin(), outline.end());
    std::vector<TopEdge> edges;
    for (std::size_t i = 0; i < outline.size(); ++i)
        if (const Vec2 next = outline[(i + 1) % outline.size()]; next.x > outline[i].x)
            edges.push_back({outline[i], next});
    return edges;
}

bool spans(const TopEdge& edge, double x) { return x >= edge.left.x && x <= edge.right.x; }

bool holdsPieces(CellShape shape) {
    return shape != CellShape::hazard && shape != CellShape::ladder && shape != CellShape::none;
}

/// Visits the outline of a body in that pose or, of a terrain, those of the cells in the area that are floors. It is
/// told whether solid ground lies on the top.
void forEachFloorOutline(const sim::Body& body, const sim::Pose& pose, const Rect& area,
                         FunctionRef<void(const Polygon&, bool isCovered)> visit) {
    const Tilemap* tilemap = body.tilemap();
    if (!tilemap) return visit(sim::outlineOf(body, pose), false);
    tilemap->cells.forEachIn(cellsSeenIn(*tilemap, pose, area), [&](CellPlace place, CellValue value) {
        const CellKind& kind = tilemap->legend.kindOf(value);
        if (!holdsPieces(kind.shape)) return;
        Polygon outline = outlineOf(kind);
        for (Vec2& point : outline)
            point = pose.apply(tilemap->cornerOf(place) + Vec2{point.x * tilemap->cell.x, point.y * tilemap->cell.y});
        const CellShape above = tilemap->kindAt(place - CellPlace{0, 1}).shape;
        visit(outline, holdsPieces(above) && above != CellShape::oneWay);
    });
}

Polygon outlineAtHome(const sim::World& world, const sim::Body& body) {
    return sim::outlineOf(body, homePoseOf(world, body));
}

void forEachFixedTop(const sim::World& world, const Rect& area, FunctionRef<void(const sim::Body&, TopEdge)> visit) {
    world.forEachPartReaching(area, [&](const sim::Body& body) {
        if (!isFixedFloor(body)) return;
        for (const TopEdge& edge : topEdgesOf(outlineAtHome(world, body))) visit(body, edge);
    });
}

Rect around(Vec2 point) { return grown({point.x, point.y, 0, 0}, flushGap); }

/// Takes in each edge that carries on in line from that end.
void extendLedge(const sim::World& world, TopEdge& ledge, Vec2 TopEdge::*end) {
    const auto isInLine = [line = ledge](Vec2 point) { return distance(line.at(point.x), point) <= flushGap; };
    for (std::optional<Vec2> last; last != ledge.*end;) {
        last = ledge.*end;
        forEachFixedTop(world, around(*last), [&](const sim::Body&, TopEdge edge) {
            const bool meets = edge.left.x <= last->x + flushGap && edge.right.x >= last->x - flushGap;
            const bool goesOn = end == &TopEdge::left ? edge.left.x < ledge.left.x : edge.right.x > ledge.right.x;
            if (meets && goesOn && isInLine(edge.left) && isInLine(edge.right)) ledge.*end = edge.*end;
        });
    }
}

/// The range of x over which the side of a wall is within `height` above the ledge; none if it never is.
std::optional<Interval> stretchInTheWay(const TopEdge& ledge, double height, Vec2 from, Vec2 to) {
    const double first = ledge.at(from.x).y - from.y;
    const double second = ledge.at(to.x).y - to.y;
    const double lowest = std::min(flushGap, height / 2);
    if (std::max(first, second) <= lowest || std::min(first, second) >= height) return std::nullopt;
    const auto xAt = [&](double above) {
        return std::lerp(from.x, to.x, (std::clamp(above, 0.0, height) - first) / (second - first));
    };
    const double start = first == second ? from.x : xAt(first);
    const double end = first == second ? to.x : xAt(second);
    return Interval{std::min(start, end), std::max(start, end)};
}

}  // namespace

std::optional<double> groundTopAt(const EditContext& context, Vec2 point, double x) {
    const Rect column = rectBetween({x, point.y - deepestFooting}, {x, point.y + context.pixels(highestFooting)});
    std::optional<double> top;
    context.shown().extents().forEachIn(column, [&](const sim::Body& body) {
        if (!body.info().can.carriesRiders() || context.shown().isHidden(body)) return;
        std::vector<TopEdge> edges;
        bool isBuried = false;
        forEachFloorOutline(body, {}, column, [&](const Polygon& outline, bool isCovered) {
            isBuried = isBuried || contains(outline, {x, point.y});
            for (const TopEdge& edge : isCovered ? std::vector<TopEdge>() : topEdgesOf(outline)) edges.push_back(edge);
        });
        for (const TopEdge& edge : edges) {
            const double y = edge.at(x).y;
            const bool isAtHand = y >= point.y || isBuried;
            if (spans(edge, x) && isAtHand && contains(column, {x, y}) && (!top || y < *top)) top = y;
        }
    });
    return top;
}

std::optional<Footing> floorBeneath(const EditContext& context, Vec2 point) {
    const sim::World& world = context.document().world();
    const double highest = point.y - deepestFooting;
    const Rect column = rectBetween({point.x, highest}, {point.x, std::max(point.y, world.settings().bounds.bottom())});
    std::vector<Footing> floors;
    bool isBuried = false;
    context.shown().extents().forEachIn(column, [&](const sim::Body& body) {
        if (!(isFloor(body) || body.tilemap()) || context.shown().isHidden(body)) return;
        for (const sim::Pose& pose : {context.shown().poseOf(body), homePoseOf(world, body)}) {
            if (!pose.present) continue;
            forEachFloorOutline(body, pose, column, [&](const Polygon& outline, bool isCovered) {
                isBuried = isBuried || contains(outline, point);
                if (isCovered) return;
                for (const TopEdge& edge : topEdgesOf(outline))
                    if (spans(edge, point.x)) floors.push_back({&body, pose, edge});
            });
        }
    });
    const auto heightOf = [&](const Footing& floor) { return floor.edge.at(point.x).y; };
    std::erase_if(floors, [&](const Footing& floor) { return heightOf(floor) < (isBuried ? highest : point.y); });
    const auto first = std::min_element(floors.begin(), floors.end(), [&](const Footing& a, const Footing& b) {
        return std::pair(heightOf(a), b.body->order) < std::pair(heightOf(b), a.body->order);
    });
    return first == floors.end() ? std::nullopt : std::optional(*first);
}

std::optional<TopEdge> ledgeUnder(const sim::World& world, const Rect& box) {
    const Vec2 feet{box.centre().x, box.bottom()};
    std::optional<TopEdge> ledge;
    forEachFixedTop(world, around(feet), [&](const sim::Body&, TopEdge edge) {
        if (spans(edge, feet.x) && distance(edge.at(feet.x), feet) <= flushGap) ledge = edge;
    });
    if (!ledge) return std::nullopt;
    extendLedge(world, *ledge, &TopEdge::left);
    extendLedge(world, *ledge, &TopEdge::right);

    const Rect& bounds = world.settings().bounds;
    Interval clear{std::max(ledge->left.x, bounds.left), std::min(ledge->right.x, bounds.right())};
    world.forEachPartReaching(grown(rectBetween(ledge->left, ledge->right), box.height), [&](const sim::Body& body) {
        // A gate is a wall while it is shut, but what passes by on the clock is none.
        const bool waits = body.isTriggered() || body.runsWhile;
        if (!body.blocks() || body.isProp() || (body.canMove() && !waits)) return;
        const Polygon outline = outlineAtHome(world, body);
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const auto wall = stretchInTheWay(*ledge, box.height, outline[i], outline[(i + 1) % outline.size()]);
            if (wall && wall->high <= feet.x) clear.low = std::max(clear.low, wall->high);
            if (wall && wall->low >= feet.x) clear.high = std::min(clear.high, wall->low);
        }
    });
    if (clear.low >= clear.high) return std::nullopt;
    return TopEdge{ledge->at(clear.low), ledge->at(clear.high)};
}

std::optional<double> landingIn(const sim::World& world, const Rect& area) {
    const double x = area.centre().x;
    std::vector<Vec2> landings;
    forEachFixedTop(world, area, [&](const sim::Body& body, TopEdge edge) {
        const Vec2 nearest = edge.at(std::clamp(x, edge.left.x, edge.right.x));
        if (contains(area, nearest) && (body.oneWay || nearest.x != x)) landings.push_back(nearest);
    });
    std::optional<double> lowest;
    for (const Vec2 landing : landings) {
        // In a wall of blocks, only the top one can be stood on.
        bool isCovered = false;
        const Vec2 above = landing + Vec2{landing.x < x ? -1.0 : 1.0, -1};
        world.forEachPartReaching(around(above), [&](const sim::Body& body) {
            isCovered =
                isCovered || (isFixedFloor(body) && body.blocks() && contains(outlineAtHome(world, body), above));
        });
        if (!isCovered) lowest = std::max(lowest.value_or(landing.y), landing.y);
    }
    return lowest;
}

bool hasWallIn(const sim::World& world, const Rect& area) {
    bool found = false;
    world.forEachPartReaching(area, [&](const sim::Body& body) {
        found = found || (isFixedFloor(body) && body.blocks() &&
                          overlaps(sim::boundsOf(body, homePoseOf(world, body)), grown(area, -flushGap)));
    });
    return found;
}

bool rides(const Object& object, const sim::World& world) {
    const sim::Body* parent = world.find(object.placement.parent);
    return parent && parent->canMove();
}

std::optional<double> ceilingIn(const sim::World& world, const Rect& area) {
    std::optional<double> lowest;
    world.forEachPartReaching(area, [&](const sim::Body& body) {
        const Rect box = sim::boundsOf(body, homePoseOf(world, body));
        if (isFixedFloor(body) && body.blocks() && overlaps(box, area) && box.bottom() <= area.bottom())
            lowest = std::max(lowest.value_or(box.bottom()), box.bottom());
    });
    return lowest;
}

}  // namespace ledge
