#pragma once

#include <functional>
#include <vector>

#include "editor/canvas/cached_layer.h"
#include "editor/runs/death_groups.h"
#include "editor/runs/run_library.h"

namespace ledge {

/// Every trail that testers left in a level, in the colour of how it ended, and a cross for each death.
class RunsOverlay final : public Overlay {
public:
    explicit RunsOverlay(std::function<void()> requestRepaint);

    const LevelRuns& runs() const { return runs_; }
    void setRuns(LevelRuns runs);
    void setShown(bool shown) { shown_ = shown; }
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    void paintTrails(QPainter& painter, const CanvasView& part) const;
    void paintDeaths(QPainter& painter, const CanvasView& part);

    LevelRuns runs_;
    std::vector<Vec2> deaths_;  // sorted by x
    std::vector<DeathGroup> crosses_;
    std::vector<DeathGroup> groups_;  // each has its count beside it
    double groupedZoom_ = 0;
    bool shown_ = true;
    CachedLayer layer_;
};

}  // namespace ledge
