#pragma once

#include <QPainter>
#include <algorithm>

#include "sim/body.h"

namespace ledge {

/// Fills the boxes of bodies that are too small on the screen to show a shape. Their order cannot be seen either, so
/// ten thousand of them take one pass and no sorting. While it lives, the painter is in screen px.
class SpeckPainter {
public:
    explicit SpeckPainter(QPainter& painter) : painter_(painter), level_(painter.worldTransform()) {
        painter.setWorldTransform({});
    }
    SpeckPainter(const SpeckPainter&) = delete;
    SpeckPainter& operator=(const SpeckPainter&) = delete;
    ~SpeckPainter() { painter_.setWorldTransform(level_); }

    static bool isSpeck(const sim::Body& body, double zoom) {
        const auto [thin, wide] = std::minmax(body.box.width, body.box.height);
        return thin * zoom < 1.5 && wide * zoom < 12;
    }

    /// At least one px each way.
    void fill(const Rect& box, const QColor& color) const {
        const double zoom = level_.m11();
        const auto pixel = [](double at) { return qRound(std::clamp(at, -1e6, 1e6)); };  // a long track leads far off
        painter_.fillRect(pixel(box.left * zoom + level_.dx()), pixel(box.top * zoom + level_.dy()),
                          std::max(1, qRound(box.width * zoom)), std::max(1, qRound(box.height * zoom)), color);
    }

private:
    QPainter& painter_;
    QTransform level_;
};

}  // namespace ledge
