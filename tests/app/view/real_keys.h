#pragma once

#include <QApplication>
#include <QTest>
#include <QWindow>

// Keys as a window system sends them. Those of QTest have no place on a keyboard, and never repeat.
namespace ledge::test {

/// X11's codes for the keys that have these letters on a US keyboard.
enum class UsPlace : quint32 {
    q = 24,
    w = 25,
    r = 27,
    p = 33,
    a = 38,
    s = 39,
    d = 40,
    z = 52,
    x = 53,
    backspace = 22,
    up = 111
};

/// A key, and what the user's layout has on it. Its events go to whatever has the keyboard, shortcuts first.
class RealKey {
public:
    RealKey(UsPlace place, QChar letter) : place_(place), key_(letter.toUpper().unicode()), text_(letter) {}
    RealKey(UsPlace place, Qt::Key key) : place_(place), key_(key) {}

    void press(Qt::KeyboardModifiers modifiers = {}) const { goDown(modifiers, false, nextTimestamp()); }
    void release() const { send(QEvent::KeyRelease, {}, false, nextTimestamp()); }
    /// What a held key does every few ms: first as Qt should report it, and then as it does on a busy machine.
    void repeat(Qt::KeyboardModifiers modifiers = {}) const {
        for (const bool marked : {true, false}) {
            const quint64 timestamp = nextTimestamp();
            send(QEvent::KeyRelease, modifiers, marked, timestamp);
            goDown(modifiers, marked, timestamp);
        }
    }
    void tap(Qt::KeyboardModifiers modifiers = {}) const {
        press(modifiers);
        release();
    }

private:
    static quint64 nextTimestamp() {
        static quint64 last = 0;
        return ++last;
    }

    void goDown(Qt::KeyboardModifiers modifiers, bool repeated, quint64 timestamp) const {
        if (send(QEvent::ShortcutOverride, modifiers, repeated, timestamp) ||
            !qt_sendShortcutOverrideEvent(QApplication::focusWidget(), 0, key_, modifiers, text_, repeated))
            send(QEvent::KeyPress, modifiers, repeated, timestamp);
    }

    /// Returns whether the event was accepted.
    bool send(QEvent::Type type, Qt::KeyboardModifiers modifiers, bool repeated, quint64 timestamp) const {
        QKeyEvent event(type, key_, modifiers, static_cast<quint32>(place_), 0, 0, text_, repeated);
        event.setTimestamp(timestamp);
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(QApplication::focusWindow(), &event);
        return event.isAccepted();
    }

    UsPlace place_;
    int key_;
    QString text_;
};

}  // namespace ledge::test
