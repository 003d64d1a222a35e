#pragma once

#include <QColor>
#include <QImage>

// What the screen and the sheets of an export both do to a picture.
namespace ledge {

constexpr QImage::Format paintFormat = QImage::Format_ARGB32_Premultiplied;

/// Makes the pixels of that colour transparent. The image is in `paintFormat`.
void clearColor(QImage& image, const QColor& color);

/// Enlarges by a whole factor and smooths only the remainder, so that pixel art stays both sharp and even.
QImage sharplyScaled(const QImage& image, QSize size);

}  // namespace ledge
