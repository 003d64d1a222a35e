#include "view/atlas/draw_atlas.h"

#include <algorithm>
#include <cmath>
#include <ledge/error.h>
#include <utility>

#include "view/atlas/originals.h"
#include "view/atlas/page_packer.h"
#include "view/atlas/piece_cutter.h"
#include "view/paint/pixel_grid.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int longestUncut = 512;                // px
constexpr int cutStep = 256;                     // px
constexpr double longestRenderedImage = 16'384;  // px; an SVG image is drawn whole before it is cut

/// The pixels of an original, counted from the top left corner of its box.
struct AtlasGrid {
    QSize size;  // of the box
    QRect all;
    Vec2 scale;

    /// What it costs to draw. A thin piece takes as long as a thicker one.
    double cost() const { return std::max(all.width(), 16) * static_cast<double>(std::max(all.height(), 16)); }
};

AtlasGrid gridAt(const ScalableOriginal& original, Vec2 wanted) {
    const Rect& box = original.box;
    const double longest = original.image ? longestRenderedImage : 1 << 28;
    const auto whole = [&](double pixels) { return static_cast<int>(std::clamp(std::round(pixels), 1.0, longest)); };
    const QSize size(whole(box.width * wanted.x), whole(box.height * wanted.y));
    const Vec2 scale{size.width() / box.width, size.height() / box.height};
    const auto margin = [&](double pixels) {
        return static_cast<int>(std::ceil(std::min<double>(pixels, cutStep * 4)));
    };
    const Rect& reach = original.reach;
    const QMargins margins(margin((box.left - reach.left) * scale.x), margin((box.top - reach.top) * scale.y),
                           margin((reach.right() - box.right()) * scale.x),
                           margin((reach.bottom() - box.bottom()) * scale.y));
    return {size, QRect({}, size) + margins, scale};
}

/// The finest that costs no more than `mostCost`, or else the coarsest.
AtlasGrid gridWithin(const ScalableOriginal& original, double mostCost) {
    Vec2 scale = original.scale;
    AtlasGrid grid = gridAt(original, scale);
    while (grid.cost() > mostCost && grid.size != QSize(1, 1)) {
        scale = scale * std::min(0.9, std::sqrt(mostCost / grid.cost()));
        grid = gridAt(original, scale);
    }
    return grid;
}

/// Along one axis, where the box is `length` px and `units` long, and all of it runs from `first` to `end`.
std::vector<int> cutsAlong(int length, double units, bool isShortened, int first, int end) {
    const auto kept = static_cast<int>(length * plainFigureEnd / longestPlainFigure);
    std::vector<int> cuts = isShortened && units == longestPlainFigure ? std::vector{0, kept, length - kept, length}
                                                                       : evenCuts(length, cutStep);
    cuts.insert(cuts.begin(), first);
    cuts.push_back(end);
    return cuts;
}

QImage paintedPart(const ScalableOriginal& original, const AtlasGrid& grid, const QRect& area) {
    QImage part = clearImage(area.size());
    QPainter painter(&part);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-area.topLeft());
    painter.scale(grid.scale.x, grid.scale.y);
    painter.translate(toQt(-original.box.topLeft()));
    // What is just outside may have a line that reaches in.
    const QRectF near = QRectF(part.rect()).adjusted(-32, -32, 32, 32);
    original.paint(painter, toRect(painter.transform().inverted().mapRect(near)));
    painter.end();
    return part;
}

bool drawsOutside(QImage picture, const QRect& box) {
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(box, Qt::transparent);
    painter.end();
    return !isClear(picture);
}

/// A drawing whose pieces have no page yet.
struct CutDrawing {
    std::span<const DrawingKey> keys;
    Vec2 size;
    QSize pixels;  // of its box
    std::vector<CutPiece> pieces;
};

CutDrawing cutScalable(const ScalableOriginal& original, const AtlasGrid& grid, PagePacker& packer,
                       FunctionRef<void()> checkCancel) {
    const Rect& box = original.box;
    const bool isStretched =
        original.isShortened && (box.width == longestPlainFigure || box.height == longestPlainFigure);
    const bool isWhole = !isStretched && std::max(grid.all.width(), grid.all.height()) <= longestUncut;
    checkCancel();
    const QImage whole = original.image ? original.image->render({{}, {}, original.transparentColor}, grid.size)
                         : isWhole      ? paintedPart(original, grid, grid.all)
                                        : QImage();
    const auto pixelsOf = [&](const QRect& area) {
        checkCancel();
        return whole.isNull() ? paintedPart(original, grid, area) : whole.copy(area.translated(-grid.all.topLeft()));
    };
    QRect all = grid.all;
    if (isWhole && !drawsOutside(whole, {-all.topLeft(), grid.size})) all = {{}, grid.size};
    const auto cuts = [&](int length, double units, int first, int last) {
        return isWhole ? std::vector{first, last + 1} : cutsAlong(length, units, original.isShortened, first, last + 1);
    };
    return {original.keys, box.size(), grid.size,
            cutIntoPieces(cuts(grid.size.width(), box.width, all.left(), all.right()),
                          cuts(grid.size.height(), box.height, all.top(), all.bottom()), pixelsOf, packer)};
}

