#include "frame/flat/tiles.h"

#include "frame/art_changes.h"
#include "frame/cell_outlines.h"
#include "frame/colors.h"
#include "frame/flat/pictures.h"
#include "frame/flat/shapes.h"
#include "frame/plain_shapes.h"
#include "tiles/tile_art.h"

namespace ledge {
namespace {

/// A diagonal flip, which comes before the others, is a mirror image turned by a quarter.
void addTile(DrawList& list, const GameArt& art, LaidImage tile, bool flipDiagonal) {
    tile.isJoined = true;
    if (!flipDiagonal) return addImage(list, art, tile, tile.box);
    const DrawList::Placement placement = list.placement();
    list.place(placement.turned(90, tile.box.centre()));
    const Rect box = rectAround(tile.box.centre(), {tile.box.height, tile.box.width});
    addImage(list, art, {tile.drawing, tile.crop, box, tile.flipY, !tile.flipX, tile.tint, true}, box);
    list.place(placement);
}

/// The cell's outline, which shows where the ground is even with no art.
void addCellPlaceholder(DrawList& list, const Tilemap& tilemap, CellPlace cell) {
    const CellKind& kind = tilemap.kindAt(cell);
    const Rect box = tilemap.rectOf(cellsBetween(cell, cell));
    Polygon outline = shownOutlineOf(kind);
    for (Vec2& point : outline) point = box.topLeft() + Vec2{point.x * box.width, point.y * box.height};
    const Color color = colors::shaded(colors::mixed(colors::placeholder, colorOfCollision(kind.shape), 0.4),
                                       (cell.column + cell.row) % 2 == 0 ? 0 : 0.55);
    addShape(list, {box, colors::faded(color, kind.shape == CellShape::none ? colors::missingArtOpacity : 1), outline});
}

/// Moves the list to the layer's origin, and returns what multiplies its pictures.
Color beginLayer(DrawList& list, const ArtLayerItem& item) {
    list.place({.shift = list.onPixel(item.origin)});
    return colors::faded(colors::parse(item.layer->tint, {}), item.layer->opacity);
}

Color tintFor(const AtlasDrawing& drawing, Color tint) {
    return canShow(drawing) ? tint : colors::faded(tint, colors::missingArtOpacity);
}

}  // namespace

void addTerrain(DrawList& list, LevelArt& art, const sim::Body& terrain, double seconds) {
    const Tilemap& tilemap = *terrain.tilemap();
    const Rect visible = partWithin(list.visible(), artBoundsOf(tilemap));
    if (visible.width <= 0 || visible.height <= 0) return;
    const Rect reach = artReachOf(tilemap);
    const CellRect cells = cellsBetween(tilemap.placeAt(visible.topLeft() - reach.topLeft() - reach.size()),
                                        tilemap.placeAt(visible.topLeft() + visible.size() - reach.topLeft()));
    const Color tint = colors::parse(terrain.details->look.color, {});
    std::optional<CellPlace> replaced;  // by a placeholder, which stands for all the pieces of its cell
    const auto addPiece = [&](const TilePiece& piece) {
        const AtlasDrawing* sheet = piece.image.empty() ? nullptr : &art.image(piece.image, piece.transparentColor);
        if (sheet != nullptr && canShow(*sheet) && (piece.imageSize == Vec2{} || piece.imageSize == sheet->size)) {
            const Rect box = translated(piece.target, tilemap.cornerOf(piece.cell));
            addTile(list, art.game(), {*sheet, piece.cropAt(seconds), box, piece.flipX, piece.flipY, tint},
                    piece.flipDiagonal);
        } else if (replaced != piece.cell && tilemap.cells.at(piece.cell) != emptyCell) {
            replaced = piece.cell;
            list.count(1);
            addCellPlaceholder(list, tilemap, piece.cell);
        }
    };
    forEachTilePiece(tilemap, intersection(cells, cellsAffectedBy(tilemap.cells.extent())), art.materials(), addPiece);
}

void addTileLayer(DrawList& list, LevelArt& art, const ArtLayerItem& item, const ArtTiles& tiles) {
    const Color tint = beginLayer(list, item);
    tiles.forEachIn(list.visible(), [&](Cell cell, const Rect& place) {
        const Tile& tile = tiles.tileOf(cell);
        const AtlasDrawing& sheet = art.image(tile.image, tile.transparentColor);
        addTile(list, art.game(),
                {sheet, tile.crop, place, (cell & cellFlipX) != 0, (cell & cellFlipY) != 0, tintFor(sheet, tint)},
                (cell & cellFlipDiagonal) != 0);
    });
}

void addBackdrop(DrawList& list, LevelArt& art, const ArtLayerItem& item) {
    const auto& backdrop = std::get<Backdrop>(item.layer->content);
    if (backdrop.image.empty()) return;
    const AtlasDrawing& drawing = art.image(backdrop.image, backdrop.transparentColor);
    if (needsAtlas(drawing)) return;
    const Color tint = tintFor(drawing, beginLayer(list, item));
    const Rect crop = rectBetween({}, isMissing(drawing) ? placeholderSize : drawing.size);
    const Rect box = rectBetween({}, crop.size() * backdrop.scale);
    // The copies at the edges stay whole, since a cut one would be rounded differently as the view moves.
    const Rect all = swept(list.visible(), rectAround({}, box.size() * 2));
    const Rect area{backdrop.repeatX ? all.left : 0, backdrop.repeatY ? all.top : 0,
                    backdrop.repeatX ? all.width : box.width, backdrop.repeatY ? all.height : box.height};
    addCopies(list, art.game(), {.drawing = drawing, .crop = crop, .box = box, .tint = tint}, box, area);
}

}  // namespace ledge
