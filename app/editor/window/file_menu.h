#pragma once

#include <QMenu>

#include "editor/files/open_level.h"
#include "editor/window/tabs.h"

namespace ledge {

/// Fills one tab's File menu, up to Save All. `level` is that tab's.
void fillFileMenu(QMenu& menu, Tabs& tabs, OpenLevel& level);

}  // namespace ledge
