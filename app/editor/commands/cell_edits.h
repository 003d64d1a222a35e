#pragma once

#include "editor/commands/arrange.h"
#include "editor/editing/edit_context.h"
#include "tiles/cell_flips.h"

// Edits to the cells of terrains. Those that paint throw an `Error` if a terrain would be too large.
namespace ledge {

/// The terrain with other cells on the same grid. Those that stay travel just as they did. One that has a motion grows
/// equally to both sides, so that its track stays where it is drawn.
Object withCells(Object terrain, Tilemap cells);

/// With no empty rows or columns round its cells.
Object trimmed(Object terrain);

/// Has the edit make the level's bounds `bounds`, grown to hold `area`.
void growBounds(Edit& edit, const Document& document, const Rect& bounds, const Rect& area);

/// Has the edit remove each terrain that it would put with no cells, unless something that stays links to that.
void dropEmptyTerrains(Edit& edit, const Document& document);

/// In the level, with their terrain at home. There must be some.
Rect boundsOfCells(const CellSelection& selection);
CellSelection moved(CellSelection selection, CellPlace by);
/// Within their bounds, or for `diagonal` about the top left corner of those.
CellSelection flipped(CellSelection selection, CellFlip flip);
/// Leaves a copy of the cells where they lie.
CellSelection stamped(CellSelection selection);

/// Each terrain with its selected cells painted where they now lie.
Objects terrainsWith(const Document& document, const CellSelection& selection);
Edit editToErase(const Document& document, const CellSelection& selection, const QString& text);

/// The id that `editToLift` will give the terrain that it makes.
std::string liftedId(const Document& document);
/// Takes the cells out into a terrain of their own, which it puts first. Their decoration is attached to that.
Edit editToLift(const Document& document, const CellSelection& selection, const QString& text);

/// As terrains with the ids of those that they are in, for the clipboard.
Objects terrainsOf(const Document& document, const CellSelection& selection);

}  // namespace ledge
