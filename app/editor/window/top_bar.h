#pragma once

#include <QAction>
#include <QMenuBar>
#include <QWidget>

namespace ledge {

/// The menus, the tools and the Play button in one row, which leaves a small screen's height to the level.
/// `play` is checked while playing.
QWidget* makeTopBar(QMenuBar* menus, const QList<QAction*>& tools, QAction* play);

}  // namespace ledge
