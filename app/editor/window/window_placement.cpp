#include "editor/window/window_placement.h"

#include <algorithm>

namespace ledge {
namespace {

constexpr QSize comfortableSize(1600, 900);
// px. The frame is the window manager's, and its size is not known until the window is shown.
constexpr QMargins widestFrame(8, 48, 8, 8);

void fitWithFrame(QWidget& window, QRect place, const QRect& room) {
    const QRect inside = room - widestFrame;
    place.setSize(place.size().boundedTo(inside.size()));
    place.moveLeft(std::clamp(place.left(), inside.left(), inside.left() + inside.width() - place.width()));
    place.moveTop(std::clamp(place.top(), inside.top(), inside.top() + inside.height() - place.height()));
    const Qt::WindowStates state = window.windowState();
    window.setGeometry(place);
    window.setWindowState(state);  // which setting the geometry forgets
}

}  // namespace

void placeFirstWindow(QWidget& window, const QRect& room) {
    QRect place({}, comfortableSize);
    place.moveCenter(room.center());
    fitWithFrame(window, place, room);
    if (window.size() != comfortableSize) window.setWindowState(Qt::WindowMaximized);
}

void keepOnScreen(QWidget& window, const QRect& room) {
    if (!room.contains(window.geometry())) fitWithFrame(window, window.geometry(), room);
}

}  // namespace ledge
