#pragma once

#include "editor/document/document.h"
#include "sim/pose.h"

// How the tools see a terrain: by its cells, and not by its bounds, which may be mostly empty.
namespace ledge {

/// The bounds of a terrain's cells that are not empty, and of any other object its own.
Rect filledBoundsOf(const Object& object);

/// The size of the cells of the first terrain among the objects, by which they are all moved; none if there is none.
std::optional<Vec2> cellAmong(const std::vector<Object>& objects);

/// The nearest move that is a whole number of steps each way.
Vec2 inWholeSteps(Vec2 move, Vec2 step);

/// The cells of a terrain in that pose that touch an area of the level. If it is turned, there may be a few more.
CellRect cellsSeenIn(const Tilemap& tilemap, const sim::Pose& pose, const Rect& area);

bool hasCellIn(const Tilemap& tilemap, const CellRect& area);

/// Whether what is put on it rides along: it is a platform, or a surface that moves.
bool isCarrier(const sim::Body& body);

}  // namespace ledge
