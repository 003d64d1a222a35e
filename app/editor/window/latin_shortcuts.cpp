#include "editor/window/latin_shortcuts.h"

#include <QCoreApplication>

#include "view/input/key_place.h"

namespace ledge {
namespace {

bool isOfAnotherScript(int key) {
    const QChar::Script script = QChar::script(static_cast<char32_t>(key));
    return script != QChar::Script_Latin && script != QChar::Script_Common && script != QChar::Script_Unknown;
}

}  // namespace

LatinShortcuts::LatinShortcuts() { QCoreApplication::instance()->installEventFilter(this); }

// A press gets here only if it matched no shortcut. Qt tries the shortcuts again for one that is sent anew.
bool LatinShortcuts::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType()) return false;
    const auto& typed = static_cast<const QKeyEvent&>(*event);
    const int usKey = usKeyAtPlaceOf(typed);
    if (usKey == typed.key() || !isOfAnotherScript(typed.key())) return false;

    QKeyEvent latin(QEvent::KeyPress, usKey, typed.modifiers(), typed.nativeScanCode(), typed.nativeVirtualKey(),
                    typed.nativeModifiers(), typed.text(), typed.isAutoRepeat());
    QCoreApplication::sendEvent(watched, &latin);
    return true;
}

}  // namespace ledge
