#pragma once

#include <array>
#include <optional>
#include <vector>

#include "tiles/cell_rect.h"
#include "tiles/material.h"

namespace ledge {

/// A quarter of a cell, and the three neighbours that it touches.
struct CellQuarter {
    int column = 0;  // 0 or 1
    int row = 0;
    Neighbours upright = 0;  // the one above or below
    Neighbours beside = 0;
    Neighbours corner = 0;
};

/// In the order of `TilePart`.
constexpr std::array<CellQuarter, 4> cellQuarters = {{{0, 0, toward::n, toward::w, toward::nw},
                                                      {1, 0, toward::n, toward::e, toward::ne},
                                                      {0, 1, toward::s, toward::w, toward::sw},
                                                      {1, 1, toward::s, toward::e, toward::se}}};

/// The neighbours of a cell in whose `quarter` part of a `corners` tile lies. None if that cell is not ground.
std::optional<Neighbours> neighboursIn(Neighbours cornerCase, std::size_t quarter);

/// The variants that a quarter of a cell is cut from.
struct TileChoice {
    static constexpr std::uint16_t none = 0xffff;

    std::uint16_t variants = none;  // which of the chooser's sets
    bool mirrored = false;
    bool atCorner = false;  // the tile is centred on the quarter's outer corner

    explicit operator bool() const { return variants != none; }
    friend bool operator==(TileChoice, TileChoice) = default;
};

/// One for each of `cellQuarters`.
using CellChoices = std::array<TileChoice, 4>;

/// A material's answer for every case, worked out once. Where it has no tile for one, this finds the nearest.
class TileChooser {
public:
    explicit TileChooser(const Material& material);

    bool hasGround() const { return static_cast<bool>(ground_[0][0]); }
    bool hasCorners() const { return hasCorners_; }

    const CellChoices& ground(Neighbours joins) const { return ground_[joins]; }
    /// Whether that quarter of `ground` shows an edge or an inner corner. The sheet may have none to show.
    bool showsEdge(Neighbours joins, std::size_t quarter) const { return edges_[joins] >> quarter & 1; }
    /// For a quarter of an empty cell with ground round it.
    TileChoice overhang(Neighbours ground, std::size_t quarter) const;
    /// For any use but `ground` and `corners`. All four are absent if the material has nothing like it.
    const CellChoices& of(TileUse use) const { return byUse_[static_cast<std::size_t>(use)]; }

    /// The position in `Material::tiles` of the variant for that place.
    std::size_t pick(TileChoice choice, CellPlace place, int seed) const;

private:
    struct Variants {
        TileCase tileCase;
        TilePart part = TilePart::whole;
        std::vector<std::size_t> tiles = {};
        std::vector<double> weightsUpTo = {};
    };

    TileChoice exactly(TileCase tileCase) const;
    TileChoice exactlyOrMirrored(TileUse use) const;
    void chooseGround(Neighbours joins);
    CellChoices nearestTo(TileUse use) const;

    std::vector<Variants> variants_;
    std::array<CellChoices, 256> ground_;
    std::array<std::uint8_t, 256> edges_ = {};
    std::array<CellChoices, tileUseCount> byUse_;
    bool hasCorners_ = false;
};

}  // namespace ledge
