#pragma once

#include <QMenu>
#include <QMenuBar>
#include <vector>

#include "editor/workbench/workbench.h"

namespace ledge {

/// An action as the menus show it, with no mnemonics.
struct ListedAction {
    QAction* action = nullptr;
    QString menu;  // "File", or "File > Export"
    QString text;
    QString keys;  // "Ctrl+Shift+Z, Ctrl+Y"
};

/// The menu bar. Every action of the editor is in it.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    explicit Menus(QWidget* parent = nullptr);

    QMenu& menu(Menu which) const;

    /// In the order of the menus, those of submenus included.
    std::vector<ListedAction> listActions() const;

private:
    std::vector<QMenu*> menus_;  // in the order of `Menu`
};

}  // namespace ledge
