#pragma once

#include <QColor>
#include <QPainter>

#include "frame/scene_item.h"

namespace ledge {

/// A figure about to be drawn. The painter is in its coordinates.
struct Figure {
    const FigureItem& item;
    QColor color;
    Rect visible;      // what need be drawn
    double pixel = 1;  // the length of one device px
};

/// Draws that of an object or of the hero. It leaves the painter's pen and brush changed.
void paintFigure(QPainter& painter, const FigureItem& item, const Rect& visible, double pixel);

}  // namespace ledge
