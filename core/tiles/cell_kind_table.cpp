#include <array>

#include "tiles/tilemap_fields.h"

namespace ledge {
namespace {

Table<TileFrame> tileFrameTable() {
    Fields<TileFrame> fields = {
        field(&TileFrame::position, "position", as::point, "Its top left corner within the picture.").required(),
        field(&TileFrame::seconds, "seconds", as::duration, "How long it shows."),
    };
    return makeTable("frame", "One picture of an animated tile. It is as large as the tile's crop.", std::move(fields));
}

Fields<CellTile> cellTileFields() {
    return {
        field(&CellTile::image, "image", as::file, "The picture that it is cut from.").required(),
        field(&CellTile::crop, "crop", as::rect, "Its part of the picture.").required(),
        field(&CellTile::flipDiagonal, "flipDiagonal", as::flag, "Swaps its rows and columns, before any other flip."),
        field(&CellTile::flipX, "flipX", as::flag, "Mirrors it left to right."),
        field(&CellTile::flipY, "flipY", as::flag, "Mirrors it top to bottom."),
        field(&CellTile::offset, "offset", as::point, "From the bottom left corner of its cell to its own."),
        field(&CellTile::size, "size", as::size, "How large it is drawn.").whenAbsent("that of the cell"),
        field(&CellTile::transparentColor, "transparentColor", as::color, "A colour of the picture that is not drawn."),
        listField(&CellTile::frames, "frames", tileFrameTable(), 0, "Shown in turn from tick 0, if it is animated."),
    };
}

Field<CellKind> tileField() {
    const FieldInfo info =
        describeField("tile", {FieldType::group}, "Drawn in place of what the material would choose.");
    return Field<CellKind>{
        {.info = info, .layouts = cellTileTable().layouts},
        [](CellKind& kind, const Input& input, const FieldInfo&) { cellTileTable().read(kind.tile.emplace(), input); },
        [](const CellKind& kind, Form form, const FieldInfo&) {
            return kind.tile ? cellTileTable().write(*kind.tile, form) : Value();
        }}
        .whenAbsent("none");
}

Fields<CellKind> cellKindFields() {
    static constexpr std::array<std::string_view, 7> shapes = {"full",   "oneWay", "up",  "down",
                                                               "hazard", "ladder", "none"};
    return {
        field(&CellKind::shape, "shape", as::choice(shapes), "How it plays; none is art alone.").required(),
        Field<CellKind>{
            {describeField("polygon", {FieldType::polygon, "", {0, 1}},
                           "Its outline, from [0, 0] to [1, 1] across the cell.")},
            [](CellKind& kind, const Input& input, const FieldInfo& info) { decode(kind.polygon, input, info); },
            [](const CellKind& kind, Form, const FieldInfo& info) {
                return kind.polygon.empty() ? Value() : encode(kind.polygon, info);
            }}
            .whenAbsent("that of its shape"),
        field(&CellKind::bounce, "bounce", as::distance, "How high it throws a hero who comes to stand on it."),
        field(&CellKind::grip, "grip", as::grip, "Scales how fast the hero speeds up and brakes on it; 0.1 is ice."),
        field(&CellKind::material, "material", as::text, "A built-in material's name, or a material file.")
            .whenAbsent("the terrain's, unless its shape is none")
            .notInPlay(),
        tileField().notInPlay(),
    };
}

}  // namespace

const Table<CellTile>& cellTileTable() {
    static const Table<CellTile> table =
        makeTable("cell tile", "A part of a picture, chosen for a cell.", cellTileFields());
    return table;
}

const Table<CellKind>& cellKindTable() {
    static const Table<CellKind> table = makeTable("legend entry", "A kind of cell in a terrain.", cellKindFields());
    return table;
}

}  // namespace ledge
