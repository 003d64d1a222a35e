#pragma once

#include "editor/workbench/workbench.h"

namespace ledge {

/// Marks the point of a prefab that lies at each instance's position.
class OriginMark : public Overlay {
public:
    explicit OriginMark(Workbench& workbench) { workbench.addOverlay(*this); }

    void paint(QPainter& painter, const CanvasView& view) override;
};

}  // namespace ledge
