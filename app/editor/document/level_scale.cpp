#include "editor/document/level_scale.h"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

constexpr double mostOfACell = 0.75;

double inWholeCells(double side, double cell) {
    return side < mostOfACell * cell ? side : std::round(side / cell) * cell;
}

}  // namespace

double LevelScale::length(double usual) const { return std::max(1.0, std::round(usual * hero)); }

Vec2 LevelScale::size(Vec2 usual) const {
    const Vec2 scaled{length(usual.x), length(usual.y)};
    return cell ? Vec2{inWholeCells(scaled.x, cell->x), inWholeCells(scaled.y, cell->y)} : scaled;
}

Vec2 LevelScale::deck(Vec2 usual) const {
    return {cell ? inWholeCells(length(usual.x), 2 * cell->x) : length(usual.x), size(usual).y};
}

double scaleOf(const HeroSettings& hero) { return hero.size.y / HeroSettings().size.y; }

LevelScale scaleOf(const Document& document) {
    const Object* terrain = document.firstTerrain();
    return {scaleOf(document.settings().hero), terrain ? std::optional(terrain->tilemap()->cell) : std::nullopt};
}

Vec2 levelCell(const Document& document) {
    const double side = std::exp2(std::max(0.0, std::round(std::log2(document.settings().hero.size.y / 2))));
    return scaleOf(document).cell.value_or(Vec2{side, side});
}

}  // namespace ledge
