#include "editor/canvas/pan_zoom_view.h"

#include <QNativeGestureEvent>
#include <QScrollBar>
#include <QWheelEvent>
#include <algorithm>
#include <array>

#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double planeRadius = 1.2e7;  // px: past a level's limit, and within an int at the closest zoom
constexpr std::array zoomLevels{1.0 / 256, 1.0 / 128, 1.0 / 64, 1.0 / 32, 1.0 / 16, 0.125, 0.25, 1.0 / 3, 0.5,
                                0.75,      1.0,       1.5,      2.0,      3.0,      4.0,   6.0,  8.0,     16.0};
constexpr double wheelNotch = 120;  // eighths of a degree
constexpr double notchesToDouble = 4;
constexpr int viewMargin = 28;  // screen px around what is fitted or revealed

}  // namespace

PanZoomView::PanZoomView(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(-planeRadius, -planeRadius, 2 * planeRadius, 2 * planeRadius, this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(QGraphicsView::NoAnchor);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setAcceptDrops(false);  // a dropped file is the window's
    viewport()->setAcceptDrops(false);
    place({}, {});
}

void PanZoomView::setZoom(double zoom, std::optional<QPointF> anchor) {
    const QPointF pixel = anchor.value_or(QRectF(viewport()->rect()).center());
    const Vec2 point = toLevel(pixel);
    zoom = std::clamp(zoom, zoomLevels.front(), zoomLevels.back());
    setTransform(QTransform::fromScale(zoom, zoom));
    place(point, pixel);
    emit zoomChanged(zoom);
}

void PanZoomView::stepZoom(int steps) {
    const auto below = [this](double slack) {
        return std::lower_bound(zoomLevels.begin(), zoomLevels.end(), zoom() * slack) - zoomLevels.begin();
    };
    const std::ptrdiff_t next = steps > 0 ? below(1.01) + steps - 1 : below(0.99) + steps;
    setZoom(zoomLevels[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(zoomLevels) - 1)]);
}

void PanZoomView::panBy(QPoint pixels) { place(toLevel(pixels), {}); }

void PanZoomView::fit(const Rect& area, double maxZoom) {
    const QSizeF room = (viewport()->size() - QSize(2 * viewMargin, 2 * viewMargin)).expandedTo({1, 1});
    setZoom(std::min({room.width() / std::max(area.width, 1.0), room.height() / std::max(area.height, 1.0), maxZoom}));
    place(area.centre(), QRectF(viewport()->rect()).center());
}

void PanZoomView::reveal(const Rect& area) {
    const Rect visible = visibleRect();
    if (contains(visible, area.topLeft()) && contains(visible, area.topLeft() + area.size())) return;
    place(area.centre(), QRectF(viewport()->rect()).center());
}

Rect PanZoomView::visibleRect() const {
    return rectBetween(toLevel({}), toLevel(QPointF(viewport()->width(), viewport()->height())));
}

Vec2 PanZoomView::toLevel(QPointF pixel) const { return toVec2(pixel - toPixel({})) / zoom(); }
QPointF PanZoomView::toPixel(Vec2 point) const { return viewportTransform().map(toQt(point)); }

void PanZoomView::wheelEvent(QWheelEvent* event) {
    event->accept();
    if (event->modifiers() & Qt::ControlModifier)
        return setZoom(zoom() * std::exp2(event->angleDelta().y() / wheelNotch / notchesToDouble), event->position());
    const QPoint by = event->pixelDelta().isNull() ? event->angleDelta() * 2 / 3 : event->pixelDelta();
    panBy(-((event->modifiers() & Qt::ShiftModifier) && by.x() == 0 ? by.transposed() : by));
}

bool PanZoomView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture) setZoom(zoom() * (1 + gesture.value()), gesture.position());
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void PanZoomView::place(Vec2 point, QPointF pixel) {
    const Vec2 scroll = point * zoom() - toVec2(pixel);
    const auto toInt = [](double value) { return qRound(std::clamp(value, -1e9, 1e9)); };
    horizontalScrollBar()->setValue(toInt(scroll.x));
    verticalScrollBar()->setValue(toInt(scroll.y));
    emit moved();
}

}  // namespace ledge
