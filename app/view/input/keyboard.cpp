#include "view/input/keyboard.h"

#include <QCoreApplication>
#include <utility>

#include "view/input/key_place.h"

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
            return Control::upOrJump;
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

/// The same for a key's press and its release, whatever happens to the layout or the modifiers between them.
int identityOf(const QKeyEvent& event) {
    return event.nativeScanCode() != 0 ? static_cast<int>(event.nativeScanCode()) : event.key();
}

bool isKeyEvent(const QEvent& event) {
    return event.type() == QEvent::ShortcutOverride || event.type() == QEvent::KeyPress ||
           event.type() == QEvent::KeyRelease;
}

}  // namespace

Keyboard::Keyboard(Controls& controls) : controls_(controls) { QCoreApplication::instance()->installEventFilter(this); }

bool Keyboard::handle(const QEvent& event) {
    if (!isKeyEvent(event)) return false;
    const auto& key = static_cast<const QKeyEvent&>(event);
    const std::optional<Control> control = controlOfKey(usKeyAtPlaceOf(key));
    if (event.type() == QEvent::KeyRelease) {
        if (!key.isAutoRepeat()) release(identityOf(key));
        return control.has_value();
    }
    if (!control || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (event.type() == QEvent::KeyPress) {
        gameKeys_[identityOf(key)] = {};
        if (!key.isAutoRepeat()) controls_.press(InputDevice::keyboard, identityOf(key), *control);
    }
    return true;
}

bool Keyboard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!isKeyEvent(*event)) return false;
    const auto& key = static_cast<const QKeyEvent&>(*event);
    const auto found = gameKeys_.find(identityOf(key));
    if (found == gameKeys_.end()) return false;

    GameKey& gameKey = found->second;
    if (gameKey.repeatsIn(key)) {
        if (const std::optional<Control> control = std::exchange(gameKey.released, {}))
            controls_.hold(InputDevice::keyboard, found->first, *control);
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyRelease)
        gameKey.releasedAt = key.timestamp();
    else
        gameKeys_.erase(found);
    return false;
}

void Keyboard::release(int identity) {
    const std::optional<Control> released = controls_.release(InputDevice::keyboard, identity);
    if (released) gameKeys_[identity].released = released;
}

// X11 repeats a key as a release and a press with one timestamp. Qt marks the two only if the press has arrived when it
// looks at the release, and on a busy machine it often has not.
bool Keyboard::GameKey::repeatsIn(const QKeyEvent& event) const {
    return event.isAutoRepeat() ||
           (event.type() != QEvent::KeyRelease && releasedAt != 0 && releasedAt == event.timestamp());
}

}  // namespace ledge
