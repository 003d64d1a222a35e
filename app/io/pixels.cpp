#include "io/pixels.h"

#include <algorithm>

namespace ledge {

void clearColor(QImage& image, const QColor& color) {
    const QRgb cleared = color.rgb();
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::replace(line, line + image.width(), cleared, QRgb{0});
    }
}

QImage sharplyScaled(const QImage& image, QSize size) {
    const auto roundedUp = [](int from, int to) { return from * ((to + from - 1) / from); };
    const QSize whole(roundedUp(image.width(), size.width()), roundedUp(image.height(), size.height()));
    return image.scaled(whole).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace ledge
