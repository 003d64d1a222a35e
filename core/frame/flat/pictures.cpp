#include "frame/flat/pictures.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "fields/limits.h"
#include "frame/colors.h"
#include "frame/flat/shapes.h"
#include "frame/flat/slabs.h"
#include "frame/plain_shapes.h"
#include "frame/role_look.h"
#include "frame/whole_pixels.h"
#include "geometry/polygon.h"

namespace ledge {
namespace {

constexpr double finestCrop = 1024;   // parts of a px; rounding to them leaves whole numbers whole
constexpr double fineArtRatio = 1.5;  // px of an image for each px that it covers, above which it is not pixel art
constexpr double mostStrips = 4096;   // across a picture that is cut to a polygon

bool hasArea(const Rect& rect) { return rect.width > limits::smallest && rect.height > limits::smallest; }

/// Where a part of `from` lands when that is flipped and laid on `to`.
Rect laidOn(const Rect& part, const Rect& from, const Rect& to, bool flipX = false, bool flipY = false) {
    const Vec2 scale{to.width / from.width, to.height / from.height};
    return {to.left + (flipX ? from.right() - part.right() : part.left - from.left) * scale.x,
            to.top + (flipY ? from.bottom() - part.bottom() : part.top - from.top) * scale.y, part.width * scale.x,
            part.height * scale.y};
}

void addPlaceholder(DrawList& list, const LaidImage& image, const Rect& clip) {
    const Vec2 half = image.box.size() / 2;
    for (const int column : {0, 1}) {
        for (const int row : {0, 1}) {
            const Rect square =
                partWithin({image.box.left + column * half.x, image.box.top + row * half.y, half.x, half.y}, clip);
            const Color color = column == row ? colors::placeholder : colors::placeholderGround;
            if (hasArea(square)) list.addBox(square, colors::faded(color, 0.7 * image.tint.alpha / 255));
        }
    }
}

/// The part within `clip` of a piece that lies on `place`.
void addPiece(DrawList& list, const GameArt& art, const LaidImage& image, const AtlasPiece& piece, const Rect& place,
              const Rect& clip) {
    const Rect visible = list.visible();
    Rect box = partWithin(place, clip);
    if (!hasArea(box) || !overlaps(box, visible)) return;
    // A piece of one px may be stretched too far for an engine's floats.
    const Rect near = partWithin(box, grown(visible, visible.width));
    if (piece.crop.width <= 1) box = {near.left, box.top, near.width, box.height};
    if (piece.crop.height <= 1) box = {box.left, near.top, box.width, near.height};

    Rect crop = laidOn(box, place, piece.crop, image.flipX, image.flipY);
    const double fineness = std::min(crop.width / box.width, crop.height / box.height);
    const bool smooth = image.drawing.smooth || fineness > fineArtRatio * std::max(1.0, list.view().scale);
    if (smooth && image.crop.size() != image.drawing.size) {
        // A filter reads half a px round a crop, where a sheet has other pictures.
        const Rect inset = partWithin(crop, grown(laidOn(image.crop, piece.box, piece.crop), -0.5));
        if (hasArea(inset)) crop = inset;
    }
    if (piece.crop.width <= 1) crop = {piece.crop.left, crop.top, piece.crop.width, crop.height};
    if (piece.crop.height <= 1) crop = {crop.left, piece.crop.top, crop.width, piece.crop.height};
    crop = rectBetween(snapped(crop.topLeft(), finestCrop), snapped(crop.topLeft() + crop.size(), finestCrop));
    if (!hasArea(crop)) return;
    list.addPicture({.color = image.tint,
                     .box = box,
                     .image = art.page(piece.page),
                     .crop = crop,
                     .flipX = image.flipX,
                     .flipY = image.flipY,
                     .smooth = smooth},
                    image.isJoined || image.drawing.pieces.size() > 1);
}

/// A drawing whose box lies on `box`. If that is the larger, its middle is stretched.
void addDrawing(DrawList& list, const GameArt& art, const AtlasDrawing& drawing, const Rect& box) {
    const Vec2 extra = box.size() - drawing.size;
    const auto placeOf = [&](Vec2 point) {
        return box.topLeft() + point +
               Vec2{point.x > drawing.size.x / 2 ? extra.x : 0, point.y > drawing.size.y / 2 ? extra.y : 0};
    };
    const LaidImage image{drawing, rectBetween({}, drawing.size), box};
    for (const AtlasPiece& piece : drawing.pieces) {
        const Rect place = rectBetween(placeOf(piece.box.topLeft()), placeOf(piece.box.topLeft() + piece.box.size()));
        addPiece(list, art, image, piece, place, place);
    }
}

/// Upright strips of about one device px that fill the part of the polygon in `area`, from left to right.
std::vector<Rect> stripsOf(DrawList& list, std::span<const Vec2> polygon, const Rect& area) {
    const double step = std::max(list.view().scale > 0 ? 1 / list.view().scale : 1, area.width / mostStrips);
    std::vector<double> cuts;
    for (int i = 0; i <= mostStrips && (i - 1) * step < area.width; ++i) cuts.push_back(area.left + i * step);
    std::vector<Rect> strips;
    forEachSlab(list, polygon, cuts, [&](const Slab& slab) {
        list.count(1);
        strips.push_back(rectBetween({slab.topLeft.x, (slab.topLeft.y + slab.topRight.y) / 2},
                                     {slab.topRight.x, (slab.bottomLeft.y + slab.bottomRight.y) / 2}));
    });
    return strips;
}

/// Neighbouring strips that cover the same heights of the image make one picture.
void addInStrips(DrawList& list, const GameArt& art, const LaidImage& image, std::span<const Rect> strips) {
    Rect run;
    auto strip = std::partition_point(strips.begin(), strips.end(),
                                      [&](const Rect& each) { return each.right() <= image.box.left; });
    for (; strip != strips.end() && strip->left < image.box.right(); ++strip) {
        const Rect part = partWithin(*strip, image.box);
        if (!hasArea(part)) continue;
        if (part.top == run.top && part.height == run.height && part.left - run.right() < part.width / 2) {
            run = united(run, part);
            continue;
        }
        if (hasArea(run)) addImage(list, art, image, run);
        run = part;
    }
    if (hasArea(run)) addImage(list, art, image, run);
}

/// The box, a whole number of device px from the anchor and of a whole size, so that it keeps its look as it moves.
Rect steadied(const DrawList& list, const Rect& box, Vec2 anchor) {
    const double scale = list.view().scale;
    if (scale == 0 || list.placement().angle != 0) return box;
    const Vec2 shift = list.placement().shift;
    const Vec2 corner = list.onPixel(anchor + shift) - shift + snapped(box.topLeft() - anchor, scale);
    return rectBetween(corner, corner + snapped(box.size(), scale));
}

}  // namespace

void addImage(DrawList& list, const GameArt& art, const LaidImage& image, const Rect& clip) {
    const Rect shown = partWithin(image.box, clip);
    if (!hasArea(shown) || !hasArea(image.crop)) return;
    if (!canShow(image.drawing) || !overlaps(image.crop, rectBetween({}, image.drawing.size)))
        return addPlaceholder(list, image, shown);
    for (const AtlasPiece& piece : image.drawing.pieces)
        if (overlaps(piece.box, image.crop))
            addPiece(list, art, image, piece, laidOn(piece.box, image.crop, image.box, image.flipX, image.flipY),
                     shown);
}

void addCopies(DrawList& list, const GameArt& art, LaidImage image, Rect period, const Rect& area,
               std::span<const Vec2> outline) {
    const Rect shown = partWithin(area, list.visible());
    if (!hasArea(shown) || !hasArea(period)) return;
    while ((shown.width / period.width + 1) * (shown.height / period.height + 1) > mostImageCopies) {
        // An axis that has few copies keeps them.
        const Rect larger{period.left, period.top, period.width * (shown.width > 2 * period.width ? 2 : 1),
                          period.height * (shown.height > 2 * period.height ? 2 : 1)};
        image.box = laidOn(image.box, period, larger);
        period = larger;
    }
    const std::vector<Rect> strips = outline.empty() ? std::vector<Rect>() : stripsOf(list, outline, shown);
    const Rect first = image.box;
    const Vec2 from = shown.topLeft() - period.topLeft();
    const Vec2 start{std::floor(from.x / period.width), std::floor(from.y / period.height)};
    const auto rows = static_cast<int>(std::ceil((from.y + shown.height) / period.height) - start.y);
    const auto columns = static_cast<int>(std::ceil((from.x + shown.width) / period.width) - start.x);
    image.isJoined = rows > 1 || columns > 1 || !strips.empty();
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            image.box = translated(first, {(start.x + column) * period.width, (start.y + row) * period.height});
            if (outline.empty())
                addImage(list, art, image, area);
            else
                addInStrips(list, art, image, strips);
        }
    }
}

