#pragma once

#include <QColor>
#include <QPointF>
#include <QPolygonF>
#include <QRectF>
#include <QString>
#include <filesystem>
#include <ledge/draw_item.h>
#include <span>
#include <string>
#include <string_view>

#include "geometry/rect.h"

// Between the core's types and Qt's. The core's text is UTF-8.
namespace ledge {

inline QPointF toQt(Vec2 point) { return {point.x, point.y}; }
inline QRectF toQt(const Rect& rect) { return {rect.left, rect.top, rect.width, rect.height}; }
inline QSizeF toQtSize(Vec2 size) { return {size.x, size.y}; }

inline QPolygonF toQt(std::span<const Vec2> points) {
    QPolygonF polygon;
    polygon.reserve(static_cast<qsizetype>(points.size()));
    for (const Vec2 point : points) polygon.append(toQt(point));
    return polygon;
}

inline Vec2 toVec2(QPointF point) { return {point.x(), point.y()}; }
inline Vec2 toVec2(QSizeF size) { return {size.width(), size.height()}; }
inline Rect toRect(const QRectF& rect) { return {rect.x(), rect.y(), rect.width(), rect.height()}; }

constexpr QColor toQt(Color color) { return {color.red, color.green, color.blue, color.alpha}; }
inline Color toColor(const QColor& color) {
    const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
    return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
}

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString fromPath(const std::filesystem::path& path) { return QString::fromStdU16String(path.u16string()); }
inline std::filesystem::path toPath(const QString& path) { return {path.toStdU16String()}; }

}  // namespace ledge
