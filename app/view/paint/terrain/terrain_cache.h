#pragma once

#include <QCache>
#include <QImage>
#include <QPainter>
#include <cstdint>
#include <list>
#include <string>
#include <unordered_map>

#include "sim/body.h"
#include "view/paint/terrain/cell_renderer.h"

namespace ledge {

/// Keeps what has been drawn of a level's terrains, as square blocks of device pixels, for each scale in use.
///
/// It needs no word of edits. It compares a terrain with the one that it drew last, at a cost that follows the size of
/// the difference, and draws only those cells and their neighbours again.
class TerrainCache {
public:
    static constexpr int blockSide = 256;  // device px
    static constexpr qsizetype mostBytes = qsizetype{192} << 20;

    explicit TerrainCache(ImageCache& images) : images_(images) {}

    /// Paints the terrain as it lies at home. The painter is in device px from the level's origin, at `scale` of them
    /// for each level px, and `area` is too. `animations` is told of those in the area, in level coordinates.
    void paint(QPainter& painter, const sim::Body& terrain, double scale, const Rect& area, double seconds,
               TileAnimations* animations = nullptr);

    void clear();

    qsizetype bytes() const { return blocks_.totalCost(); }
    /// How many device px it has drawn, as against copied, since it was made.
    std::int64_t pixelsDrawn() const { return pixelsDrawn_; }

private:
    /// One terrain at one scale.
    struct View {
        CellRenderer renderer;
        std::uint64_t serial = 0;  // names its blocks; those of a view that is gone are left to age out
    };

    struct BlockKey {
        std::uint64_t view = 0;
        std::int64_t column = 0;
        std::int64_t row = 0;

        friend bool operator==(const BlockKey&, const BlockKey&) = default;
        friend std::size_t qHash(const BlockKey& key, std::size_t seed) {
            return qHashMulti(seed, key.view, key.column, key.row);
        }
    };

    struct Block {
        QImage image;  // null if it is clear
        QRect part;    // of the block, that the image covers
        QRect stale;   // of the block, to be drawn again
        TileAnimations animations;
    };

    View& viewOf(const sim::Body& terrain, double scale);
    void follow(View& view, const Tilemap& tilemap);
    const Block& freshBlock(View& view, const BlockKey& key, double seconds);

    ImageCache& images_;
    std::unordered_map<sim::BodyId, std::list<View>> views_;  // the last used first
    QCache<BlockKey, Block> blocks_{mostBytes};
    std::uint64_t serials_ = 0;
    std::int64_t pixelsDrawn_ = 0;
};

}  // namespace ledge
