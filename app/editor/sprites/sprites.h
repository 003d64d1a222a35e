#pragma once

#include <QObject>

#include "editor/sprites/sprite_editing.h"

namespace ledge {

/// Takes the sprite files and Aseprite exports that are dropped on the window, and puts the hero's sprite in the menus.
class Sprites : public QObject {
    Q_OBJECT

public:
    explicit Sprites(Workbench& workbench);

private:
    bool takeDrop(const std::filesystem::path& file, std::optional<Vec2> at);
    /// What it was dropped on, if that can wear it.
    std::optional<SpriteWearer> wearerAt(Vec2 point) const;
    /// None if the user cancels.
    std::optional<SpriteWearer> askForWearer(const std::filesystem::path& file, Vec2 point) const;
    SpriteWearer newSceneryAt(Vec2 point) const;

    Workbench& workbench_;
};

}  // namespace ledge
