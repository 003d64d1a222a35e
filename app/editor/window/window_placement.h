#pragma once

#include <QWidget>

namespace ledge {

// `room` is the part of the screen that the desktop leaves free. Call these before the window is shown.

/// Gives the window a comfortable size, or maximises it if there is no room for that.
void placeFirstWindow(QWidget& window, const QRect& room);

/// Shrinks and moves a window that reaches out of the room, until it fits with its frame.
void keepOnScreen(QWidget& window, const QRect& room);

}  // namespace ledge
