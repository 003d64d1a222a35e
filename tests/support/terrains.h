#pragma once

#include <string>
#include <vector>

#include "level/object.h"
#include "support/dice.h"

// Terrains for tests, written as in a level file.
namespace ledge::test {

/// The rows are of one-character codes.
Object terrain(std::string id, Vec2 position, const std::vector<std::string>& rows, Vec2 cell = {16, 16},
               CellPlace first = {}, const Legend& legend = {});

/// Its rows as a file would give them.
std::vector<std::string> rowsOf(const Tilemap& tilemap);

/// A solid, a hazard or a ladder for each cell, whose id is the terrain's, a colon, and its place. Where the terrain
/// moves they are the children of a marker that has its id and its motion.
std::vector<Object> cellByCell(const Object& terrain);

/// A short stroke of one of the usual kinds, or of the eraser, in or just outside its extent.
void paintAtRandom(Tilemap& tilemap, Dice& dice);

/// Floors of rolling hills with gaps, 25 rows apart.
std::vector<std::string> hillRows(int columns, int rows);

}  // namespace ledge::test
