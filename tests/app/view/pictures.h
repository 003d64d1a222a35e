#pragma once

#include <QImage>
#include <QPainter>
#include <QTemporaryDir>

#include "frame/frame.h"
#include "geometry/function_ref.h"
#include "level/level.h"
#include "sim/step.h"
#include "support/frames.h"
#include "view/paint/image_cache.h"
#include "view/qt_conversions.h"

// For tests that look at pixels.
namespace ledge::test {

/// What `paint` draws of an area of a level, on transparency.
inline QImage shot(const Rect& area, double scale, FunctionRef<void(QPainter&)> paint) {
    QImage image(toQtSize(area.size() * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(toQt(-area.topLeft()));
    paint(painter);
    painter.end();
    return image;
}

/// A folder that holds "quarters.png": 8 px square, red and green above blue and white.
struct ImageFolder {
    QTemporaryDir folder;
    ImageCache images{toPath(folder.path())};

    ImageFolder() {
        QImage quarters(2, 2, QImage::Format_ARGB32);
        quarters.setPixelColor(0, 0, Qt::red);
        quarters.setPixelColor(1, 0, Qt::green);
        quarters.setPixelColor(0, 1, Qt::blue);
        quarters.setPixelColor(1, 1, Qt::white);
        quarters.scaled(8, 8).save(folder.filePath("quarters.png"));
    }
};

/// A letter for each of those points: r, g, b, w, a full stop if it is clear, and ? for anything else.
inline QString colorsAt(const QImage& image, std::initializer_list<QPoint> points) {
    const QHash<QRgb, QChar> letters{
        {0xffff0000, 'r'}, {0xff00ff00, 'g'}, {0xff0000ff, 'b'}, {0xffffffff, 'w'}, {0, '.'}};
    QString colors;
    for (const QPoint point : points) colors += letters.value(image.pixel(point), '?');
    return colors;
}

}  // namespace ledge::test
