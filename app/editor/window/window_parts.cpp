#include "editor/window/window_parts.h"

namespace ledge {

WindowParts::WindowParts(QMainWindow& mainWindow)
    : window(mainWindow),
      topBars(new TabPages),
      centres(new TabPages),
      status(new StatusBar),
      panelsMenu(new QMenu(Docks::tr("&Panels"), &window)),
      docks(window, *panelsMenu) {
    window.setMenuWidget(topBars);
    window.setCentralWidget(centres);
    window.setStatusBar(status);
}

}  // namespace ledge
