#include "editor/canvas/cached_layer.h"

#include <chrono>
#include <utility>

#include "view/palette.h"
#include "view/qt_conversions.h"
#include "view/stopwatch.h"

namespace ledge {
namespace {

using namespace std::chrono_literals;

constexpr auto restTime = 150ms;
constexpr auto slowPaint = 12ms;
constexpr double mostStretch = 1.5;  // doublings of the zoom
constexpr double markRoom = 64;      // screen px past an object's extent that its arrows and labels may cover

}  // namespace

CachedLayer::CachedLayer(Source source, QImage::Format format, std::function<void()> requestRepaint)
    : source_(std::move(source)), format_(format) {
    rest_.setSingleShot(true);
    rest_.setInterval(restTime);
    rest_.callOnTimeout([this, repaint = std::move(requestRepaint)] {
        damageAll();
        repaint();
    });
}

void CachedLayer::damage(const Rect& area) {
    if (stale_) return;
    const Rect from = translated(grown(area, markRoom / shown_.zoom), -shown_.visible.topLeft());
    const QRectF pixels(toQt(from.topLeft() * scale()), toQtSize(from.size() * scale()));
    damage_ += pixels.intersected(image_.rect()).toAlignedRect();
}

void CachedLayer::paint(QPainter& painter, const CanvasView& view) {
    refresh(view, painter.device()->devicePixelRatioF());
    if (shown_.zoom != view.zoom) {
        if (!image_.hasAlphaChannel()) painter.fillRect(toQt(view.visible), palette::outside);
        return painter.drawImage(toQt(shown_.visible), image_);
    }
    const QTransform level = painter.worldTransform();
    painter.setWorldTransform({});
    painter.drawImage(level.map(toQt(shown_.visible.topLeft())).toPoint(), image_);
    painter.setWorldTransform(level);
}

void CachedLayer::refresh(const CanvasView& view, double pixelRatio) {
    const QSize size = (toQtSize(view.visible.size() * view.zoom).toSize() * pixelRatio).expandedTo({1, 1});
    const bool fits = !stale_ && image_.size() == size && image_.devicePixelRatio() == pixelRatio;
    const bool isZooming = std::exchange(lastZoom_, view.zoom) != view.zoom;
    if (fits && isSlow_ && shown_.zoom != view.zoom && std::abs(std::log2(view.zoom / shown_.zoom)) < mostStretch) {
        if (isZooming) rest_.start();
        return;
    }
    if (!fits || shown_.zoom != view.zoom || !scrollTo(view) || damage_ == QRegion(image_.rect()))
        return renderAll(view, size, pixelRatio);
    if (damage_.isEmpty()) return;
    for (const QRect& pixels : std::exchange(damage_, {})) render(pixels);
    rest_.start();
}

void CachedLayer::renderAll(const CanvasView& view, QSize size, double pixelRatio) {
    const Stopwatch stopwatch;
    if (image_.size() != size) image_ = QImage(size, format_);
    image_.setDevicePixelRatio(pixelRatio);
    shown_ = view;
    damage_ = {};
    stale_ = false;
    rest_.stop();
    render(image_.rect());
    isSlow_ = stopwatch.elapsed() > slowPaint;
}

/// Returns false if the view has not moved by whole pixels, or no part of the image is left.
bool CachedLayer::scrollTo(const CanvasView& view) {
    const Vec2 exact = (shown_.visible.topLeft() - view.visible.topLeft()) * scale();
    if (std::abs(exact.x) >= image_.width() || std::abs(exact.y) >= image_.height()) return false;
    const QPoint by = toQt(exact).toPoint();
    if (distance(exact, toVec2(by)) > 0.01) return false;
    if (by.isNull()) return true;

    image_ = image_.copy(image_.rect().translated(-by));
    damage_ = (damage_.translated(by) + (QRegion(image_.rect()) - image_.rect().translated(by))) & image_.rect();
    shown_ = view;
    return true;
}

void CachedLayer::render(const QRect& pixels) {
    const double ratio = image_.devicePixelRatio();
    QPainter painter(&image_);
    painter.scale(1 / ratio, 1 / ratio);
    painter.setClipRect(pixels);
    if (image_.hasAlphaChannel()) {
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(pixels, Qt::transparent);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    painter.setWorldTransform(QTransform::fromScale(shown_.zoom, shown_.zoom));
    painter.translate(-toQt(shown_.visible.topLeft()));

    const bool whole = pixels == image_.rect();
    const Vec2 corner = shown_.visible.topLeft() + toVec2(pixels.topLeft()) / scale();
    const Rect area = rectBetween(corner, corner + toVec2(QSizeF(pixels.size())) / scale());
    source_(painter, {grown(area, markRoom / shown_.zoom), shown_.zoom, {}}, whole);
}

}  // namespace ledge
