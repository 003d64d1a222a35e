#pragma once

#include <QWidget>

#include "editor/window/menus.h"

namespace ledge {

/// Fills the Help menu: the action search, the list of keys and About.
void addHelpActions(Menus& menus, QWidget& window);

}  // namespace ledge
