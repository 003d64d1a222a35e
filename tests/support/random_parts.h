#pragma once

#include "level/level.h"
#include "support/dice.h"

// Valid parts of a level, drawn at random.
namespace ledge::test {

/// Px within the range. Half of them are on an 8 px grid, so that things often lie flush or tie.
double randomLength(Dice& dice, double low, double high);

/// Within `reach` px of the origin on each axis.
Vec2 randomOffset(Dice& dice, double reach);

/// Often concave.
Polygon randomPolygon(Dice& dice, Vec2 centre);

/// Of any kind, for a platform at that position.
Motion randomMotion(Dice& dice, Vec2 position);

HeroSettings randomHero(Dice& dice);

/// With wind, water or other settings for the hero, or with several of those.
Region randomRegion(Dice& dice);

/// One of three.
std::string randomCounter(Dice& dice);

/// It reads those counters, and the clocks "beat" and "blink".
Condition randomCondition(Dice& dice);

}  // namespace ledge::test
