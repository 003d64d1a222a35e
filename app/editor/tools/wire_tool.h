#pragma once

#include "editor/tools/select_tool.h"

namespace ledge {

/// Draws a wire from that object. On its drop a menu asks what the wire does, unless it can do only one thing.
std::unique_ptr<Drag> dragWire(EditContext& context, const std::string& from, Vec2 start);

/// The object there that a wire can be drawn from; null if there is none.
const Object* wireSourceAt(const EditContext& context, Vec2 point);

/// Selects like the select tool, but a drag draws a wire and moves nothing.
class WireTool : public SelectTool {
    Q_DECLARE_TR_FUNCTIONS(WireTool)

public:
    using SelectTool::SelectTool;

    bool doubleClick(const Pointer& /*pointer*/) override { return false; }
    QCursor cursor() const override { return isBusy() ? Qt::CrossCursor : SelectTool::cursor(); }

private:
    Handles handles() const override;
    QString idleHint() const override;
    bool reachesMembers() const override { return true; }
    std::unique_ptr<Drag> dragObject(const std::string& id, Vec2 start) const override;
};

}  // namespace ledge
