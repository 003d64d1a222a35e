#include <algorithm>
#include <cmath>
#include <vector>

#include "frame/body_look.h"
#include "frame/colors.h"
#include "frame/plain_shapes.h"
#include "frame/role_look.h"
#include "geometry/rotation.h"

namespace ledge {
namespace {

constexpr Color waterColor{0x35, 0x8f, 0xe8};
constexpr Color windColor{0x4c, 0xa8, 0xb8};  // between a dark sky and a pale one

const Region& regionOf(const Role& role) { return std::get<Region>(role); }

bool isWindy(const Role& role) { return regionOf(role).wind != Vec2{}; }

Color colorOfRegion(const Role& role, Color usual) {
    return regionOf(role).swim ? waterColor : isWindy(role) ? windColor : usual;
}

/// Its figure is only its surface.
void listWater(const ShownBody& shown) {
    constexpr double highestSwell = 4;  // px
    listFill(shown, colors::faded(shown.color, 0.38));
    FigureItem surface = figureFor(shown);
    if (surface.polygon.empty()) surface.box.height = std::min(surface.box.height / 4, highestSwell);
    shown.add(surface);
}

/// A scatter within a cell of a grid, from 0 to 1 each way, that is the same whenever that cell is drawn.
Vec2 scatterOf(std::int64_t column, std::int64_t row) {
    const auto share = [&](double byColumn, double byRow) {
        const double turns = static_cast<double>(column) * byColumn + static_cast<double>(row) * byRow;
        return turns - std::floor(turns);
    };
    return {share(0.29, 0.618), share(0.382, 0.17)};
}

/// Adds the ends of each stretch of a line that is inside the polygon.
void addWithin(std::span<const Vec2> polygon, Vec2 from, Vec2 way, std::vector<Vec2>& ends) {
    for (double start = 0; start < 1;) {
        double end = 1;
        Vec2 last = polygon.back();
        for (const Vec2 point : polygon) {
            const Vec2 edge = point - last;
            if (const double turn = cross(way, edge); turn != 0) {
                const double onLine = cross(last - from, edge) / turn;
                const double onEdge = cross(last - from, way) / turn;
                if (onLine > start && onEdge >= 0 && onEdge <= 1) end = std::min(end, onLine);
            }
            last = point;
        }
        if (contains(polygon, from + way * ((start + end) / 2))) {
            ends.push_back(from + way * start);
            ends.push_back(from + way * end);
        }
        start = end;
    }
}

/// Arrows that drift with the wind. A stronger wind has longer ones.
void listWind(const ShownBody& shown, Vec2 levelWind, Color color) {
    constexpr double fastestShown = 600;  // px/s; anything faster would only flicker
    constexpr double closest = 28;        // device px between arrows
    const Rect& box = shown.body.box;
    const Vec2 wind = Rotation::ofDegrees(shown.pose.angle).undo(levelWind);
    const double speed = std::min(length(wind), fastestShown);
    const Vec2 way = wind / length(wind);
    double pitch = std::clamp(std::min(box.width, box.height) / 2, 16.0, 64.0);
    while (pitch < closest * shown.pixel) pitch *= 2;
    const Vec2 shaft = way * pitch * (0.3 + 0.5 * speed / fastestShown);
    const Vec2 barb = way * pitch * -0.1;
    const Vec2 across{-barb.y, barb.x};
    const Vec2 drift = way * speed * shown.seconds();

    const Polygon outline = shown.body.polygon.empty() ? cornersOf(box) : shown.body.polygon;
    const Rect area = translated(grown(partWithin(box, shown.visible), pitch), -drift);
    const auto cellAt = [&](double at) { return static_cast<std::int64_t>(std::floor(at / pitch)); };
    std::vector<Vec2> ends;
    for (auto row = cellAt(area.top); row <= cellAt(area.bottom()); ++row) {
        ends.clear();
        for (auto column = cellAt(area.left); column <= cellAt(area.right()); ++column) {
            const Vec2 cell{static_cast<double>(column), static_cast<double>(row)};
            const Vec2 tip = drift + (cell + scatterOf(column, row) * 0.7) * pitch;
            for (const Vec2 back : {-shaft, barb + across, barb - across}) addWithin(outline, tip, back, ends);
        }
        if (!ends.empty()) shown.add(LineItem{ends, color, std::max(pitch / 32, shown.pixel), LineForm::pairs});
    }
}

bool coversLevel(const ShownBody& shown) {
    if (!shown.world) return false;
    const Rect& bounds = shown.world->settings().bounds;
    return contains(shown.body.box, bounds.topLeft()) && contains(shown.body.box, bounds.topLeft() + bounds.size());
}

/// The opacity of the fill of a region that is not water.
double tintOf(const ShownBody& shown) {
    if (!shown.world) return 0.35;  // an icon has nothing else to show
    if (!shown.body.details->look.color.empty()) return 0.2;
    return isWindy(*shown.body.role) && !coversLevel(shown) ? 0.1 : 0;
}

/// One that only changes settings has no more than a faint edge, and in play a power-up has not even that.
void listRegion(const ShownBody& shown) {
    const Region& region = regionOf(*shown.body.role);
    if (region.swim)
        listWater(shown);
    else if (const double tint = tintOf(shown); tint > 0)
        listFill(shown, colors::faded(shown.color, tint));
    if (region.wind != Vec2{}) listWind(shown, region.wind, region.swim ? colors::lit(shown.color, 0.6) : shown.color);

    const bool isPlain = !region.swim && region.wind == Vec2{};
    if (shown.editing ? region.swim : !isPlain || coversLevel(shown)) return;
    listEdge(shown, colors::faded(shown.color, shown.editing ? 0.8 : 0.4), EdgeStyle::solid);
}

}  // namespace

constexpr RoleLook regionLook{
    .color = {0x8f, 0xe0, 0xc4}, .colorOf = colorOfRegion, .list = listRegion, .isAnimated = isWindy, .isClear = true};

}  // namespace ledge
