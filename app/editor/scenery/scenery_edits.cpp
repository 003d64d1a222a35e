#include "editor/scenery/scenery_edits.h"

#include <algorithm>
#include <filesystem>

#include "editor/editing/floors.h"
#include "motion/motion_edits.h"

namespace ledge {
namespace {

constexpr double groundPull = 12;  // screen px below a picture within which the ground draws it down

bool suitsRepeatedPicture(Capabilities can) {
    return (can.holdsHero && !can.isLoose) || (can.kills && !can.isStompable) || can.changesHero;
}

Rect standingAt(Vec2 foot, Vec2 size) {
    const Vec2 corner = tidied(foot - Vec2{size.x / 2, size.y});
    return {corner.x, corner.y, size.x, size.y};
}

}  // namespace

bool isScenery(const Object& object) {
    const auto* marker = std::get_if<Marker>(&object.role);
    return marker != nullptr && marker->scenery != SceneryLayer::none;
}

Object sceneryAt(EditContext& context, ImageCache& images, const Sprite& picture, const Pointer& pointer) {
    const Vec2 view = context.document().settings().view;
    Vec2 size = images.sizeOf(picture);
    size = tidied(size * std::min({1.0, view.x / size.x, view.y / size.y}));
    Rect box = rectAround(pointer.at, size);
    const Vec2 corner{box.left, box.bottom()};
    box = translated(box, context.snapOffset({{corner}, {}}, pointer));

    const std::optional<Footing> floor = context.snapsWith(pointer) ? floorBeneath(context, pointer.at) : std::nullopt;
    Vec2 foot{box.centre().x, box.bottom()};
    if (floor && !floor->body->canMove() && floor->edge.at(pointer.at.x).y <= foot.y + context.pixels(groundPull))
        foot.y = floor->edge.at(pointer.at.x).y;
    const std::string stem = std::filesystem::path(picture.image).stem().string();
    return {.id = context.document().freshId(stem.empty() ? "scenery" : stem),
            .shape = standingAt(foot, size),
            .role = Marker{.scenery = SceneryLayer::behind},
            .look = {.image = picture.image, .imageFit = ImageFit::stretch, .imageCrop = picture.crop}};
}

Object withPicture(Object object, const Sprite& picture, ImageCache& images) {
    Look& look = object.look;
    const Sprite old{look.image, look.imageCrop};
    if (old == picture) return object;
    if (old.image.empty() && !suitsRepeatedPicture(object.can())) look.imageFit = ImageFit::stretch;
    look.image = picture.image;
    look.imageCrop = picture.crop;

    const Rect* box = std::get_if<Rect>(&object.shape);
    if (!isScenery(object) || !box || look.imageFit != ImageFit::stretch || look.imageFrame) return object;
    const Vec2 oldSize = old.image.empty() ? box->size() : images.sizeOf(old);
    const Vec2 newSize = images.sizeOf(picture);
    const Vec2 anchor = anchorOf(object.shape);
    object.shape = standingAt({box->centre().x, box->bottom()},
                              tidied({newSize.x * box->width / oldSize.x, newSize.y * box->height / oldSize.y}));
    translate(object.placement.motion, anchorOf(object.shape) - anchor);
    return object;
}

}  // namespace ledge
