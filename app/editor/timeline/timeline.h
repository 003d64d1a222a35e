#pragma once

#include <QObject>

#include "editor/timeline/overlays/ghost_overlay.h"
#include "editor/timeline/overlays/trail_overlay.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// The feature that shows time: the timeline panel, the clock's actions, ghosts, the trail, jump arcs and replay files.
class Timeline : public QObject {
    Q_OBJECT

public:
    explicit Timeline(Workbench& workbench);

private:
    /// A checkable action in the View menu, whose state is remembered.
    void addViewSwitch(const QString& name, const QString& title, const std::function<void(bool)>& apply);

    Workbench& workbench_;
    GhostOverlay ghosts_;
    TrailOverlay trail_;
};

}  // namespace ledge