class AtlasWriter {
public:
    explicit AtlasWriter(FunctionRef<void()> checkCancel) : checkCancel_(checkCancel) {}

    void addBitmaps(std::span<const BitmapOriginal> bitmaps) {
        PagePacker packer;
        std::vector<CutDrawing> drawings;
        for (const BitmapOriginal& bitmap : bitmaps) {
            checkCancel_();
            const Rect box = bitmap.image->areaOf({});
            if (bitmap.transparentColor.empty() && bitmap.bytes.starts_with("\x89PNG") &&
                std::max(box.width, box.height) <= PagePacker::pageSide) {
                add(bitmap.keys, {{}, box.size(), false, {{box, static_cast<int>(pages_.size()), box}}});
                pages_.push_back(bitmap.bytes);
                continue;
            }
            const QImage whole = bitmap.image->render({{}, {}, bitmap.transparentColor}, toQtSize(box.size()).toSize());
            drawings.push_back({bitmap.keys, box.size(), whole.size(),
                                cutIntoPieces(
                                    evenCuts(whole.width(), PagePacker::longestPicture),
                                    evenCuts(whole.height(), PagePacker::longestPicture),
                                    [&](const QRect& area) { return whole.copy(area); }, packer)});
        }
        addPacked(drawings, packer, false);
    }

    /// Returns false, and adds nothing, if they pass a limit when none costs more than `mostCost`.
    bool addScalable(std::span<const ScalableOriginal> originals, double mostCost, const AtlasLimits& limits) {
        double cost = 0;
        for (const ScalableOriginal& original : originals) cost += gridWithin(original, mostCost).cost();
        if (cost > limits.drawnPixels) return false;
        PagePacker packer;
        std::vector<CutDrawing> drawings;
        for (const ScalableOriginal& original : originals) {
            drawings.push_back(cutScalable(original, gridWithin(original, mostCost), packer, checkCancel_));
            if (packer.pixels() > limits.keptPixels) return false;
        }
        addPacked(drawings, packer, true);
        return true;
    }

    std::map<std::string, std::string> files() && {
        std::map<std::string, std::string> all;
        for (std::string& page : pages_) all[atlasPageFile(atlas_.pages++)] = std::move(page);
        all[atlasFile()] = formatAtlas(atlas_);
        return all;
    }

private:
    void add(std::span<const DrawingKey> keys, AtlasDrawing drawing) {
        for (const DrawingKey key : keys) {
            drawing.key = key;
            atlas_.drawings.push_back(drawing);
        }
    }

    void addPacked(std::span<const CutDrawing> drawings, const PagePacker& packer, bool smooth) {
        const std::vector<PagePacker::Place> places = packer.pack(pages_, checkCancel_);
        for (const CutDrawing& cut : drawings) {
            const auto unitsAt = [&](QPoint pixel) {
                return Vec2{cut.size.x * pixel.x() / cut.pixels.width(), cut.size.y * pixel.y() / cut.pixels.height()};
            };
            AtlasDrawing drawing{{}, cut.size, smooth || cut.pieces.empty()};  // a clear image must not look unread
            for (const CutPiece& piece : cut.pieces)
                drawing.pieces.push_back(
                    {rectBetween(unitsAt(piece.area.topLeft()), unitsAt(piece.area.bottomRight() + QPoint(1, 1))),
                     places[piece.picture].page, toRect(places[piece.picture].crop)});
            add(cut.keys, std::move(drawing));
        }
    }

    FunctionRef<void()> checkCancel_;
    Atlas atlas_;
    std::vector<std::string> pages_;
};

}  // namespace

DrawnAtlas drawAtlas(const sim::Game& game, FunctionRef<void()> checkCancel, const AtlasLimits& limits) {
    Originals originals = originalsOf(game, limits.figures, checkCancel);
    AtlasWriter writer(checkCancel);
    writer.addBitmaps(originals.bitmaps);

    double dearest = 0;
    for (const ScalableOriginal& original : originals.scalable)
        dearest = std::max(dearest, gridAt(original, original.scale).cost());
    double mostCost = std::min(dearest, limits.keptPixels);
    while (!writer.addScalable(originals.scalable, mostCost, limits)) {
        if (mostCost < 1) throw Error("the game has too many different SVG images to draw");
        mostCost /= 3;
    }
    if (mostCost < dearest)
        originals.warnings.emplace_back(
            "the largest figures and SVG images are drawn less sharply, to keep the atlas within its limit");
    return {std::move(writer).files(), std::move(originals.warnings)};
}

}  // namespace ledge
