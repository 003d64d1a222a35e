#pragma once

#include <QCoreApplication>

#include "editor/painting/paint_targets.h"
#include "editor/tools/drag.h"
#include "tiles/cell_trail.h"

namespace ledge {

/// What the brush or the eraser does along those cells.
CellPatch patchForTrail(const Tilemap& onto, const PaintChoices& choices, std::span<const CellPlace> trail,
                        bool laysSlopes);

/// What a fill from that cell covers: its like, within the terrain and, if that is still, the level. It stops once it
/// has more than `most`.
std::vector<CellPlace> cellsToFill(const PaintTarget& target, CellPlace start, const Document& document,
                                   std::size_t most);

/// One press of the brush, the rectangle, the fill or the eraser. Each step paints it all anew on the terrain as it
/// was, since a cell becomes a slope only once the drag has gone on past it.
class PaintStroke : public Drag {
    Q_DECLARE_TR_FUNCTIONS(PaintStroke)

public:
    /// With `lineStart` it is a straight line from there.
    PaintStroke(EditContext& context, PaintChoices choices, PaintTarget target, Vec2 start,
                std::optional<CellPlace> lineStart);

    void update(const Pointer& pointer) override;
    void drop() override;
    QString hint() const override;
    void paint(QPainter& painter) const override;

    const PaintTarget& target() const { return target_; }
    CellPlace end() const { return end_; }

private:
    /// In cells, and not absurdly far from the start.
    Vec2 cellsTo(Vec2 point) const;
    void followTrail(const Pointer& pointer);
    void paintRectangle();
    void fill();
    void put(const CellPatch& patch);
    QString undoText() const;

    PaintChoices choices_;
    PaintTarget target_;  // as it was before the stroke
    Rect levelBounds_;    // the same
    CellPlace first_;
    CellPlace end_;
    std::optional<CellPlace> lineStart_;
    CellTrail trail_;
    std::vector<CellPlace> painted_;  // the trail as of the last edit
    bool laidSlopes_ = true;
    bool hasBegun_ = false;
};

}  // namespace ledge
