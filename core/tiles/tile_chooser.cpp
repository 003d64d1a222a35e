#include "tiles/tile_chooser.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <utility>

namespace ledge {
namespace {

// What it costs to cut a quarter from a tile that was drawn for another case. Each outweighs all that follow.
constexpr int wrongTopOrBottom = 256;
constexpr int unwantedTop = 128;  // the art of a top often reaches into the tile's lower half
constexpr int wrongSide = 64;
constexpr int wrongCorner = 32;
constexpr int mirroring = 16;
constexpr int wrongFarSide = 4;
constexpr int wrongFarCorner = 1;
constexpr int notWhole = 1;

Neighbours touchedBy(const CellQuarter& quarter) { return quarter.upright | quarter.beside | quarter.corner; }

int costNear(Neighbours wanted, Neighbours offered, const CellQuarter& quarter) {
    const int differs = withoutLooseCorners(wanted) ^ withoutLooseCorners(offered);
    return (differs & quarter.upright ? wrongTopOrBottom : 0) + (differs & quarter.beside ? wrongSide : 0) +
           (differs & quarter.corner ? wrongCorner : 0);
}

int costFar(Neighbours wanted, Neighbours offered, const CellQuarter& quarter) {
    const unsigned differs = (withoutLooseCorners(wanted) ^ offered) & ~unsigned{touchedBy(quarter)};
    return (differs & wanted & toward::n ? unwantedTop : 0) + std::popcount(differs & toward::sides) * wrongFarSide +
           std::popcount(differs & toward::corners) * wrongFarCorner;
}

/// The `corners` case at a quarter's outer corner, from the three other cells there. The cell itself is left out.
Neighbours cornerCaseOf(Neighbours ground, std::size_t quarter) {
    const CellQuarter& own = cellQuarters[quarter];
    return static_cast<Neighbours>((ground & own.corner) |
                                   (ground & own.upright ? cellQuarters[quarter ^ 1].corner : 0) |
                                   (ground & own.beside ? cellQuarters[quarter ^ 2].corner : 0));
}

TileUse mirrorImageOf(TileUse use) {
    using U = TileUse;
    constexpr std::array<std::pair<U, U>, 8> twins = {{{U::up, U::down},
                                                       {U::upLow, U::downLow},
                                                       {U::upHigh, U::downHigh},
                                                       {U::underUp, U::underDown},
                                                       {U::underUpLow, U::underDownLow},
                                                       {U::underUpHigh, U::underDownHigh},
                                                       {U::ceilingUp, U::ceilingDown},
                                                       {U::oneWayLeft, U::oneWayRight}}};
    for (const auto& [one, other] : twins)
        if (use == one || use == other) return use == one ? other : one;
    return use;
}

/// From 0 up to 1. The steps are those of SplitMix64.
double shareAt(CellPlace place, int seed) {
    std::uint64_t bits = 0;
    for (const int part : {seed, place.column, place.row}) {
        bits += static_cast<std::uint32_t>(part) + 0x9e37'79b9'7f4a'7c15;
        bits = (bits ^ bits >> 30) * 0xbf58'476d'1ce4'e5b9;
        bits = (bits ^ bits >> 27) * 0x94d0'49bb'1331'11eb;
        bits ^= bits >> 31;
    }
    return static_cast<double>(bits >> 11) * 0x1p-53;
}

}  // namespace

std::optional<Neighbours> neighboursIn(Neighbours cornerCase, std::size_t quarter) {
    if (!(cornerCase & cellQuarters[quarter ^ 3].corner)) return std::nullopt;
    const CellQuarter& own = cellQuarters[quarter];
    return static_cast<Neighbours>((cornerCase & own.corner) |
                                   (cornerCase & cellQuarters[quarter ^ 1].corner ? own.upright : 0) |
                                   (cornerCase & cellQuarters[quarter ^ 2].corner ? own.beside : 0));
}

TileChooser::TileChooser(const Material& material) {
    for (std::size_t i = 0; i < material.tiles.size(); ++i) {
        const MaterialTile& tile = material.tiles[i];
        auto set = std::find_if(variants_.begin(), variants_.end(), [&](const Variants& each) {
            return each.tileCase == tile.tileCase() && each.part == tile.part;
        });
        if (set == variants_.end()) set = variants_.insert(set, Variants{tile.tileCase(), tile.part});
        set->weightsUpTo.push_back(tile.weight + (set->tiles.empty() ? 0 : set->weightsUpTo.back()));
        set->tiles.push_back(i);
        hasCorners_ = hasCorners_ || tile.use == TileUse::corners;
    }
    for (std::size_t joins = 0; joins < ground_.size(); ++joins) chooseGround(static_cast<Neighbours>(joins));
    for (std::size_t use = 0; use < tileUseCount; ++use) byUse_[use] = nearestTo(static_cast<TileUse>(use));
}

TileChoice TileChooser::overhang(Neighbours ground, std::size_t quarter) const {
    return exactly({TileUse::corners, cornerCaseOf(ground, quarter)});
}

std::size_t TileChooser::pick(TileChoice choice, CellPlace place, int seed) const {
    const Variants& set = variants_[choice.variants];
    if (set.tiles.size() == 1) return set.tiles.front();
    const double drawn = shareAt(place, seed) * set.weightsUpTo.back();
    return set
        .tiles[std::upper_bound(set.weightsUpTo.begin(), set.weightsUpTo.end() - 1, drawn) - set.weightsUpTo.begin()];
}

TileChoice TileChooser::exactly(TileCase tileCase) const {
    for (std::size_t i = 0; i < variants_.size(); ++i)
        if (variants_[i].tileCase == tileCase)
            return {.variants = static_cast<std::uint16_t>(i), .atCorner = tileCase.use == TileUse::corners};
    return {};
}

TileChoice TileChooser::exactlyOrMirrored(TileUse use) const {
    if (const TileChoice own = exactly({use})) return own;
    return {.variants = exactly({mirrorImageOf(use)}).variants, .mirrored = true};
}

void TileChooser::chooseGround(Neighbours joins) {
    CellChoices& chosen = ground_[joins];
    for (std::size_t quarter = 0; quarter < chosen.size(); ++quarter) {
        const CellQuarter& own = cellQuarters[quarter];
        int least = std::numeric_limits<int>::max();
        bool hasEdge = false;
        const auto offer = [&](TileChoice choice, Neighbours offered, int extra) {
            const int cost = costNear(joins, offered, own) + extra + (choice.mirrored ? mirroring : 0);
            if (cost >= least) return;
            least = cost;
            chosen[quarter] = choice;
            hasEdge = (offered & touchedBy(own)) != touchedBy(own);
        };
        for (std::size_t i = 0; i < variants_.size(); ++i) {
            const Variants& set = variants_[i];
            for (const bool mirror : {false, true}) {
                const TileChoice choice{static_cast<std::uint16_t>(i), mirror, set.tileCase.use == TileUse::corners};
                const Neighbours offered = mirror ? mirrored(set.tileCase.joins) : set.tileCase.joins;
                if (choice.atCorner) {
                    if (const auto near = neighboursIn(offered, quarter))
                        offer(choice, *near, notWhole + ((*near ^ joins) & own.corner ? wrongFarCorner : 0));
                } else if (set.tileCase.use == TileUse::ground && set.part == TilePart::whole) {
                    offer(choice, offered, costFar(joins, offered, own));
                } else if (static_cast<std::size_t>(set.part) == (mirror ? quarter ^ 1 : quarter) + 1) {
                    offer(choice, offered, notWhole);
                }
            }
        }
        if (hasEdge) edges_[joins] |= static_cast<std::uint8_t>(1 << quarter);
    }
    // Tiles that are each good for only some quarters may leave a hole.
    if (!std::all_of(chosen.begin(), chosen.end(), [](TileChoice choice) { return static_cast<bool>(choice); }))
        chosen = {};
}

CellChoices TileChooser::nearestTo(TileUse use) const {
    const auto firstOf = [&](std::initializer_list<TileUse> uses) {
        for (const TileUse each : uses)
            if (const TileChoice choice = exactlyOrMirrored(each)) return choice;
        return TileChoice();
    };
    using U = TileUse;
    TileChoice left = firstOf({use});
    TileChoice right = left;
    if (!left && use >= U::oneWayLeft && use <= U::oneWaySingle) {
        // Each half is an end or a middle, and comes from a tile that has that on the same side.
        left = use == U::oneWayLeft || use == U::oneWaySingle
                   ? firstOf({U::oneWayLeft, U::oneWaySingle, U::oneWayMiddle})
                   : firstOf({U::oneWayMiddle, U::oneWayRight, U::oneWaySingle});
        right = use == U::oneWayRight || use == U::oneWaySingle
                    ? firstOf({U::oneWayRight, U::oneWaySingle, U::oneWayMiddle})
                    : firstOf({U::oneWayMiddle, U::oneWayLeft, U::oneWaySingle});
    } else if (!left && use >= U::ladder) {
        left = right = firstOf({U::ladder, U::ladderBottom, U::ladderTop});
    }
    return {left, right, left, right};
}

}  // namespace ledge
