#pragma once

#include <QGraphicsView>
#include <optional>

#include "geometry/rect.h"

namespace ledge {

/// A view of an endless plane in level coordinates. The wheel pans it, and zooms it with Ctrl.
class PanZoomView : public QGraphicsView {
    Q_OBJECT

public:
    explicit PanZoomView(QWidget* parent = nullptr);

    /// Screen px for each level px.
    double zoom() const { return transform().m11(); }
    /// What is at `anchor`, or else in the middle, stays where it is.
    void setZoom(double zoom, std::optional<QPointF> anchor = {});
    /// Goes so many round zoom levels in, or out if negative.
    void stepZoom(int steps);
    void panBy(QPoint pixels);
    /// Shows all of the area, as large as it can be up to `maxZoom`.
    void fit(const Rect& area, double maxZoom = 4);
    /// Scrolls until the area is in view.
    void reveal(const Rect& area);

    Rect visibleRect() const;
    // Between level coordinates and those of the viewport.
    Vec2 toLevel(QPointF pixel) const;
    QPointF toPixel(Vec2 point) const;

signals:
    void zoomChanged(double zoom);
    /// It was panned or zoomed.
    void moved();

protected:
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void place(Vec2 point, QPointF pixel);
};

}  // namespace ledge
