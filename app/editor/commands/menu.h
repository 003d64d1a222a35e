#pragma once

#include <QAction>
#include <cstdint>

namespace ledge {

enum class Menu : std::uint8_t { file, edit, arrange, tools, view, play, level, project, help };

/// An action and the menu that it belongs in. A null action is a separator.
struct MenuEntry {
    Menu menu = Menu::edit;
    QAction* action = nullptr;
};

}  // namespace ledge
