#pragma once

#include "editor/tools/place_tool.h"

namespace ledge {

/// Draws a switch, or picks one, and then links or unlinks each path that is clicked.
class SwitchTool : public PlaceTool {
    Q_DECLARE_TR_FUNCTIONS(SwitchTool)

public:
    using PlaceTool::PlaceTool;

    void press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void drop() override;
    bool isBusy() const override { return PlaceTool::isBusy() || linking(); }
    void cancel() override;
    void finish() override { linking_.clear(); }

    QString hint() const override;
    QCursor cursor() const override;
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    /// The switch whose links are being edited, if any.
    const Object* linking() const;
    /// The switch, the platform or the moving object there, if any.
    const Object* linkableAt(Vec2 point) const;
    void toggleLink(const Object& trigger, const Object& target);

    std::string linking_;
    std::string pressedOn_;
};

}  // namespace ledge
