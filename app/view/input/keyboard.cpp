#include "view/input/keyboard.h"

#include <optional>

namespace ledge {
namespace {

std::optional<Control> controlOfKey(int key) {
    switch (key) {
        case Qt::Key_A:
        case Qt::Key_Left:
            return Control::left;
        case Qt::Key_D:
        case Qt::Key_Right:
            return Control::right;
        case Qt::Key_S:
        case Qt::Key_Down:
            return Control::down;
        case Qt::Key_W:
        case Qt::Key_Up:
        case Qt::Key_Space:
            return Control::jump;
        case Qt::Key_X:
            return Control::dash;
        case Qt::Key_R:
            return Control::restart;
        case Qt::Key_P:
        case Qt::Key_Pause:
            return Control::pause;
        case Qt::Key_Backspace:
            return Control::rewind;
        case Qt::Key_Escape:
            return Control::leave;
        default:
            return {};
    }
}

}  // namespace

bool isGameKey(const QKeyEvent& event) {
    return controlOfKey(event.key()) &&
           !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
}

bool handleKey(const QKeyEvent& event, Controls& controls) {
    const std::optional<Control> control = controlOfKey(event.key());
    const bool isPress = event.type() == QEvent::KeyPress;
    if (!control || (isPress && !isGameKey(event))) return false;
    if (event.isAutoRepeat()) return true;
    if (isPress)
        controls.press(InputDevice::keyboard, event.key(), *control);
    else
        controls.release(InputDevice::keyboard, event.key());
    return true;
}

}  // namespace ledge
