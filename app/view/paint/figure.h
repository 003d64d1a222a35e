#pragma once

#include <QColor>
#include <QPainter>

#include "frame/frame.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// A body about to be drawn. The painter is in the coordinates of its home, so nothing here minds its pose.
struct Figure {
    const sim::Body& body;
    QColor color;
    Rect visible;                  // what need be drawn, in the same coordinates
    double pixel = 1;              // the length of one device px
    double seconds = 0;            // for what moves on it
    bool active = false;           // the present checkpoint, a switch that is on, or a platform that is about to move
    double angle = 0;              // degrees by which the painter is turned
    bool editing = false;          // it is for a designer, who needs to see more than a player
    const Frame* frame = nullptr;  // null if it is shown apart from any level
};

/// Draws it as its role looks with no image.
void paintSkin(QPainter& painter, const Figure& figure);

/// Draws its sprite if that can be read, or else its image, or else its skin.
void paintLook(QPainter& painter, const Figure& figure, ImageCache& images);

/// Draws what tells of its behaviour, over a skin and an image alike: a running belt, a warning flash.
void paintCues(QPainter& painter, const Figure& figure);

/// Draws its edge in its colour, on a dark casing. A point marker is a small diamond.
void paintOutline(QPainter& painter, const Figure& figure, Qt::PenStyle style);

/// Fills its box or its polygon.
void fillShape(QPainter& painter, const Figure& figure, const QBrush& brush);

}  // namespace ledge
