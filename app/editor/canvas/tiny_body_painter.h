#pragma once

#include <QPainter>
#include <algorithm>
#include <vector>

#include "sim/body.h"

namespace ledge {

/// Fills the boxes of bodies that are too small on the screen to show a shape. Their order cannot be seen either, so
/// ten thousand of them take one pass and no sorting. While it lives, the painter is in screen px.
class TinyBodyPainter {
public:
    explicit TinyBodyPainter(QPainter& painter) : painter_(painter), level_(painter.worldTransform()) {
        painter.save();
        painter.setWorldTransform({});
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
    }
    TinyBodyPainter(const TinyBodyPainter&) = delete;
    TinyBodyPainter& operator=(const TinyBodyPainter&) = delete;
    ~TinyBodyPainter() {
        flush();
        painter_.restore();
    }

    static bool isTiny(const sim::Body& body, double zoom) {
        const auto [thin, wide] = std::minmax(body.box.width, body.box.height);
        return thin * zoom < 1.5 && wide * zoom < 12;
    }

    /// At least one px each way.
    void fill(const Rect& box, const QColor& color) {
        if (const QRgb rgba = color.rgba(); rgba != color_ || boxes_.size() == mostInCall) {
            flush();
            color_ = rgba;
        }
        const double zoom = level_.m11();
        const auto pixel = [](double at) { return qRound(std::clamp(at, -1e6, 1e6)); };  // a long track leads far off
        boxes_.emplace_back(pixel(box.left * zoom + level_.dx()), pixel(box.top * zoom + level_.dy()),
                            std::max(1, qRound(box.width * zoom)), std::max(1, qRound(box.height * zoom)));
    }

private:
    static constexpr std::size_t mostInCall = 512;  // so that they stay in the nearest cache

    /// Boxes of one colour are much quicker to draw in one call, once there are a few.
    void flush() {
        if (boxes_.size() < 8) {
            for (const QRect& box : boxes_) painter_.fillRect(box, QColor::fromRgba(color_));
        } else {
            painter_.setBrush(QColor::fromRgba(color_));
            painter_.drawRects(boxes_.data(), static_cast<int>(boxes_.size()));
        }
        boxes_.clear();
    }

    QPainter& painter_;
    QTransform level_;
    QRgb color_ = 0;
    std::vector<QRect> boxes_;
};

}  // namespace ledge
