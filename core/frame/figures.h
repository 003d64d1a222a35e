#pragma once

#include <cstdint>

#include "frame/scene_item.h"

// The figures that play may show, for those who draw them ahead of time.
namespace ledge {

/// The nearest of the phases of a cycle, and the angle in radians that one stands for.
int phaseAt(double radians);
double radiansOfPhase(int phase);

/// Equal for figures that look the same wherever they are, and the same on every platform.
std::uint64_t keyOf(const FigureItem& figure);

/// All that its drawing may cover, which can be more than its box.
Rect reachOf(const FigureItem& figure);

/// Each figure that the body may be listed as in that world, if no sprite or image takes its place. Some may come
/// twice.
void forEachFigureOf(const sim::World& world, const sim::Body& body, FunctionRef<void(const FigureItem&)> visit);
void forEachFigureOf(const HeroSettings& hero, FunctionRef<void(const FigureItem&)> visit);

}  // namespace ledge
