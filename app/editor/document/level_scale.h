#pragma once

#include <optional>

#include "editor/document/document.h"

namespace ledge {

/// How large new things are in a level: in proportion to its hero, and in whole cells where it has terrain. The sizes
/// that it is given are those that suit the default hero.
struct LevelScale {
    double hero = 1;  // its height, against that of the default one
    std::optional<Vec2> cell = {};

    /// Of a length or a speed: a whole number, and at least 1.
    double length(double usual) const;
    /// A side that comes to most of a cell or more is a whole number of cells.
    Vec2 size(Vec2 usual) const;
    /// The same for a platform. It is placed by its middle, so it is an even number of cells wide.
    Vec2 deck(Vec2 usual) const;
};

double scaleOf(const HeroSettings& hero);
LevelScale scaleOf(const Document& document);

/// The cell of the level's first terrain. With none, it is the power of two that is nearest to half the hero's height.
Vec2 levelCell(const Document& document);

}  // namespace ledge
