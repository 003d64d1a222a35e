#pragma once

#include <QString>
#include <optional>
#include <string>

#include "editor/materials/material_files.h"
#include "editor/workbench/workbench.h"
#include "tiles/cell_rect.h"
#include "tiles/cell_tile.h"

// Each gives the material's name as the open level writes it, or none if the user cancelled or was told why not.
// A change is one undo step. A built-in material is copied to a file first, and the level then uses the copy.
namespace ledge {

/// Reads a sheet, and asks for another if it cannot be read.
std::optional<MaterialSheet> findSheet(Workbench& workbench, std::filesystem::path file);

/// Opens the New Material dialog on that sheet. With none, it first asks for one.
std::optional<std::string> newMaterial(Workbench& workbench, const QString& png = {});

std::optional<std::string> editMaterial(Workbench& workbench, const std::string& name);

/// Makes it the tile of every cell that is in the same material and case as this one.
std::optional<std::string> setTileEverywhere(Workbench& workbench, const std::string& terrainId, CellPlace place,
                                             const CellTile& tile);

}  // namespace ledge
