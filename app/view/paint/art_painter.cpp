#include "view/paint/art_painter.h"

#include <QCache>
#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "frame/colors.h"
#include "view/paint/pixel_grid.h"
#include "view/paint/tile_painter.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double blockSide = 256;  // device px
constexpr qsizetype keptBlockBytes = qsizetype{192} << 20;
constexpr double smallestRepeat = 24;  // device px; smaller copies of a backdrop are too many to place one by one
constexpr double pieceSide = 1024;     // px of a large backdrop

struct BlockKey {
    const ArtLayer* layer = nullptr;
    std::int64_t column = 0;
    std::int64_t row = 0;

    friend bool operator==(const BlockKey&, const BlockKey&) = default;
    friend std::size_t qHash(const BlockKey& key, std::size_t seed) {
        return qHashMulti(seed, key.layer, key.column, key.row);
    }
};

/// The numbers of the steps, of a given length from 0, that a stretch touches.
struct StepRange {
    std::int64_t first = 0;
    std::int64_t end = 1;
};

StepRange stepsOver(double from, double to, double step) {
    return {static_cast<std::int64_t>(std::floor(from / step)), static_cast<std::int64_t>(std::ceil(to / step))};
}

bool isTooLargeToKeep(Vec2 size) { return size.x * size.y > ImageCache::mostKeptPixels; }

/// Kept as one image, a large picture would lose detail. So only the pieces of it that lie in `area` are asked for.
void paintInPieces(QPainter& painter, Sprite sprite, ImageCache& images, const Rect& place, const Rect& area) {
    const Vec2 size = images.sizeOf(sprite);
    const Vec2 scale{place.width / size.x, place.height / size.y};
    const auto cornerOf = [size](std::int64_t column, std::int64_t row) {
        return Vec2{std::clamp(static_cast<double>(column) * pieceSide, 0.0, size.x),
                    std::clamp(static_cast<double>(row) * pieceSide, 0.0, size.y)};
    };
    const auto onDevice = [&](Vec2 point) {
        return place.topLeft() + snapped({point.x * scale.x, point.y * scale.y}, 1);
    };
    const Rect shown = translated(toRect(toQt(area) & toQt(place)), -place.topLeft());
    const StepRange columns = stepsOver(shown.left, shown.right(), pieceSide * scale.x);
    const StepRange rows = stepsOver(shown.top, shown.bottom(), pieceSide * scale.y);
    for (auto row = rows.first; row < rows.end; ++row) {
        for (auto column = columns.first; column < columns.end; ++column) {
            const Vec2 from = cornerOf(column, row);
            const Vec2 to = cornerOf(column + 1, row + 1);
            const Rect piece = rectBetween(onDevice(from), onDevice(to));
            if (piece.width == 0 || piece.height == 0) continue;
            sprite.crop = rectBetween(from, to);
            painter.drawImage(toQt(piece), images.pixels(sprite, wholeSize(piece.size())));
        }
    }
}

/// `area` is in device px from the layer's origin, as is the painter.
void paintBackdrop(QPainter& painter, const ArtLayer& layer, ImageCache& images, const Rect& area, double scale) {
    const auto& backdrop = std::get<Backdrop>(layer.content);
    if (backdrop.image.empty()) return;
    const Sprite sprite{backdrop.image, {}, backdrop.transparentColor, layer.tint};
    const Vec2 size = images.sizeOf(sprite) * (backdrop.scale * scale);
    const StepRange columns = backdrop.repeatX ? stepsOver(area.left, area.right(), size.x) : StepRange{};
    const StepRange rows = backdrop.repeatY ? stepsOver(area.top, area.bottom(), size.y) : StepRange{};
    const auto cornerOf = [size](std::int64_t column, std::int64_t row) {
        return snapped({static_cast<double>(column) * size.x, static_cast<double>(row) * size.y}, 1);
    };

    const bool isMissing = std::ranges::count(images.missing(), backdrop.image) > 0;
    painter.setOpacity(painter.opacity() * layer.opacity * (isMissing ? colors::missingArtOpacity : 1));
    if (std::min(size.x, size.y) < smallestRepeat) {
        const Rect all = rectBetween(cornerOf(columns.first, rows.first), cornerOf(columns.end, rows.end));
        painter.setBrushOrigin(toQt(all.topLeft()));
        painter.fillRect(toQt(all), QBrush(images.pixels(sprite, wholeSize(size))));
        return;
    }
    // Copies differ by a pixel. One image serves them all, and the smaller ones leave its last pixel out.
    const QSize largest = wholeSize({std::ceil(size.x - 1e-6), std::ceil(size.y - 1e-6)});
    for (auto row = rows.first; row < rows.end; ++row) {
        for (auto column = columns.first; column < columns.end; ++column) {
            const Rect place = rectBetween(cornerOf(column, row), cornerOf(column + 1, row + 1));
            if (!overlaps(place, area)) continue;
            if (isTooLargeToKeep(size) && isTooLargeToKeep(images.sizeOf(sprite))) {
                paintInPieces(painter, sprite, images, place, area);
                continue;
            }
            const QImage image = images.pixels(sprite, largest);
            const QSize used = image.size() == largest ? wholeSize(place.size()) : image.size();
            painter.drawImage(toQt(place), image, QRect(QPoint(), used));
        }
    }
}

}  // namespace

