#include "formats/convert/hero.h"

#include <algorithm>

#include "fields/json.h"
#include "formats/convert/outlines.h"
#include "geometry/rect_index.h"

namespace ledge {
namespace {

constexpr double defaultTile = 32;      // px that the default hero suits
constexpr double heroHeight = 0.875;    // tiles: it can jump into a gap of one
constexpr double jumpHeight = 3.5;      // tiles
constexpr double largestScale = 100;    // keeps speeds within their limit
constexpr double touchingDepth = 1e-7;  // px

Rect heroBoxAt(Vec2 feet, Vec2 size) { return {feet.x - size.x / 2, feet.y - size.y, size.x, size.y}; }

bool isSolidCell(const CellKind& kind) {
    return kind.shape == CellShape::full || kind.shape == CellShape::up || kind.shape == CellShape::down;
}

/// Tells where in a level a hero has room.
class FreeSpace {
public:
    explicit FreeSpace(const Level& level) : level_(level) {
        std::vector<Rect> boxes;
        boxes.reserve(level.objects.size());
        for (const Object& object : level.objects) boxes.push_back(boundsOf(object));
        index_ = RectIndex(boxes);
    }

    /// Whether the box is within the bounds, and in nothing that would stop, kill or finish a hero.
    bool isFree(const Rect& box, bool avoidingGoals) const {
        const Rect& bounds = level_.settings.bounds;
        bool free = box.left >= bounds.left && box.right() <= bounds.right() && box.bottom() <= bounds.bottom() &&
                    box.bottom() > bounds.top;
        index_.query(box, [&](std::uint32_t n) {
            const Object& object = level_.objects[n];
            if (!free) return;
            if (const Tilemap* tilemap = object.tilemap())
                free = !isInCells(box, *tilemap);
            else if (isObstacle(object) || (avoidingGoals && object.can().finishes))
                free = !isInside(box, outlineOf(object));
        });
        return free;
    }

private:
    static bool isObstacle(const Object& object) {
        const auto* solid = std::get_if<Solid>(&object.role);
        return (solid && !solid->oneWay) || object.can().kills || object.can().isLoose;
    }

    static bool isInside(const Rect& box, const Polygon& outline) {
        return std::ranges::any_of(convexPieces(outline), [&](const Polygon& piece) {
            return convexOverlap(cornersOf(box), piece, touchingDepth);
        });
    }

    static bool isInCells(const Rect& box, const Tilemap& tilemap) {
        bool isIn = false;
        tilemap.cells.forEachIn(tilemap.cellsTouching(box), [&](CellPlace place, CellValue value) {
            const CellKind& kind = tilemap.legend.kindOf(value);
            if (isIn || !(isSolidCell(kind) || kind.shape == CellShape::hazard)) return;
            isIn = isInside(box, laidOn(outlineOf(kind), tilemap.rectOf(cellsBetween(place, place))));
        });
        return isIn;
    }

