#pragma once

#include "editor/pictures/picture_list.h"
#include "editor/scenery/scenery_tool.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// The feature that turns images into scenery: those dropped on the window, and those in the Pieces panel.
class Scenery : public QObject {
    Q_OBJECT

public:
    explicit Scenery(Workbench& workbench);

private:
    void showPieces();
    bool takeDrop(const std::filesystem::path& file, std::optional<Vec2> at);
    void addByDialog();
    /// Leaves it selected, under the Select tool.
    void place(const Sprite& picture, Vec2 at);

    Workbench& workbench_;
    PictureList pictures_;
    SceneryTool* tool_ = nullptr;
    QAction& toolAction_;
    bool isInDrop_ = false;  // one of the files of this drop has been placed
};

}  // namespace ledge
