#include "view/paint/scene_painter.h"

#include <algorithm>

#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

bool lacksTileImage(const Art& art, const ImageCache& images) {
    return std::ranges::any_of(
        images.missing(), [&](const std::string& image) { return std::ranges::count(art.tiles, image, &Tile::image); });
}

}  // namespace

void ScenePainter::paint(QPainter& painter, const Frame& frame, const Rect& visible, std::optional<Vec2> camera,
                         const BodyOptions& options) {
    const std::shared_ptr<const Art>& art = frame.world.settings().art;
    painter.fillRect(toQt(visible), palette::backgroundOf(*art));
    art_.paint(painter, art, ArtDepth::behind, visible, camera);
    // Placeholders do not tell the ground from the scenery, so the collision that the tiles stand for is shown too.
    BodyOptions shown = options;
    shown.editing = options.editing || lacksTileImage(*art, images_);
    shown.showsHero = true;
    paintBodies(painter, frame, images_, visible, shown);
    art_.paint(painter, art, ArtDepth::inFront, visible, camera);
}

}  // namespace ledge
