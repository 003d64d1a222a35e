#pragma once

#include <functional>
#include <vector>

#include "analysis/playtest/playtest.h"
#include "editor/canvas/cached_layer.h"
#include "editor/runs/death_groups.h"

namespace ledge {

/// Where the model player dies: purple for a few deaths, through red, to yellow for the most.
class HeatMap final : public Overlay {
public:
    explicit HeatMap(std::function<void()> requestRepaint);

    /// Null shows nothing.
    void show(const Playtest* playtest, const LevelSettings& settings);
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    void paintHeat(QPainter& painter, const CanvasView& part) const;
    void paintCounts(QPainter& painter, const CanvasView& part) const;
    /// In level px.
    double radiusAt(double zoom) const;

    std::vector<DeathGroup> spots_;
    std::int64_t runs_ = 0;
    double heroHeight_ = 0;
    CachedLayer layer_;
};

}  // namespace ledge
