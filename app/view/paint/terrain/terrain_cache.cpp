#include "view/paint/terrain/terrain_cache.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "frame/art_changes.h"
#include "view/paint/pixel_grid.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr std::size_t mostScales = 3;  // of one terrain: the canvas, the preview, and one that a zoom has just left
constexpr std::size_t mostTerrains = 20'000;
constexpr std::size_t mostFollowedChunks = 512;  // after a larger edit, it is quicker to draw what is in view afresh
constexpr std::size_t mostFollowedBlocks = 4096;
constexpr QRect wholeBlock(0, 0, TerrainCache::blockSide, TerrainCache::blockSide);

Vec2 cornerOfBlock(std::int64_t column, std::int64_t row) {
    return Vec2{static_cast<double>(column), static_cast<double>(row)} * TerrainCache::blockSide;
}

void forEachBlockIn(const QRectF& pixels, FunctionRef<void(std::int64_t column, std::int64_t row)> visit) {
    if (pixels.isEmpty()) return;
    const auto blockAt = [](double pixel) { return std::llround(std::floor(pixel / TerrainCache::blockSide)); };
    for (auto row = blockAt(pixels.top()); row <= blockAt(std::ceil(pixels.bottom()) - 1); ++row)
        for (auto column = blockAt(pixels.left()); column <= blockAt(std::ceil(pixels.right()) - 1); ++column)
            visit(column, row);
}

/// The part of the block at that corner that lies in the area.
QRect partOfBlock(const Rect& area, Vec2 corner) {
    return (toQt(translated(area, -corner)) & wholeBlock).toAlignedRect();
}

}  // namespace

void TerrainCache::paint(QPainter& painter, const sim::Body& terrain, double scale, const Rect& area, double seconds,
                         TileAnimations* animations) {
    View& view = viewOf(terrain, scale);
    const CellLattice& lattice = view.renderer.lattice();
    const QRectF pixels = toQt(translated(area, -lattice.origin)) & toQt(view.renderer.extent());
    forEachBlockIn(pixels, [&](std::int64_t column, std::int64_t row) {
        const Block& block = freshBlock(view, {view.serial, column, row}, seconds);
        const Vec2 corner = cornerOfBlock(column, row) + toVec2(block.part.topLeft());
        if (!block.image.isNull()) painter.drawImage(toQt(lattice.origin + corner), block.image);
        if (animations)
            animations->add(block.animations,
                            [&](const Rect& part) { return lattice.areaOf(translated(part, corner)); });
    });
}

void TerrainCache::clear() {
    views_.clear();
    blocks_.clear();
}

TerrainCache::View& TerrainCache::viewOf(const sim::Body& terrain, double scale) {
    if (views_.size() > mostTerrains) clear();  // deleted ones are never heard of again
    const Tilemap& tilemap = *terrain.tilemap();
    const std::string& tint = terrain.details->look.color;
    std::list<View>& views = views_[terrain.id];
    const auto found = std::ranges::find_if(
        views, [scale](const View& view) { return qFuzzyCompare(view.renderer.lattice().scale, scale); });
    if (found != views.end()) {
        const CellRenderer& last = found->renderer;
        if (last.tint() == tint && last.lattice().matches({tilemap, scale}) &&
            drawsCellsAlike(last.tilemap(), tilemap)) {
            views.splice(views.begin(), views, found);
            follow(views.front(), tilemap);
            return views.front();
        }
        views.erase(found);
    }
    if (views.size() == mostScales) views.pop_back();
    views.push_front({{tilemap, images_, scale, tint}, ++serials_});
    return views.front();
}

void TerrainCache::follow(View& view, const Tilemap& tilemap) {
    std::vector<CellRect> changes;
    tilemap.cells.forEachDifference(view.renderer.tilemap().cells,
                                    [&](const CellRect& cells) { changes.push_back(cells); });
    view.renderer.setTilemap(tilemap);

    double blocks = 0;
    for (const CellRect& cells : changes) {
        const Rect pixels = view.renderer.pixelsOf(cellsAffectedBy(cells));
        blocks += pixels.width * pixels.height / (blockSide * blockSide);
        if (changes.size() > mostFollowedChunks || blocks > mostFollowedBlocks) {
            view.serial = ++serials_;
            return;
        }
        forEachBlockIn(toQt(pixels), [&](std::int64_t column, std::int64_t row) {
            if (Block* block = blocks_.object({view.serial, column, row}))
                block->stale |= partOfBlock(pixels, cornerOfBlock(column, row));
        });
    }
}

const TerrainCache::Block& TerrainCache::freshBlock(View& view, const BlockKey& key, double seconds) {
    constexpr qsizetype bookkeepingBytes = 1024;  // so that clear blocks are forgotten too
    if (Block* kept = blocks_.object(key)) {
        for (const Rect& area : kept->animations.takeChangedAt(seconds))
            kept->stale |= partOfBlock(area, -toVec2(kept->part.topLeft()));
        if (kept->stale.isEmpty()) return *kept;
    }

    // It is taken out and put back because its size may change. A small terrain needs only a part of a block.
    std::unique_ptr<Block> block(blocks_.take(key));
    const Vec2 corner = cornerOfBlock(key.column, key.row);
    const QRect part = partOfBlock(view.renderer.extent(), corner);
    const bool isNew = !block || block->image.isNull() || !block->part.contains(part);
    if (isNew) block = std::make_unique<Block>(Block{clearImage(part.size()), part, part, {}});

    const QRect stale = (std::exchange(block->stale, {}) & block->part).translated(-block->part.topLeft());
    const bool drew =
        view.renderer.draw({block->image, corner + toVec2(block->part.topLeft()), stale, &block->animations},
                           cellsAffectedBy(view.renderer.tilemap().cells.extent()), seconds);
    pixelsDrawn_ += stale.width() * stale.height();
    if (isNew && !drew) block->image = {};

    const qsizetype bytes = block->image.sizeInBytes() + bookkeepingBytes;
    blocks_.insert(key, block.release(), bytes);
    return *blocks_.object(key);
}

}  // namespace ledge
