#include "view/paint/scene_painter.h"

#include "view/paint/item_painter.h"

namespace ledge {

void ScenePainter::paint(QPainter& painter, const Frame& frame, const Rect& visible, std::optional<Vec2> camera,
                         const BodyOptions& options) {
    const ItemPainter items(painter, images_, visible);
    SceneView view = items.view();
    view.camera = camera;
    const auto paintItem = [&](const SceneItem& item) {
        const auto* layer = std::get_if<ArtLayerItem>(&item.content);
        layer ? art_.paintLayer(items.grid(), frame.world.settings().art, *layer, visible) : items(item);
    };
    listScene(frame, view, images_, paintItem, options);
}

}  // namespace ledge
