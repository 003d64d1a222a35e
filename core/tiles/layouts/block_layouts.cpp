#include "tiles/layouts/block_layouts.h"

#include <array>
#include <string>

#include "tiles/tile_chooser.h"

namespace ledge {
namespace {

using JoinRows = std::vector<std::vector<int>>;  // each a set of `Neighbours`, or `noTile`
constexpr int noTile = -1;

constexpr std::string_view withInnerCorners = "3 × 3 with inner corners";
constexpr std::string_view cornerTiles = "16 corner tiles";
constexpr std::string_view topAndFill = "Top and fill";

BlockLayout layoutOf(std::string_view name, const JoinRows& rows, double rarity = 0, TileUse use = TileUse::ground) {
    BlockLayout layout{name, static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), {}, rarity};
    for (int row = 0; row < layout.rows; ++row)
        for (int column = 0; column < layout.columns; ++column)
            if (const int joins = rows[row][column]; joins != noTile)
                layout.cases.push_back({{column, row}, {use, static_cast<Neighbours>(joins)}});
    return layout;
}

int withAllCorners(int sides) { return withoutLooseCorners(static_cast<Neighbours>(sides | toward::corners)); }

/// A letter says where a column or a row lies in the ground: `[` first, `=` in the middle, `]` last, `o` alone. One
/// that is `.` is not used.
JoinRows crossed(std::string_view columns, std::string_view rows) {
    const auto sidesOf = [](char letter, int before, int after) {
        return (letter == '=' || letter == ']' ? before : 0) | (letter == '=' || letter == '[' ? after : 0);
    };
    JoinRows joins;
    for (const char row : rows) {
        joins.emplace_back();
        for (const char column : columns) {
            const int sides = sidesOf(column, toward::w, toward::e) | sidesOf(row, toward::n, toward::s);
            joins.back().push_back(row == '.' || column == '.' ? noTile : withAllCorners(sides));
        }
    }
    return joins;
}

JoinRows sideBySide(JoinRows left, const JoinRows& right) {
    for (std::size_t row = 0; row < left.size(); ++row)
        left[row].insert(left[row].end(), right[row].begin(), right[row].end());
    return left;
}

/// Tile number i has the neighbours whose bits are set in i.
JoinRows counted(const std::array<int, 4>& bits, int columns, TileUse use) {
    JoinRows rows(16 / columns);
    for (int i = 0; i < 16; ++i) {
        int joins = 0;
        for (std::size_t bit = 0; bit < bits.size(); ++bit) joins |= i >> bit & 1 ? bits[bit] : 0;
        rows[i / columns].push_back(use == TileUse::ground ? withAllCorners(joins) : i == 0 ? noTile : joins);
    }
    if (rows.size() == 1) std::erase(rows.front(), noTile);  // an empty column is no part of a block
    return rows;
}

void addThreeByThrees(std::vector<BlockLayout>& layouts) {
    using namespace toward;
    const JoinRows block = crossed("[=]", "[=]");
    layouts.push_back(layoutOf(threeByThreeName, block));
    const JoinRows roundHole = {{all ^ se, all ^ sw}, {all ^ ne, all ^ nw}};
    const JoinRows outwards = {{all ^ nw, all ^ ne}, {all ^ sw, all ^ se}};
    for (const JoinRows& inner : {roundHole, outwards}) {
        const std::vector<int> none = {noTile, noTile};
        for (const JoinRows& beside : {JoinRows{inner[0], inner[1], none}, JoinRows{none, inner[0], inner[1]}}) {
            layouts.push_back(layoutOf(withInnerCorners, sideBySide(block, beside)));
            layouts.push_back(layoutOf(withInnerCorners, sideBySide(beside, block), 0.02));
        }
        JoinRows below = block;
        for (const std::vector<int>& row : sideBySide(inner, {{noTile}, {noTile}})) below.push_back(row);
        layouts.push_back(layoutOf(withInnerCorners, below, 0.02));
    }
}

void addSixteens(std::vector<BlockLayout>& layouts) {
    using namespace toward;
    for (const std::string_view columns : {"[=]o", "o[=]"})
        for (const std::string_view rows : {"[=]o", "o[=]"})
            layouts.push_back(layoutOf(edgeTilesName, crossed(columns, rows)));
    constexpr TileUse corner = TileUse::corners;
    layouts.push_back(layoutOf(cornerTiles,
                               {{sw, ne | se, nw | sw | se, sw | se},
                                {nw | se, ne | sw | se, corners, nw | ne | sw},
                                {ne, nw | ne, nw | ne | se, nw | sw},
                                {noTile, se, ne | sw, nw}},
                               0, corner));
    layouts.push_back(layoutOf(cornerTiles,
                               {{se, se | sw, sw, corners ^ se, corners ^ sw},
                                {ne | se, corners, nw | sw, corners ^ ne, corners ^ nw},
                                {ne, ne | nw, nw, noTile, noTile}},
                               0.05, corner));
    for (const int columns : {4, 8, 16}) {
        for (const auto& bits : {std::array<int, 4>{n, e, s, w}, std::array<int, 4>{n, w, e, s}})
            layouts.push_back(layoutOf(edgeTilesName, counted(bits, columns, TileUse::ground), 0.05));
        for (const auto& bits : {std::array<int, 4>{ne, se, sw, nw}, std::array<int, 4>{nw, ne, sw, se}})
            layouts.push_back(layoutOf(cornerTiles, counted(bits, columns, corner), 0.05, corner));
    }
}

void addBlobs(std::vector<BlockLayout>& layouts) {
    constexpr int x = noTile;
    layouts.push_back(layoutOf(blobLayoutName,  // Godot's template
                               {{16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112},
                                {17, 21, 85, 81, 29, 127, 253, 113, 31, 119, x, 245},
                                {1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241},
                                {0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193}}));
    layouts.push_back(layoutOf(blobLayoutName,  // the square in which all the tiles fit their neighbours
                               {{0, 4, 92, 124, 116, 80, x},
                                {16, 20, 87, 223, 241, 21, 64},
                                {29, 117, 85, 71, 221, 125, 112},
                                {31, 253, 113, 28, 127, 247, 209},
                                {23, 199, 213, 95, 255, 245, 81},
                                {5, 84, 93, 119, 215, 193, 17},
                                {x, 1, 7, 197, 69, 68, 65}}));
    layouts.push_back(layoutOf(blobLayoutName,  // 16 edge tiles, and then those with inner corners
                               {{28, 124, 112, 16, 20, 116, 92, 80, 84, 221, x},
                                {31, 255, 241, 17, 23, 247, 223, 209, 215, 119, x},
                                {7, 199, 193, 1, 29, 253, 127, 113, 125, 93, 117},
                                {4, 68, 64, 0, 5, 197, 71, 65, 69, 87, 213},
                                {x, x, x, x, 21, 245, 95, 81, 85, x, x}}));
}

/// The top right tile holds the inner corners. The four below are a block of ground, of which each quarter is used.
BlockLayout rpgMakerLayout() {
    BlockLayout layout{"RPG Maker 2 × 3", 2, 3};
    for (std::size_t i = 0; i < cellQuarters.size(); ++i) {
        const CellQuarter& quarter = cellQuarters[i];
        const auto part = static_cast<TilePart>(i + 1);
        layout.cases.push_back({{1, 0}, {TileUse::ground, toward::sides}, part});
        for (const CellPlace tile : {CellPlace{0, 0}, CellPlace{1, 0}, CellPlace{0, 1}, CellPlace{1, 1}}) {
            const int sides =
                (tile.column != quarter.column ? quarter.beside : 0) | (tile.row != quarter.row ? quarter.upright : 0);
            layout.cases.push_back(
                {tile + CellPlace{0, 1}, {TileUse::ground, static_cast<Neighbours>(withAllCorners(sides))}, part});
        }
    }
    return layout;
}

/// For ground with no sides and no underside.
void addTopsAndFills(std::vector<BlockLayout>& layouts) {
    const JoinRows fill = {{toward::all}};
    for (const std::string_view tops : {"=", "[=]", "[=]o", "o[=]"}) {
        const JoinRows top = crossed(tops, "[");
        std::vector<int> below(tops.size(), noTile);
        below[tops.find('=')] = toward::all;
        layouts.push_back(layoutOf(topAndFill, {top.front(), below}, 0.1));
        layouts.push_back(layoutOf(topAndFill, sideBySide(fill, top), 0.1));
        layouts.push_back(layoutOf(topAndFill, sideBySide(top, fill), 0.1));
    }
    layouts.push_back(layoutOf(topAndFill, crossed("[=]", "[="), 0.08));
    layouts.push_back(layoutOf("One row", crossed("[=]", "o"), 0.15));
    layouts.push_back(layoutOf("One tile", fill));
}

}  // namespace