struct ArtPainter::Private {
    ImageCache& images;

    // What is kept is of this art, at this scale, with these images.
    std::shared_ptr<const Art> art = {};
    double scale = 0;
    int revision = 0;
    std::unordered_map<const ArtLayer*, TilePainter> tilePainters = {};
    QCache<BlockKey, QImage> blocks{keptBlockBytes};

    void prepare(const std::shared_ptr<const Art>& newArt, double newScale) {
        if (art == newArt && qFuzzyCompare(scale, newScale) && revision == images.revision()) return;
        blocks.clear();
        tilePainters.clear();
        art = newArt;
        scale = newScale;
        revision = images.revision();
    }

    /// As `paintBackdrop`.
    void paintTiles(QPainter& painter, const ArtLayer& layer, const Rect& area) {
        TilePainter& tiles = tilePainters.try_emplace(&layer, *art, layer, images, scale).first->second;
        const StepRange columns = stepsOver(area.left, area.right(), blockSide);
        const StepRange rows = stepsOver(area.top, area.bottom(), blockSide);
        for (auto row = rows.first; row < rows.end; ++row) {
            for (auto column = columns.first; column < columns.end; ++column) {
                const Rect place{static_cast<double>(column) * blockSide, static_cast<double>(row) * blockSide,
                                 blockSide, blockSide};
                if (!overlaps(place, tiles.extent())) continue;
                painter.drawImage(toQt(place.topLeft()), blockAt({&layer, column, row}, tiles, place));
            }
        }
    }

    QImage blockAt(const BlockKey& key, TilePainter& tiles, const Rect& place) {
        constexpr qsizetype bookkeepingBytes = 1024;  // so that empty blocks are forgotten too
        if (const QImage* kept = blocks.object(key)) return *kept;
        QImage block = tiles.render(place);
        blocks.insert(key, new QImage(block), block.sizeInBytes() + bookkeepingBytes);
        return block;
    }
};

ArtPainter::ArtPainter(ImageCache& images) : private_(new Private{images}) {}

ArtPainter::~ArtPainter() = default;

void ArtPainter::paint(QPainter& painter, const std::shared_ptr<const Art>& art, ArtDepth depth, const Rect& visible,
                       std::optional<Vec2> camera) {
    const PixelGrid grid(painter);
    listArt(*art, depth, camera,
            [&](const SceneItem& item) { paintLayer(grid, art, std::get<ArtLayerItem>(item.content), visible); });
}

void ArtPainter::paintLayer(const PixelGrid& grid, const std::shared_ptr<const Art>& art, const ArtLayerItem& item,
                            const Rect& visible) {
    private_->prepare(art, grid.scale());
    const Vec2 origin = grid.whole(item.origin);
    const Rect area = translated(grid.whole(visible), -origin);
    QPainter& painter = grid.painter();
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.translate(toQt(origin));
    painter.setClipRect(toQt(area), Qt::IntersectClip);
    if (std::holds_alternative<TileGrid>(item.layer->content))
        private_->paintTiles(painter, *item.layer, area);
    else
        paintBackdrop(painter, *item.layer, private_->images, area, grid.scale());
    painter.restore();
}

}  // namespace ledge
