#pragma once

#include "editor/painting/paint_mode.h"
#include "editor/painting/paint_stroke.h"
#include "editor/tools/tool_list.h"

namespace ledge {

/// What the mouse and the keys do on the canvas in paint mode.
class PaintTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    explicit PaintTool(PaintMode& mode) : Tool(mode.context), mode_(mode) {}
    static ToolEntry entryFor(PaintMode& mode);

    void press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void drop() override;
    void abandonDrag() override;
    bool pressRight(const Pointer& pointer) override;
    void releaseRight(const Pointer& pointer) override;
    bool takesKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;
    bool usesCells() const override { return choices().method == PaintMethod::select; }
    bool isBusy() const override { return stroke_ || move_ || band_; }
    void cancel() override;
    void finish() override { abandonDrag(); }

    QString hint() const override;
    QCursor cursor() const override;
    void paint(QPainter& painter, const CanvasView& view) override;
    void paintInPlay(QPainter& painter) override;

private:
    /// A box of cells that is being dragged out, to select them or to pick them.
    struct Band {
        PaintTarget target;
        CellPlace first;

        CellRect cellsTo(Vec2 point) const { return cellsBetween(first, target.placeAt(point)); }
    };

    struct LastCell {
        std::string terrain;
        CellPlace place;
    };

    const PaintChoices& choices() const { return mode_.state.choices(); }
    bool drawsLine(const Pointer& pointer) const;
    /// Where a click with Shift would draw a line from.
    std::optional<CellPlace> lineStartOn(const PaintTarget& target) const;
    void beginStroke(PaintTarget target, std::optional<CellPlace> lineStart);
    void selectBand(Vec2 end);
    void pick(const PaintTarget& target, const CellRect& area);
    QString paintingHint() const;
    void paintPreview(QPainter& painter, const PaintTarget& target, const Pointer& pointer) const;
    void paintLikeTiles(QPainter& painter, Vec2 point, const CanvasView& view) const;

    PaintMode& mode_;
    Pointer pressed_;
    std::unique_ptr<PaintStroke> stroke_;
    std::unique_ptr<Drag> move_;
    std::optional<Band> band_;
    std::optional<LastCell> last_;  // where the last stroke ended
};

}  // namespace ledge
