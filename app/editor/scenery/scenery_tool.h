#pragma once

#include <QCoreApplication>

#include "editor/tools/tool.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// Places an image as scenery with each click.
class SceneryTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SceneryTool)

public:
    SceneryTool(EditContext& context, ImageCache& images) : Tool(context), images_(images) {}

    /// Relative to the level.
    void setImage(std::string image);

    void click(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { dragged_ = pointer; }
    void drop() override { click(dragged_); }
    QString hint() const override;
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    /// Relative to where the level is now, which Save As may have changed.
    std::string image() const;

    ImageCache& images_;
    std::string image_;
    std::filesystem::path folder_;  // from which `image_` leads
    Pointer dragged_;
};

/// Adds the picture as scenery and selects it. Returns false if that was refused.
bool placeScenery(EditContext& context, ImageCache& images, const Sprite& picture, const Pointer& pointer);

}  // namespace ledge
