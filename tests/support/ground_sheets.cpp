#include "support/ground_sheets.h"

#include <algorithm>

namespace ledge::test {
namespace {

/// A `corners` tile shows the middle of two cells by two.
QRgb cornerTilePixel(Neighbours corners, int side, int x, int y) {
    using namespace toward;
    const auto isGround = [&](int column, int row) {
        return column >= 0 && column < 2 && row >= 0 && row < 2 &&
               corners & (row ? (column ? se : sw) : (column ? ne : nw));
    };
    const int across = x + side / 2;
    const int down = y + side / 2;
    if (!isGround(across / side, down / side)) return 0;
    constexpr std::array<CellPlace, 8> steps = {{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    int joins = 0;
    for (std::size_t bit = 0; bit < steps.size(); ++bit)
        joins |= isGround(across / side + steps[bit].column, down / side + steps[bit].row) << bit;
    return groundPixel(static_cast<Neighbours>(joins), side, across % side, down % side);
}

/// As RPG Maker's manual draws it: a lone cell, the inner corners, and a block of two by two.
std::vector<PlacedCase> rpgMakerTiles() {
    using namespace toward;
    const auto tile = [](int column, int row, int joins) {
        return PlacedCase{{column, row}, {TileUse::ground, static_cast<Neighbours>(joins)}};
    };
    return {tile(0, 0, 0),          tile(1, 0, sides),      tile(0, 1, e | se | s),
            tile(1, 1, s | sw | w), tile(0, 2, n | ne | e), tile(1, 2, n | nw | w)};
}

}  // namespace

QRgb groundPixel(Neighbours joins, int side, int x, int y) {
    using namespace toward;
    const bool isTop = y < side / 2;
    const bool isLeft = x < side / 2;
    const bool nearLevel = std::min(y, side - 1 - y) < side / 4;
    const bool nearUpright = std::min(x, side - 1 - x) < side / 4;
    const bool joinsCorner = joins & (isTop ? (isLeft ? nw : ne) : (isLeft ? sw : se));
    if (nearLevel && !(joins & (isTop ? n : s))) return isTop ? grassColor : undersideColor;
    if (nearUpright && !(joins & (isLeft ? w : e))) return wallColor;
    if (nearLevel && nearUpright && !joinsCorner) return isTop ? grassColor : undersideColor;
    return qRgb(140 + (x * 7 + y * 13) % 5 * 4, 90, 50);
}

QImage sheetOf(const BlockLayout& layout, const SheetCut& cut, CellPlace first, bool extruded) {
    const Vec2 size = cut.cornerOf(first + CellPlace{layout.columns + 1, layout.rows + 1}) - cut.spacing + cut.margin;
    QImage sheet(static_cast<int>(size.x), static_cast<int>(size.y), QImage::Format_ARGB32_Premultiplied);
    sheet.fill(0);
    const int side = static_cast<int>(cut.tile.x);
    const int rim = extruded ? static_cast<int>(cut.spacing.x) / 2 : 0;
    for (const PlacedCase& each : layout.cases.front().part == TilePart::whole ? layout.cases : rpgMakerTiles()) {
        const Vec2 corner = cut.cornerOf(first + each.place);
        const auto pixel = each.tileCase.use == TileUse::corners ? cornerTilePixel : groundPixel;
        for (int y = -rim; y < side + rim; ++y)
            for (int x = -rim; x < side + rim; ++x)
                sheet.setPixel(
                    static_cast<int>(corner.x) + x, static_cast<int>(corner.y) + y,
                    pixel(each.tileCase.joins, side, std::clamp(x, 0, side - 1), std::clamp(y, 0, side - 1)));
    }
    return sheet;
}

Material materialFor(const BlockLayout& layout, const SheetCut& cut) {
    Material material{
        "Test",   "sheet.png", cut.cornerOf({layout.columns + 1, layout.rows + 1}) - cut.spacing + cut.margin,
        cut.tile, cut.margin,  cut.spacing};
    for (const PlacedCase& each : layout.cases)
        material.tiles.push_back({each.tileCase.use, each.tileCase.joins, cut.cornerOf(each.place), each.part});
    return material;
}

const BlockLayout& layoutNamed(std::string_view name) {
    for (const BlockLayout& layout : blockLayouts())
        if (layout.name == name) return layout;
    qFatal("There is no layout \"%s\"", std::string(name).c_str());
}

SheetPixels pixelsOf(const QImage& sheet) {
    return {
        sheet.width(),
        sheet.height(),
        {reinterpret_cast<const std::uint32_t*>(sheet.constBits()), static_cast<std::size_t>(sheet.sizeInBytes() / 4)}};
}

Tilemap tilemapOfRows(const std::vector<std::string>& rows) {
    Tilemap tilemap{.material = "test"};
    tilemap.cells = CellGrid({}, static_cast<int>(rows.size()), [&](int row, std::vector<CellValue>& cells) {
        for (const char code : rows[row])
            cells.push_back(static_cast<CellValue>(std::string_view(".#-/\\^H").find(code)));
    });
    return tilemap;
}

QImage drawnFrom(const QImage& sheet, const Tilemap& tilemap, const MaterialLibrary& library) {
    const Rect bounds = tilemap.bounds();
    QImage picture(static_cast<int>(bounds.width), static_cast<int>(bounds.height),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    forEachTilePiece(tilemap, tilemap.cells.extent(), library, [&](const TilePiece& piece) {
        const Rect target = translated(piece.target, tilemap.cornerOf(piece.cell) - bounds.topLeft());
        for (int y = 0; y < target.height; ++y) {
            for (int x = 0; x < target.width; ++x) {
                Vec2 from{piece.flipX ? target.width - 1 - x : x, piece.flipY ? target.height - 1 - y : y};
                if (piece.flipDiagonal) std::swap(from.x, from.y);
                from += piece.crop.topLeft();
                if (const QRgb pixel = sheet.pixel(static_cast<int>(from.x), static_cast<int>(from.y)))
                    picture.setPixel(static_cast<int>(target.left) + x, static_cast<int>(target.top) + y, pixel);
            }
        }
    });
    return picture;
}

}  // namespace ledge::test
