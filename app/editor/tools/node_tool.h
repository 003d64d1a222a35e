#pragma once

#include "editor/commands/point_edits.h"
#include "editor/tools/select_tool.h"

namespace ledge {

/// Edits the points of the selected object: a path's nodes, an elevator's floors and a shape's corners.
class NodeTool : public SelectTool {
    Q_DECLARE_TR_FUNCTIONS(NodeTool)

public:
    using SelectTool::SelectTool;

    bool doubleClick(const Pointer& pointer) override;
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    Handles handles() const override;
    QString idleHint() const override;
    bool reachesMembers() const override { return true; }
    static bool isOnPoint(const Target& target) { return target.handle && target.handle->point; }
    /// The place on the selected object's line that is under the mouse.
    std::optional<LegSpot> legSpotAt(Vec2 point) const;
};

}  // namespace ledge
