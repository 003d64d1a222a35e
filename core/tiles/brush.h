#pragma once

#include <optional>

#include "tiles/cell_patch.h"

// Which kinds of cell a brush paints. A slope and spikes take their direction from the ground round them.
namespace ledge {

enum class BrushShape : std::uint8_t { solid, oneWay, slope, spikes, ladder, art };

struct Brush {
    std::optional<BrushShape> shape = BrushShape::solid;  // none keeps those of the stamp's cells
    std::string material = {};
    std::optional<Tilemap> stamp = {};  // painted in place of the material; its empty cells change nothing
};

BrushShape brushShapeOf(CellShape shape);

/// Whether a brush with no stamp can paint that kind.
bool isPlain(const CellKind& kind);

/// For a drag through those cells, each of which touches the last by a side or a corner. With `laysSlopes`, a solid
/// material's diagonal runs become slopes where they are on an edge, with ground under them. A stamp is repeated side
/// by side, with its middle on the first cell.
CellPatch patchAlong(const Tilemap& onto, const Brush& brush, std::span<const CellPlace> trail, bool laysSlopes);

/// For exactly those cells. A stamp is a pattern that has its top left cell at `origin`.
CellPatch patchOver(const Tilemap& onto, const Brush& brush, std::span<const CellPlace> cells, CellPlace origin);

/// The trail with the lower corner of each diagonal step added, so that its cells meet by their sides.
std::vector<CellPlace> withCorners(std::span<const CellPlace> trail);

}  // namespace ledge
