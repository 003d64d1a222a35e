#pragma once

#include <array>
#include <optional>

#include "tiles/material.h"
#include "tiles/tilemap.h"

// Which case a cell is in, from its outline and those of its neighbours.
namespace ledge {

/// What a kind of cell is to its own art and to that of its neighbours.
struct CellForm {
    enum class Family : std::uint8_t { nothing, ground, oneWay, ladder, spikes };

    Family family = Family::nothing;
    std::string material = {};
    bool keepsEdges = false;
    bool isDecoration = false;  // it joins only its own material
    Polygon outline = {};       // empty if it fills the cell or, for a one-way top, has the usual one
    /// For the top, right, bottom and left side, a bit for each eighth that the outline reaches, from left or top.
    std::array<std::uint8_t, 4> reaches = {};
    std::optional<TileUse> slope = {};
};

/// All but `keepsEdges`, which its material says.
CellForm formOf(const Tilemap& tilemap, const CellKind& kind);

/// A cell and the eight round it.
struct FormsAround {
    const CellForm* own = nullptr;
    std::array<const CellForm*, 8> others = {};  // in the order of the bits of `Neighbours`

    const CellForm& at(Neighbours one) const;
};

/// The steps to a cell's neighbours, in the same order.
constexpr std::array<CellPlace, 8> neighbourSteps = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// The neighbours toward which ground shows no edge. A corner may be among them without its sides.
Neighbours joinsOf(const FormsAround& forms);

std::optional<TileCase> caseOf(const FormsAround& forms);

}  // namespace ledge
