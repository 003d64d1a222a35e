#pragma once

#include <QImage>
#include <QRegion>
#include <QTimer>
#include <functional>

#include "editor/canvas/overlay.h"

namespace ledge {

/// Keeps what does not move as an image. A pan or an edit paints only the part that is new, and once the view rests
/// it is all painted afresh.
class CachedLayer : public Overlay {
public:
    /// Paints `part.visible`. The level of detail should change only when that is the `whole` view.
    using Source = std::function<void(QPainter& painter, const CanvasView& part, bool whole)>;

    CachedLayer(Source source, QImage::Format format, std::function<void()> requestRepaint);

    void damage(const Rect& area);
    void damageAll() { stale_ = true; }
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    void refresh(const CanvasView& view, double pixelRatio);
    void renderAll(const CanvasView& view, QSize size, double pixelRatio);
    bool scrollTo(const CanvasView& view);
    void render(const QRect& pixels);
    double scale() const { return shown_.zoom * image_.devicePixelRatio(); }

    Source source_;
    QImage::Format format_;
    QImage image_;
    CanvasView shown_;     // what the image holds
    QRegion damage_;       // px of the image
    double lastZoom_ = 0;  // of the last frame
    bool stale_ = true;
    bool isSlow_ = false;  // to paint whole, so that a zoom stretches the image until it rests
    QTimer rest_;
};

}  // namespace ledge
