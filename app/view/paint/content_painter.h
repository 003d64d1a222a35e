#pragma once

#include <QPainter>

#include "frame/scene_item.h"
#include "view/paint/image_cache.h"

// The painter is in the item's own coordinates, at any scale or angle. `visible` is what need be drawn of them, and
// `pixel` the length of one device px.
namespace ledge {

void paintLine(QPainter& painter, const LineItem& line);

/// Draws a shape, a line or a figure.
void paintContent(QPainter& painter, const SceneContent& content, const Rect& visible, double pixel);
/// Or a picture.
void paintContent(QPainter& painter, const SceneContent& content, const Rect& visible, double pixel,
                  ImageCache& images);

}  // namespace ledge
