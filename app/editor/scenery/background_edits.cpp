#include "editor/scenery/background_edits.h"

#include <QColor>
#include <algorithm>
#include <cmath>
#include <filesystem>

#include "editor/canvas/marks_layer.h"
#include "editor/editing/snapper.h"

namespace ledge {
namespace {

constexpr double farthestParallax = 0.2;
constexpr double scaleSteps = 10'000;  // in 1

/// The canvas shows each layer at its offset, so this chooses the camera whose view it shows.
void moveParallaxOrigin(Art& art, Vec2 to) {
    const Vec2 by = to - std::exchange(art.parallaxOrigin, to);
    for (ArtLayer& layer : art.layers)
        layer.offset = tidied(layer.offset + Vec2{by.x * (1 - layer.parallax.x), by.y * (1 - layer.parallax.y)});
}

/// Empty unless its top edge is opaque, as a sky's is.
std::string colorAlongTop(const std::string& image, ImageCache& images) {
    const QColor color = images.pixels({image, Rect{0, 0, images.sizeOf({image}).x, 1}}, {1, 1}).pixelColor(0, 0);
    return color.alpha() == 255 ? color.name().toStdString() : std::string();
}

}  // namespace

void changeArt(LevelSettings& settings, const std::function<void(Art&)>& change) {
    Art art = *settings.art;
    change(art);
    settings.art = std::make_shared<const Art>(std::move(art));
}

const Backdrop* backdropAt(const LevelSettings& settings, int layer) {
    const std::vector<ArtLayer>& layers = settings.art->layers;
    return layer >= 0 && layer < std::ssize(layers) ? std::get_if<Backdrop>(&layers[layer].content) : nullptr;
}

Rect boundsOfBackground(const ArtLayer& layer, ImageCache& images) {
    const auto& backdrop = std::get<Backdrop>(layer.content);
    return rectBetween(layer.offset, layer.offset + images.sizeOf({backdrop.image}) * backdrop.scale);
}

int addBackground(LevelSettings& settings, const std::string& image, ImageCache& images) {
    int position = 0;
    changeArt(settings, [&](Art& art) {
        const auto place = std::ranges::find_if(art.layers, [](const ArtLayer& layer) {
            return layer.inFront || !std::holds_alternative<Backdrop>(layer.content);
        });
        position = static_cast<int>(place - art.layers.begin());
        const double parallax =
            position == 0 ? farthestParallax : std::round(std::lerp((place - 1)->parallax.x, 1, 0.25) * 100) / 100;
        if (art.background.empty() && art.layers.empty()) art.background = colorAlongTop(image, images);
        art.layers.insert(place, {.name = std::filesystem::path(image).stem().string(),
                                  .content = Backdrop{.image = image, .repeatX = true},
                                  .parallax = {parallax, 0}});
    });
    fitBackground(settings, position, images);
    return position;
}

void fitBackground(LevelSettings& settings, int layer, ImageCache& images) {
    const Rect camera = cameraAtSpawn(settings);
    changeArt(settings, [&](Art& art) {
        moveParallaxOrigin(art, camera.centre());
        ArtLayer& fitted = art.layers[layer];
        auto& backdrop = std::get<Backdrop>(fitted.content);
        const Vec2 size = images.sizeOf({backdrop.image});
        const double across = camera.width / size.x;
        const double down = camera.height / size.y;
        const double scale = backdrop.repeatX == backdrop.repeatY ? std::max(across, down)
                             : backdrop.repeatX                   ? down
                                                                  : across;
        backdrop.scale =
            std::clamp(std::ceil(scale * scaleSteps - 1e-6) / scaleSteps, Backdrop::leastScale, Backdrop::mostScale);
        fitted.offset = tidied(camera.centre() - size * (backdrop.scale / 2));
        if (backdrop.repeatX)
            fitted.offset.x = std::round(fitted.offset.x);
        else
            fitted.parallax.x = 0;
        if (!backdrop.repeatY) fitted.parallax.y = 0;
    });
}

}  // namespace ledge
