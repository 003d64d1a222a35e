#include "view/atlas/originals.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "fields/json.h"
#include "frame/body_look.h"
#include "frame/figures.h"
#include "frame/flat/image_uses.h"
#include "frame/pictures.h"
#include "level/hero_sprite.h"
#include "view/paint/figure.h"
#include "view/paint/picture_painter.h"
#include "view/paint/pixel_grid.h"

namespace ledge {
namespace {

constexpr Vec2 sharpScreen{2560, 1440};  // px, on which the atlas is not enlarged
constexpr double finestAtlasScale = 16;
constexpr double hairlinePixels = 2;          // of the atlas, so that the thinnest lines still show on a smaller screen
constexpr double mostCutPixels = 4 << 20;     // of a picture that is cut to a polygon; a larger one is drawn in strips
constexpr double mostPolygonArea = 64 << 20;  // square level px of its bounds; a larger figure would be a blur

double screenScaleOf(const sim::World& world) {
    const Vec2 view = world.settings().view;
    return std::clamp(std::min(sharpScreen.x / view.x, sharpScreen.y / view.y), 1.0, finestAtlasScale);
}

Vec2 finerOf(Vec2 a, Vec2 b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }

class OriginalFinder {
public:
    OriginalFinder(const sim::Game& game, std::size_t mostFigures) : game_(game), mostFigures_(mostFigures) {}

    void addHero(std::size_t level) {
        const sim::World& world = game_.world(level);
        const SpriteLibrary sprites(game_.levels().fileOf(level).parent_path(), game_.files());
        if (!world.hero().sprite.empty() && sprites.find(heroSpriteOf(world.settings()))->animator) return;
        forEachFigureOf(world.hero(), [&](const FigureItem& figure) { addFigure(figure, screenScaleOf(world)); });
    }

    void addLevel(std::size_t level, FunctionRef<void()> checkCancel) {
        const sim::World& world = game_.world(level);
        const double scale = screenScaleOf(world);
        const auto images = std::make_shared<ImageCache>();
        images->setFolder(game_.levels().fileOf(level).parent_path(), game_.files());
        const std::vector<CarriedCounter> carried = countersCarriedInto(game_, level);
        forEachImageUse(world, carried, images->materials(), *images, [&](const ImageUse& use) {
            checkCancel();
            addImage(level, use, scale);
        });

        const auto addItem = [&](const SceneItem& item) {
            const auto* picture = std::get_if<PictureItem>(&item.content);
            if (picture != nullptr && !picture->outline.empty() && !picture->anchor)
                addCutPicture(level, *picture, images, scale);
        };
        const auto addBody = [&](const sim::Body& body) {
            const Look& look = body.details->look;
            if (body.hasParts || (!look.sprite.empty() && images->spriteFile(look.sprite)->animator)) return;
            if (look.image.empty())
                forEachFigureOf(world, body, [&](const FigureItem& figure) { addFigure(figure, scale); });
            else if (!body.polygon.empty() && !isHiddenInPlay(body))
                listPicture({.body = body, .visit = addItem, .color = {}, .visible = body.box}, *images);
        };
        std::vector<const sim::Body*> bodies;
        world.forEachBody([&](const sim::Body& body) { bodies.push_back(&body); });
        sortBackToFront(bodies);
        for (const sim::Body* body : bodies) addBody(*body);
        for (const CarriedCounter& counter : carried) addBody(counter.pickup);
    }

    Originals finish() && {
        if (leftFiguresOut_)
            found_.warnings.push_back("the game has over " + std::to_string(mostFigures_) +
                                      " different figures, so the rest are drawn as plain shapes");
        if (leftPolygonsOut_)
            found_.warnings.emplace_back(
                "a polygon whose bounds are larger than 8192 x 8192 px, by area, is drawn as a plain shape");
        return std::move(found_);
    }

private:
    struct KnownImage {
        std::shared_ptr<const ImageFile> file;
        std::size_t index = 0;  // among the scalable ones or the bitmaps
    };

    void addFigure(const FigureItem& listed, double scale) {
        FigureItem figure = shortened(listed);
        const DrawingKey key = figureKeyOf(figure);
        if (const auto known = figures_.find(key); known != figures_.end()) {
            Vec2& kept = found_.scalable[known->second].scale;
            kept = finerOf(kept, {scale, scale});
            return;
        }
        if (figure.box.width <= 0 || figure.box.height <= 0) return;
        if (!figure.polygon.empty() && figure.box.width * figure.box.height > mostPolygonArea) {
            leftPolygonsOut_ = true;
            return;
        }
        if (figures_.size() == mostFigures_) {
            leftFiguresOut_ = true;
            return;
        }
        figures_[key] = found_.scalable.size();
        const auto paint = [figure, scale, polygon = Polygon(figure.polygon.begin(), figure.polygon.end())](
                               QPainter& painter, const Rect& visible) mutable {
            figure.polygon = polygon;
            paintFigure(painter, figure, visible, std::max(hairlinePixels / scale, 1 / deviceScale(painter).x));
        };
        found_.scalable.push_back({{key}, figure.box, reachOf(figure), {scale, scale}, true, paint});
    }

