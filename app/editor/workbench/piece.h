#pragma once

#include <QAction>
#include <QIcon>
#include <functional>

namespace ledge {

/// Something in the Pieces panel. A click on it chooses its tool, and a drop on the canvas is a click of that tool.
struct Piece {
    QString title;  // plain text
    QIcon picture;
    QAction* tool = nullptr;
    /// Called before the tool is chosen, where many pieces share one: it tells the tool what to place.
    std::function<void()> prepare = {};
    QString detail = {};   // plain text for the tool tip, such as a file's path
    bool isLarge = false;  // its picture is a small scene, and needs more room than an icon
    /// A tool that draws the same thing. This tile shows its key, and takes the place of its tile.
    const QAction* standsFor = nullptr;
};

}  // namespace ledge
