#pragma once

#include <QKeyEvent>

#include "view/input/controls.h"

namespace ledge {

/// Whether the game wants the key. With Ctrl, Alt or Meta it is left for a shortcut.
bool isGameKey(const QKeyEvent& event);

/// Passes a press or a release on to the controls. Returns whether it was the game's.
bool handleKey(const QKeyEvent& event, Controls& controls);

}  // namespace ledge