    void addCutPicture(std::size_t level, const PictureItem& picture, const std::shared_ptr<ImageCache>& images,
                       double scale) {
        const Rect box = boundsOf(picture.outline);
        const DrawingKey key = cutPictureKeyOf(level, picture);
        if (box.width * box.height * scale * scale > mostCutPixels || figures_.size() == mostFigures_ ||
            !figures_.emplace(key, found_.scalable.size()).second)
            return;
        const auto paint = [copy = picture, images, image = std::string(picture.image),
                            outline = Polygon(picture.outline.begin(), picture.outline.end())](
                               QPainter& painter, const Rect& visible) mutable {
            copy.image = image;
            copy.outline = outline;
            paintPicture(painter, copy, visible, *images);
        };
        found_.scalable.push_back({{key}, box, box, {scale, scale}, false, paint});
    }

    const KnownImage& imageAt(const std::filesystem::path& file, const ImageUse& use) {
        const std::string color(use.transparentColor);
        const auto [entry, isNew] = images_.try_emplace({file, color});
        KnownImage& known = entry->second;
        if (!isNew) return known;
        const std::string_view builtIn = builtInSheet(use.image);
        known.file = std::make_shared<const ImageFile>(builtIn.empty() ? ImageFile(*game_.files(), file)
                                                                       : ImageFile::fromBytes(builtIn));
        if (known.file->isMissing()) {
            if (!game_.files()->has(file)) return known;  // packing the game has warned of it
            found_.warnings.push_back("image " + inQuotes(use.image) + ' ' + known.file->fault().toStdString() +
                                      ", so a placeholder is drawn");
        } else if (known.file->isScalable()) {
            known.index = found_.scalable.size();
            const Rect box = known.file->areaOf({});
            found_.scalable.push_back(
                {.keys = {}, .box = box, .reach = box, .scale = {}, .image = known.file, .transparentColor = color});
        } else {
            known.index = found_.bitmaps.size();
            found_.bitmaps.push_back(
                {{}, known.file, color, builtIn.empty() ? game_.files()->read(file) : std::string(builtIn)});
        }
        return known;
    }

    void addImage(std::size_t level, const ImageUse& use, double screenScale) {
        const DrawingKey key = imageKeyOf(level, use.image, use.transparentColor);
        const auto [named, isNew] = named_.try_emplace(key);
        if (isNew) {
            const std::filesystem::path folder = game_.levels().fileOf(level).parent_path();
            named->second =
                &imageAt(builtInSheet(use.image).empty() ? game_.files()->resolve(folder, use.image) : use.image, use);
        }
        const KnownImage& known = *named->second;
        if (known.file->isMissing()) return;
        if (!known.file->isScalable()) {
            if (isNew) found_.bitmaps[known.index].keys.push_back(key);
            return;
        }
        ScalableOriginal& original = found_.scalable[known.index];
        if (isNew) original.keys.push_back(key);
        const Vec2 part = use.part.value_or(original.box.size());
        Vec2 scale =
            (use.size ? Vec2{use.size->x / part.x, use.size->y / part.y} : Vec2{use.scale, use.scale}) * screenScale;
        // At a whole scale, the tiles of a sheet share no pixel.
        if (use.part) scale = {std::ceil(scale.x), std::ceil(scale.y)};
        original.scale = finerOf(original.scale, scale);
    }

    const sim::Game& game_;
    std::size_t mostFigures_;
    bool leftFiguresOut_ = false;
    bool leftPolygonsOut_ = false;
    Originals found_;
    std::unordered_map<DrawingKey, std::size_t> figures_;  // their places among the scalable ones
    std::map<std::pair<std::filesystem::path, std::string>, KnownImage> images_;  // by file and transparent colour
    std::unordered_map<DrawingKey, const KnownImage*> named_;
};

}  // namespace

Originals originalsOf(const sim::Game& game, std::size_t mostFigures, FunctionRef<void()> checkCancel) {
    OriginalFinder finder(game, mostFigures);
    // Heroes come first, so that the limit never leaves one out.
    for (std::size_t level = 0; level < game.levels().size(); ++level) finder.addHero(level);
    for (std::size_t level = 0; level < game.levels().size(); ++level) finder.addLevel(level, checkCancel);
    return std::move(finder).finish();
}

}  // namespace ledge
