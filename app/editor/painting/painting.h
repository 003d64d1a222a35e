#pragma once

#include "editor/painting/paint_mode.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// Adds paint mode to the window: its tool, its palette and its actions.
class Painting : public QObject {
    Q_OBJECT

public:
    explicit Painting(Workbench& workbench);

private:
    void addMenus(const QList<QAction*>& materialActions);
    /// The terrain that the user has selected is the one to paint.
    void followSelection();
    /// Enters the mode with that material as the brush.
    void paintWith(const std::optional<std::string>& material);
    /// For a new one, whose first stroke should show what was made, and not the spikes that were painted last.
    void paintGroundWith(const std::optional<std::string>& material);

    Workbench& workbench_;
    PaintMode mode_;
    QAction* tool_ = nullptr;
};

}  // namespace ledge
