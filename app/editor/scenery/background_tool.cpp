#include "editor/scenery/background_tool.h"

#include <algorithm>
#include <cmath>

#include "editor/canvas/gizmos.h"
#include "editor/editing/picking.h"
#include "editor/scenery/background_edits.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

/// `side` is -1 or 1 along each axis. The far corner stays.
Handle scaleHandle(int layer, const Rect& box, double scale, Vec2 side) {
    const Vec2 diagonal{side.x * box.width, side.y * box.height};
    const Vec2 far = box.centre() - diagonal / 2;
    const auto drag = [=](Edit& edit, const HandlePull& pull) {
        const double wanted = scale * dot(pull.to - far, diagonal) / dot(diagonal, diagonal);
        const double steps = pull.snaps ? 20 : 1000;  // in 1
        const double rounded =
            std::clamp(std::max(1.0, std::round(wanted * steps)) / steps, Backdrop::leastScale, Backdrop::mostScale);
        changeArt(*edit.settings, [&](Art& art) {
            std::get<Backdrop>(art.layers[layer].content).scale = rounded;
            art.layers[layer].offset = tidied(rectBetween(far, far + diagonal * (rounded / scale)).topLeft());
        });
        return QString("%1%").arg(rounded * 100);
    };
    return {.text = BackgroundTool::tr("Scale Background"),
            .hint = BackgroundTool::tr("Drag to scale the background"),
            .at = far + diagonal,
            .drag = drag,
            .look = Handle::Look::corner,
            .cursor = side.x == side.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor,
            .snaps = false};
}

Handle moveHandle(int layer, const Rect& box, const Rect& covered) {
    const auto drag = [=](Edit& edit, const HandlePull& pull) {
        const Vec2 by = pull.to - box.topLeft();
        const Vec2 straight = std::abs(by.x) > std::abs(by.y) ? Vec2{by.x, 0} : Vec2{0, by.y};
        const Vec2 offset = pull.shift ? tidied(box.topLeft() + straight) : pull.to;
        changeArt(*edit.settings, [&](Art& art) { art.layers[layer].offset = offset; });
        return offsetText(offset);
    };
    return {.text = BackgroundTool::tr("Move Background"),
            .hint = BackgroundTool::tr("Drag to move the background · Shift keeps to one axis"),
            .at = box.topLeft(),
            .drag = drag,
            .look = Handle::Look::none,
            .area = covered};
}

}  // namespace

void BackgroundTool::hover(const Pointer& pointer) {
    const Handles all = handles();
    const Handle* handle = handleAt(all, context(), pointer.at);
    hovered_ = handle ? std::optional(*handle) : std::nullopt;
}

void BackgroundTool::press(const Pointer& pointer) {
    hover(pointer);
    pressed_ = pointer.at;
}

// A click is for what lies over the background, as it would be under the Select tool.
void BackgroundTool::click(const Pointer& pointer) {
    const std::vector<Pick> picks = picksAt(context(), pointer.at);
    if (hovered_ && (picks.empty() || !hovered_->area)) return;
    emit context().toolRequested("select");
    if (!picks.empty()) context().selection().set({picks.front().id});
}

void BackgroundTool::drag(const Pointer& pointer) {
    if (!hovered_) return;
    if (!drag_) drag_ = dragHandle(context(), *hovered_, pressed_);
    drag_->update(pointer);
}

void BackgroundTool::cancel() {
    if (drag_) drag_->cancel();
    drag_.reset();
}

bool BackgroundTool::canTakeBack() const { return backdropAt(context().document().settings(), layer_()) != nullptr; }

void BackgroundTool::takeBack() {
    LevelSettings settings = context().document().settings();
    changeArt(settings, [this](Art& art) { art.layers.erase(art.layers.begin() + layer_()); });
    context().apply({.text = tr("Remove Layer"), .settings = std::move(settings)});
    emit context().toolRequested("select");
}

QString BackgroundTool::hint() const {
    if (drag_) return drag_->hint();
    return tr("Drag the background to move it, or a corner to scale it · Delete removes it · Esc ends");
}

void BackgroundTool::paint(QPainter& painter, const CanvasView& /*view*/) {
    const Handles all = handles();
    if (all.empty()) return;
    const ArtLayer& layer = context().document().settings().art->layers[layer_()];
    const Rect box = boundsOfBackground(layer, images_);
    painter.setBrush(Qt::NoBrush);
    gizmo::casedOutline(painter, toQt(cornersOf(box)), gizmo::pen(palette::accent, 1.5));
    if (!layer.name.empty())
        gizmo::label(painter, {box.left, box.bottom()}, {8, -26}, toQString(layer.name), palette::text);
    const Handle* hovered = context().pointer() ? handleAt(all, context(), context().pointer()->at) : nullptr;
    paintHandles(painter, all, context(), hovered && !hovered->area ? hovered : nullptr);
    if (drag_) drag_->paint(painter);
}

Handles BackgroundTool::handles() const {
    const LevelSettings& settings = context().document().settings();
    const int layer = layer_();
    const Backdrop* backdrop = backdropAt(settings, layer);
    if (!backdrop) return {};
    const Rect box = boundsOfBackground(settings.art->layers[layer], images_);
    const Rect visible = context().canvas().visibleRect();
    const Rect& across = backdrop->repeatX ? visible : box;
    const Rect& down = backdrop->repeatY ? visible : box;
    Handles all{moveHandle(layer, box, {across.left, down.top, across.width, down.height})};
    for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
        all.push_back(scaleHandle(layer, box, backdrop->scale, side));
    return all;
}

}  // namespace ledge
