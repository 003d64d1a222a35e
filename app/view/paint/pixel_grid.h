#pragma once

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "frame/whole_pixels.h"
#include "geometry/rect.h"

namespace ledge {

/// The nearest size that an image can have.
inline QSize wholeSize(Vec2 pixels) {
    const auto side = [](double length) { return static_cast<int>(std::clamp(wholePixel(length), 1.0, 1e6)); };
    return {side(pixels.x), side(pixels.y)};
}

/// Device px for each unit along the painter's own axes.
inline Vec2 deviceScale(const QPainter& painter) {
    const QTransform& toDevice = painter.deviceTransform();
    return {std::hypot(toDevice.m11(), toDevice.m12()), std::hypot(toDevice.m21(), toDevice.m22())};
}

/// All of its device that the painter can draw on, in its own coordinates.
Rect visibleAreaOf(const QPainter& painter);

/// Transparent, and in the format that is quickest to paint.
QImage clearImage(QSize size);

/// Puts a painter in the pixels of its device for as long as it lives, and then back as it was.
class PixelGrid {
public:
    /// The painter must be unturned, and scaled alike on both axes.
    explicit PixelGrid(QPainter& painter);
    ~PixelGrid() { painter_.restore(); }
    PixelGrid(const PixelGrid&) = delete;
    PixelGrid& operator=(const PixelGrid&) = delete;

    QPainter& painter() const { return painter_; }
    double scale() const { return scale_; }

    /// From the painter's former coordinates.
    Vec2 exact(Vec2 point) const { return origin_ + point * scale_; }
    Vec2 whole(Vec2 point) const { return snapped(exact(point), 1); }
    /// At least one pixel each way.
    Rect whole(const Rect& rect) const;

    /// Makes the painter map through `toDevice`; by default it is in device px again.
    void use(const QTransform& toDevice = {}) const { painter_.setWorldTransform(toDevice * fromDevice_); }

private:
    QPainter& painter_;
    double scale_;
    Vec2 origin_;
    QTransform fromDevice_;  // undoes the screen's scale and the widget's place in its window
};

}  // namespace ledge
