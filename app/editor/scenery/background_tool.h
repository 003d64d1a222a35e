#pragma once

#include <QCoreApplication>
#include <functional>

#include "editor/tools/handles/handle.h"
#include "editor/tools/tool.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// Moves a background by a drag on it, and scales it by its corners.
class BackgroundTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(BackgroundTool)

public:
    /// `layer` gives the position in the art of the one to edit.
    BackgroundTool(EditContext& context, ImageCache& images, std::function<int()> layer)
        : Tool(context), images_(images), layer_(std::move(layer)) {}

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void drop() override { drag_.reset(); }
    void abandonDrag() override { drag_.reset(); }
    bool isBusy() const override { return drag_ != nullptr; }
    void cancel() override;
    bool canTakeBack() const override;
    /// Removes the background.
    void takeBack() override;

    QString hint() const override;
    QCursor cursor() const override { return hovered_ ? hovered_->cursor : Qt::ArrowCursor; }
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    Handles handles() const;

    ImageCache& images_;
    std::function<int()> layer_;
    std::optional<Handle> hovered_;
    Vec2 pressed_;
    std::unique_ptr<Drag> drag_;
};

}  // namespace ledge
