#include "editor/scenery/scenery_tool.h"

#include "editor/scenery/scenery_edits.h"
#include "fields/files.h"
#include "view/qt_conversions.h"

namespace ledge {

void SceneryTool::setImage(std::string image) {
    image_ = std::move(image);
    folder_ = context().document().folder();
}

std::string SceneryTool::image() const {
    const std::filesystem::path& folder = context().document().folder();
    return folder == folder_ ? image_ : relativePath(folder, resolvePath(folder_, image_));
}

void SceneryTool::click(const Pointer& pointer) {
    if (!image_.empty()) placeScenery(context(), images_, {image()}, pointer);
}

QString SceneryTool::hint() const {
    return tr("Click to place %1 as scenery · Ctrl keeps it off the grid and the ground · Esc ends")
        .arg(fromPath(std::filesystem::path(image_).filename()));
}

void SceneryTool::paint(QPainter& painter, const CanvasView& view) {
    if (!view.cursor || image_.empty()) return;
    const Sprite sprite{image()};
    const QRectF box = toQt(boundsOf(sceneryAt(context(), images_, sprite, *context().pointer())));
    painter.setOpacity(0.7);
    painter.drawImage(box, images_.pixels(sprite, (box.size() * view.zoom).toSize()));
}

bool placeScenery(EditContext& context, ImageCache& images, const Sprite& picture, const Pointer& pointer) {
    const Object scenery = sceneryAt(context, images, picture, pointer);
    if (!context.apply({SceneryTool::tr("Add Scenery"), {scenery}})) return false;
    context.selectDrawn({scenery.id});
    return true;
}

}  // namespace ledge