void addPicture(DrawList& list, LevelArt& art, const PictureItem& picture, const sim::Body* body) {
    if (!picture.outline.empty())
        if (const AtlasDrawing* cut = art.game().find(cutPictureKeyOf(art.level(), picture)))
            return addDrawing(list, art.game(), *cut, boundsOf(picture.outline));

    const AtlasDrawing& drawing = art.image(picture.image, picture.transparentColor);
    if (needsAtlas(drawing)) {
        if (body == nullptr) return list.addBox(picture.box, colors::hero);
        if (!std::holds_alternative<Marker>(*body->role))
            addShape(list, {body->box, colorOfBody(*body), body->polygon});
        return;
    }
    const Vec2 centre = picture.area.centre();
    list.place(list.placement().turned(picture.angle, centre));
    Polygon outline(picture.outline.begin(), picture.outline.end());
    for (Vec2& point : outline) point = centre + Rotation::ofDegrees(picture.angle).undo(point - centre);

    const Rect whole = rectBetween({}, isMissing(drawing) ? picture.box.size() : drawing.size);
    const Rect box = picture.anchor && !picture.period ? steadied(list, picture.box, *picture.anchor) : picture.box;
    addCopies(list, art.game(), {drawing, picture.crop.value_or(whole), box, picture.flipX, picture.flipY},
              picture.period.value_or(box), picture.period ? picture.area : box, outline);
}

void addFigure(DrawList& list, const GameArt& art, const FigureItem& figure) {
    if (const AtlasDrawing* drawing = art.find(figureKeyOf(shortened(figure))))
        addDrawing(list, art, *drawing, figure.box);
    else
        addShape(list, {figure.box, figure.color, figure.polygon});
}

}  // namespace ledge