    const Level& level_;
    RectIndex index_;
};

/// The nearest free place a little above or beside `feet`.
std::optional<Vec2> freedNear(const FreeSpace& freeSpace, Vec2 feet, Vec2 size) {
    constexpr int steps = 28;  // to a hero's height, which makes them whole pixels on usual tiles
    if (freeSpace.isFree(heroBoxAt(feet, size), false)) return feet;
    const double step = size.y / steps;
    const Vec2 snapped{feet.x, std::ceil(feet.y / step) * step};
    for (int n = 1; n <= 2 * steps; ++n)
        for (const Vec2 way : {Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{1, -1}, Vec2{-1, -1}})
            if (freeSpace.isFree(heroBoxAt(snapped + way * (n * step), size), false)) return snapped + way * (n * step);
    return std::nullopt;
}

/// Level stretches of ground, as their two ends.
using Ledges = std::vector<std::pair<Vec2, Vec2>>;

Ledges ledgesOf(Polygon outline) {
    Ledges ledges;
    if (signedArea(outline) < 0) std::ranges::reverse(outline);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 to = outline[(i + 1) % outline.size()];
        if (to.y == outline[i].y && to.x > outline[i].x) ledges.emplace_back(outline[i], to);
    }
    return ledges;
}

/// Leaves out those that lie under a whole block.
Ledges ledgesOf(const Tilemap& tilemap) {
    std::vector<Ledges> inCell(tilemap.legend.size());
    std::vector<bool> isBlock(inCell.size());
    for (std::size_t value = 1; value < inCell.size(); ++value) {
        const CellKind& kind = tilemap.legend.kindOf(static_cast<CellValue>(value));
        if (isSolidCell(kind) || kind.shape == CellShape::oneWay)
            inCell[value] = ledgesOf(laidOn(outlineOf(kind), rectBetween({}, tilemap.cell)));
        isBlock[value] = kind.shape == CellShape::full && kind.polygon.empty();
    }
    Ledges ledges;
    tilemap.cells.forEachIn(tilemap.cells.extent(), [&](CellPlace place, CellValue value) {
        if (inCell[value].empty() || isBlock[tilemap.cells.at(place - CellPlace{0, 1})]) return;
        const Vec2 corner = tilemap.cornerOf(place);
        for (const auto& [from, to] : inCell[value]) {
            if (!ledges.empty() && distance(ledges.back().second, corner + from) < touchingDepth)
                ledges.back().second = corner + to;
            else
                ledges.emplace_back(corner + from, corner + to);
        }
    });
    return ledges;
}

/// From the left, and then from the bottom.
Ledges ledgesOf(const Level& level) {
    Ledges ledges;
    for (const Object& object : level.objects) {
        if (!object.can().isGround) continue;
        const Tilemap* tilemap = object.tilemap();
        const Ledges own = tilemap ? ledgesOf(*tilemap) : ledgesOf(outlineOf(object));
        ledges.insert(ledges.end(), own.begin(), own.end());
    }
    std::ranges::sort(ledges, {}, [](const auto& ledge) { return std::pair{ledge.first.x, -ledge.first.y}; });
    return ledges;
}

/// The first place to stand that is roomy, or failing that just big enough.
std::optional<Vec2> safeGround(const FreeSpace& freeSpace, const Level& level) {
    constexpr double mostTries = 1000;  // on one ledge
    const Vec2 size = level.settings.hero.size;
    const auto ledges = ledgesOf(level);
    for (const Vec2 space : {size * 3, size}) {
        for (const auto& [from, to] : ledges) {
            const double step = std::max(size.x / 2, (to.x - from.x) / mostTries);
            for (Vec2 feet = from + Vec2{space.x / 2, 0}; feet.x <= to.x - space.x / 2; feet.x += step) {
                const Rect box = heroBoxAt(feet, space);
                if (box.top >= level.settings.bounds.top && freeSpace.isFree(box, true)) return feet;
            }
        }
    }
    return std::nullopt;
}

Vec2 safeAir(const FreeSpace& freeSpace, const LevelSettings& settings) {
    constexpr int lines = 64;
    const Rect& bounds = settings.bounds;
    for (int row = 1; row < lines; ++row) {
        for (int column = 1; column < lines; ++column) {
            const Vec2 feet = bounds.topLeft() + Vec2{bounds.width * column, bounds.height * row} / lines;
            if (freeSpace.isFree(heroBoxAt(feet, settings.hero.size), true)) return feet;
        }
    }
    return {bounds.centre().x, bounds.top};
}

/// The door that the hero comes in by would end the level at once.
void demoteGoalsAtSpawn(Conversion& conversion) {
    const LevelSettings& settings = conversion.level.settings;
    for (Object& object : conversion.level.objects) {
        if (!object.can().finishes || !overlaps(boundsOf(object), heroBoxAt(settings.spawn, settings.hero.size)))
            continue;
        object.role = Marker{};
        conversion.assume('"' + object.id + "\" is a marker and no goal, as the hero starts in it");
    }
}

std::string pointText(Vec2 point) { return toText(std::round(point.x)) + ", " + toText(std::round(point.y)); }

}  // namespace

void scaleHero(Conversion& conversion) {
    // In a map whose hero is drawn many tiles tall, the tiles are only a grid to snap to.
    const double drawnHeight = conversion.spawn ? conversion.spawn->height : 0;
    const bool isByPicture = drawnHeight > 3 * conversion.tile();
    const double scale = std::min((isByPicture ? drawnHeight * 0.75 : conversion.tile()) / defaultTile, largestScale);

    LevelSettings& settings = conversion.level.settings;
    HeroSettings& hero = settings.hero;
    hero.size.y = heroHeight * defaultTile;
    hero.jumpHeight = jumpHeight * defaultTile;
    for (double* length : {&hero.size.x, &hero.size.y, &hero.runSpeed, &hero.gravity, &hero.maxFallSpeed,
                           &hero.jumpHeight, &hero.cornerNudge, &hero.stepHeight, &hero.wallSlideSpeed})
        *length *= scale;

    const double filling = std::min(settings.bounds.width / settings.view.x, settings.bounds.height / settings.view.y);
    const Vec2 view = settings.view * std::clamp(filling, scale / 2, scale);
    settings.view = {std::round(view.x), std::round(view.y)};
    conversion.assume("the hero is " + toText(hero.size.x) + " x " + toText(hero.size.y) + " px and jumps " +
                      toText(hero.jumpHeight) + " px, to suit " + (isByPicture ? "its picture" : "the tiles"));
}

void placeSpawn(Conversion& conversion) {
    LevelSettings& settings = conversion.level.settings;
    const FreeSpace freeSpace(conversion.level);
    if (const auto freed =
            conversion.spawn ? freedNear(freeSpace, conversion.spawn->feet, settings.hero.size) : std::nullopt) {
        settings.spawn = *freed;
        if (*freed != conversion.spawn->feet)
            conversion.assume("the spawn was blocked, and is moved to " + pointText(*freed));
        return demoteGoalsAtSpawn(conversion);
    }
    const std::optional<Vec2> ground = safeGround(freeSpace, conversion.level);
    settings.spawn = ground ? *ground : safeAir(freeSpace, settings);
    conversion.assume(std::string(conversion.spawn ? "the map's spawn is blocked" : "the map marks no spawn") +
                      ", so the hero starts at " + pointText(settings.spawn));
    if (!ground) conversion.report.warnings.emplace_back("there is no level ground for the hero to start on");
}

}  // namespace ledge