const std::vector<BlockLayout>& blockLayouts() {
    static const std::vector<BlockLayout> all = [] {
        std::vector<BlockLayout> layouts;
        addThreeByThrees(layouts);
        addSixteens(layouts);
        addBlobs(layouts);
        layouts.push_back(rpgMakerLayout());
        addTopsAndFills(layouts);
        return layouts;
    }();
    return all;
}

std::vector<BlockLayout> stretchedLayouts(int columns, int rows) {
    constexpr int longest = 10;
    std::vector<BlockLayout> layouts;
    if (columns < 3 || rows < 3 || columns > longest || rows > longest || columns + rows == 6) return layouts;
    const auto block = [](int length) { return '[' + std::string(length - 2, '=') + ']'; };
    layouts.push_back(layoutOf("Block with variants", crossed(block(columns), block(rows)), 0.25));
    // Several tops may share the rows that go below them. The box may have caught a row too many.
    for (const int height : {rows, rows - 1}) {
        if (height > 3)
            layouts.push_back(
                layoutOf(threeByThreeName, crossed("[=]", '[' + std::string(height - 3, '.') + "=]"), 0.1));
        if (height <= 4) continue;
        for (const std::string_view across : {"[=]o", "o[=]"})
            layouts.push_back(
                layoutOf(edgeTilesName, crossed(across, "o[" + std::string(height - 4, '.') + "=]"), 0.05));
    }
    return layouts;
}

}  // namespace ledge
