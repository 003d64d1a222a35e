#pragma once

#include <QKeyEvent>
#include <map>
#include <optional>

#include "view/input/controls.h"

namespace ledge {

/// Passes the game's keys on to the controls. They go by their place on the keyboard, so the layout does not matter.
///
/// A key that went down for the game is the game's until it comes up. Nothing else in the application sees it repeat,
/// even if Ctrl is pressed, the focus moves or play ends meanwhile.
class Keyboard : public QObject {
public:
    explicit Keyboard(Controls& controls);

    /// Returns whether the event is the press, release or `ShortcutOverride` of one of the game's keys. A key that goes
    /// down with Ctrl, Alt or Meta is left for a shortcut.
    bool handle(const QEvent& event);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A key that last went down for the game.
    struct GameKey {
        quint64 releasedAt = 0;           // ms, by the window system's clock; 0 until then
        std::optional<Control> released;  // what it held until then

        bool repeatsIn(const QKeyEvent& event) const;
    };

    void release(int identity);

    Controls& controls_;
    std::map<int, GameKey> gameKeys_;
};

}  // namespace ledge
