#include <algorithm>
#include <array>
#include <charconv>

#include "fields/compose.h"
#include "level/tables.h"

namespace ledge {
namespace {

// A row of cells is text, such as "0,0,7,7". As JSON numbers a large map would take ten times the memory to read.

void appendRow(std::vector<Cell>& cells, const Input& input) {
    const std::string& row = input.text();
    const char* end = row.data() + row.size();
    for (const char* at = row.data();; ++at) {
        at = std::find_if(at, end, [](char letter) { return letter != ' '; });
        const auto [next, error] = std::from_chars(at, end, cells.emplace_back());
        if (error != std::errc() || (next != end && *next != ',')) input.refuseAsNot("cells with commas between them");
        if (next == end) return;
        at = next;
    }
}

void readRows(TileChunk& chunk, const Input& input, const FieldInfo& /*info*/) {
    std::vector<Cell> cells;
    std::size_t columns = 0;
    for (std::size_t row = 0; row < input.items().size(); ++row) {
        appendRow(cells, input.item(row));
        if (row == 0) columns = cells.size();
        if (cells.size() != (row + 1) * columns) input.item(row).refuse("must have as many cells as the first row");
    }
    chunk.columns = static_cast<int>(columns);
    chunk.cells = std::move(cells);
}

Value writeRows(const TileChunk& chunk, Form /*form*/, const FieldInfo& /*info*/) {
    Items rows;
    std::string row;
    int column = 0;
    for (const Cell cell : chunk.cells) {
        std::array<char, 10> digits{};
        row.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), cell).ptr);
        if (++column < chunk.columns) {
            row += ',';
        } else {
            rows.emplace_back(std::exchange(row, {}));
            column = 0;
        }
    }
    if (column > 0) rows.emplace_back(row);
    return rows;
}

template <typename Owner>
Field<Owner> transparentColorField() {
    return field(&Owner::transparentColor, "transparentColor", as::color, "A colour of the picture that is not drawn.");
}

Table<Tile> tileTable() {
    Fields<Tile> fields = {
        field(&Tile::image, "image", as::file, "The picture that it is cut from.").required(),
        field(&Tile::crop, "crop", as::rect, "Its part of the picture.").required(),
        field(&Tile::offset, "offset", as::point, "From the bottom left corner of its cell to its own."),
        field(&Tile::size, "size", as::size, "How large it is drawn.").whenAbsent("that of the crop"),
        transparentColorField<Tile>(),
    };
    return makeTable("tile", "A picture that tile layers place.", std::move(fields));
}

Table<TileChunk> chunkTable() {
    constexpr Measure cellIndex = as::whole("cells", as::coordinates);
    const FieldInfo rows = describeField("rows", {FieldType::list},
                                         "Rows of equal length, such as \"0,3,3\". A cell is 0 for empty, or a tile "
                                         "counted from 1. Adding 2^29 flips it "
                                         "diagonally, then 2^31 left to right and 2^30 top to bottom.");
    Fields<TileChunk> fields = {
        field(&TileChunk::column, "column", cellIndex, "The column of its first cell."),
        field(&TileChunk::row, "row", cellIndex, "The row of its first cell."),
        Field<TileChunk>{{rows}, readRows, writeRows}.required(),
    };
    return makeTable("chunk", "A block of cells.", std::move(fields));
}

template <typename Content>
Table<ArtLayer> layerKindTable(std::string_view kind, std::string_view help, const Fields<Content>& own) {
    Fields<ArtLayer> fields = {
        field(&ArtLayer::name, "name", as::text, "What the editor calls it."),
        tag<ArtLayer>("kind"),
        field(&ArtLayer::offset, "offset", as::point, "Where its top left corner lies."),
        field(&ArtLayer::parallax, "parallax", {FieldType::point, "", {-1e6, 1e6}},
              "On each axis, 1 moves with the level and 0 with the camera."),
        field(&ArtLayer::opacity, "opacity", as::share, "0 is clear and 1 opaque."),
        field(&ArtLayer::tint, "tint", as::color, "Multiplies its colours."),
        field(&ArtLayer::visible, "visible", as::flag, "Whether it is drawn."),
        field(&ArtLayer::inFront, "inFront", as::flag, "Drawn over the objects and the hero."),
    };
    addPart(fields, &ArtLayer::content, own);
    return makeTable(kind, help, std::move(fields));
}

Table<ArtLayer> layerTable() {
    const Fields<TileGrid> grid = {
        field(&TileGrid::cellSize, "cellSize", as::size, "The width and height of a cell.").required(),
        listField(&TileGrid::chunks, "chunks", chunkTable(), 0, "Its cells."),
    };
    const Fields<Backdrop> backdrop = {
        field(&Backdrop::image, "image", as::file, "The picture.").required(),
        field(&Backdrop::repeatX, "repeatX", as::flag, "Repeats to the left and right."),
        field(&Backdrop::repeatY, "repeatY", as::flag, "Repeats up and down."),
        transparentColorField<Backdrop>(),
        field(&Backdrop::scale, "scale", as::number("", {Backdrop::leastScale, Backdrop::mostScale}),
              "How many times its own size it is drawn.")
            .since(2),
    };
    return oneOf<ArtLayer>({layerKindTable("tiles", "A layer of tiles on a grid.", grid),
                            layerKindTable("image", "A layer of one picture.", backdrop)},
                           [](const ArtLayer& layer) { return layer.content.index(); });
}

Cell highestTile(const ArtLayer& layer) {
    Cell highest = 0;
    if (const auto* grid = std::get_if<TileGrid>(&layer.content))
        for (const TileChunk& chunk : grid->chunks)
            for (const Cell cell : chunk.cells) highest = std::max(highest, cell & cellTileMask);
    return highest;
}

void checkTileNumbers(const Art& art, const Input& input) {
    const Input layers = input.member("layers");
    for (std::size_t i = 0; i < art.layers.size(); ++i)
        if (const Cell highest = highestTile(art.layers[i]); highest > art.tiles.size())
            layers.item(i).member("chunks").report("use tile " + std::to_string(highest) + ", but art.tiles has only " +
                                                   std::to_string(art.tiles.size()));
}

Fields<Art> artFields() {
    return {
        field(&Art::background, "background", as::color, "The colour behind everything."),
        field(&Art::parallaxOrigin, "parallaxOrigin", as::point,
              "Where the camera's centre is when every layer lies at its offset."),
        listField(&Art::tiles, "tiles", tileTable(), 0, "The pictures that cells refer to."),
        listField(&Art::layers, "layers", layerTable(), 0, "From back to front."),
    };
}

}  // namespace

const Table<Art>& artTable() {
    static const Table<Art> table =
        makeTable("art", "Scenery. It has no effect on play.", artFields(), checkTileNumbers);
    return table;
}

}  // namespace ledge
