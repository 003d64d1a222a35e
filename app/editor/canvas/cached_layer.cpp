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

void CachedLayer::paint(QPainter& painter, const CanvasSight& sight) {
    refresh(sight, painter.device()->devicePixelRatioF());
    if (shown_.zoom != sight.zoom) {
        if (!image_.hasAlphaChannel()) painter.fillRect(toQt(sight.visible), palette::outside);
        return painter.drawImage(toQt(shown_.visible), image_);
    }
    const QTransform level = painter.worldTransform();
    painter.setWorldTransform({});
    painter.drawImage(level.map(toQt(shown_.visible.topLeft())).toPoint(), image_);
    painter.setWorldTransform(level);
}

void CachedLayer::refresh(const CanvasSight& sight, double pixelRatio) {
    const QSize size = (toQtSize(sight.visible.size() * sight.zoom).toSize() * pixelRatio).expandedTo({1, 1});
    const bool fits = !stale_ && image_.size() == size && image_.devicePixelRatio() == pixelRatio;
    const bool isZooming = std::exchange(lastZoom_, sight.zoom) != sight.zoom;
    if (fits && isSlow_ && shown_.zoom != sight.zoom && std::abs(std::log2(sight.zoom / shown_.zoom)) < mostStretch) {
        if (isZooming) rest_.start();
        return;
    }
    if (!fits || shown_.zoom != sight.zoom || !scrollTo(sight) || damage_ == QRegion(image_.rect()))
        return renderAll(sight, size, pixelRatio);
    if (damage_.isEmpty()) return;
    for (const QRect& pixels : std::exchange(damage_, {})) render(pixels);
    rest_.start();
}

void CachedLayer::renderAll(const CanvasSight& sight, QSize size, double pixelRatio) {
    const Stopwatch stopwatch;
    if (image_.size() != size) image_ = QImage(size, format_);
    image_.setDevicePixelRatio(pixelRatio);
    shown_ = sight;
    damage_ = {};
    stale_ = false;
    rest_.stop();
    render(image_.rect());
    isSlow_ = stopwatch.elapsed() > slowPaint;
}

/// Returns false if the view has not moved by whole pixels, or no part of the image is left.
bool CachedLayer::scrollTo(const CanvasSight& sight) {
    const Vec2 exact = (shown_.visible.topLeft() - sight.visible.topLeft()) * scale();
    if (std::abs(exact.x) >= image_.width() || std::abs(exact.y) >= image_.height()) return false;
    const QPoint by = toQt(exact).toPoint();
    if (distance(exact, toVec2(by)) > 0.01) return false;
    if (by.isNull()) return true;

    image_ = image_.copy(image_.rect().translated(-by));
    damage_ = (damage_.translated(by) + (QRegion(image_.rect()) - image_.rect().translated(by))) & image_.rect();
    shown_ = sight;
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
