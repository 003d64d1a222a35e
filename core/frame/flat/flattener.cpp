#include "frame/flat/flattener.h"

#include <algorithm>
#include <cmath>
#include <ledge/error.h>
#include <limits>

#include "frame/flat/captions.h"
#include "frame/flat/pictures.h"
#include "frame/flat/shapes.h"
#include "frame/flat/tiles.h"
#include "geometry/polygon.h"

namespace ledge {
namespace {

constexpr double farthestView = 1e8;  // px
constexpr double leastViewScale = 1e-6;

}  // namespace

// Each test fails for a number that is not finite.
void requireSaneView(const FrameView& view) {
    const Rect& area = view.area;
    const auto isWithin = [](double number, double least, double most) { return number >= least && number <= most; };
    if (!isWithin(area.left, -farthestView, farthestView) || !isWithin(area.top, -farthestView, farthestView) ||
        !isWithin(area.width, 0, farthestView) || !isWithin(area.height, 0, farthestView))
        throw Error("a view's corner must be within 100,000,000 px of the origin, and its sides from 0 to that long");
    if (!isWithin(view.share, 0, 1)) throw Error("a view's share must be from 0 to 1");
    if (view.scale != 0 && !isWithin(view.scale, leastViewScale, mostViewScale))
        throw Error("a view's scale must be 0, or from 0.000001 to 1,000,000");
}

std::span<const DrawItem> Flattener::flatten(const Frame& frame, const FrameView& view, LevelArt& art) {
    requireSaneView(view);
    if (indexedArt_ != frame.world.settings().art) {
        tileLayers_.clear();
        indexedArt_ = frame.world.settings().art;
    }
    frame_.start(view);
    if (view.area.width == 0 || view.area.height == 0) return {};
    const SceneView sceneView{view.area, view.scale > 0 ? view.scale : 1, view.scale > 0, view.area.centre()};
    listScene(frame, sceneView, art, [&](const SceneItem& item) { add(frame_, art, item); },
              {.crowd = std::numeric_limits<std::ptrdiff_t>::max()});
    return frame_.items();
}

DrawItem Flattener::iconOf(const Frame& frame, const sim::Body& pickup, LevelArt& art) {
    constexpr double iconPixels = 64;  // only sets how fine a detail is listed
    const double side = std::max({pickup.box.width, pickup.box.height, 1.0});
    const Rect area = grown(pickup.box, side);
    icon_.start({area});
    listIcon(frame, pickup, {area, iconPixels / side, false}, art,
             [&](const SceneItem& item) { add(icon_, art, item); });

    DrawItem icon{.color = {0, 0, 0, 0}};
    for (const DrawItem& item : icon_.items())
        if (item.box.width * item.box.height > icon.box.width * icon.box.height) icon = item;
    const Rect bounds = boundsOf(icon.corners);
    const double longest = std::max(bounds.width, bounds.height);
    if (longest == 0) return icon;
    const auto fitted = [&](Vec2 point) { return (point - bounds.centre()) / longest + Vec2{0.5, 0.5}; };
    icon.box = rectAround(fitted(icon.box.centre()), icon.box.size() / longest);
    for (Vec2& corner : icon.corners) corner = fitted(corner);
    return icon;
}

void Flattener::add(DrawList& list, LevelArt& art, const SceneItem& item) {
    list.begin(item);
    if (const auto* shape = std::get_if<ShapeItem>(&item.content)) return addShape(list, *shape);
    if (const auto* line = std::get_if<LineItem>(&item.content)) return addLine(list, *line);
    if (const auto* picture = std::get_if<PictureItem>(&item.content))
        return addPicture(list, art, *picture, item.body);
    if (const auto* text = std::get_if<TextItem>(&item.content)) return addCaption(list, *text);
    if (const auto* figure = std::get_if<FigureItem>(&item.content)) return addFigure(list, art.game(), *figure);
    if (const auto* terrain = std::get_if<TerrainItem>(&item.content))
        return addTerrain(list, art, *item.body, terrain->seconds);

    const auto& layer = std::get<ArtLayerItem>(item.content);
    const auto* grid = std::get_if<TileGrid>(&layer.layer->content);
    if (grid == nullptr) return addBackdrop(list, art, layer);
    addTileLayer(list, art, layer, tileLayers_.try_emplace(layer.layer, *indexedArt_, *grid).first->second);
}

}  // namespace ledge
