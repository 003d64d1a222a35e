#pragma once

#include "core/sim/run.h"

// What holds on every tick of every level. Each gives an empty text if it does, and else what is wrong.
namespace ledge::test {

/// Of the hero, the platforms and the props.
QString numbersAreFinite(const Moment& moment);

/// A living hero is inside no solid, and between the sides of the bounds.
QString heroIsOutsideSolids(const Moment& moment);

/// It stays on its side of each barrier of a `randomLevel`, until it respawns or is teleported.
QString heroCrossesNoBarrier(const Moment& moment);

/// A prop that was between the sides of the bounds is still between them, give or take a pixel.
QString propsAreBetweenTheSides(const Moment& moment);

/// No prop is more than `depth` px into a living hero.
QString propsAreOutOfTheHero(const Moment& moment, double depth);

/// A still rider that nothing else is near moves just as its platform does, and so does a climber with its ladder.
QString stillRiderKeepsItsSeat(const Moment& moment);

/// A search of the place where a moving body is finds it, once.
QString everyBodyIsFoundWhereItIs(const Moment& moment);

}  // namespace ledge::test
