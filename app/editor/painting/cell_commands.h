#pragma once

#include <QCoreApplication>

#include "editor/painting/paint_targets.h"
#include "editor/tools/drag.h"
#include "tiles/cell_flips.h"

namespace ledge {

/// Selects cells, and does things to those that are selected. Each edit is one undo step.
class CellCommands {
    Q_DECLARE_TR_FUNCTIONS(CellCommands)

public:
    CellCommands(EditContext& context, const PaintTargets& targets) : context_(context), targets_(targets) {}

    // Each takes the terrain's family along: see `PaintTargets::familyOf`.
    void selectArea(const Object& terrain, const CellRect& area);
    /// The cells that are joined to that one, and the decoration on them or standing on them.
    void selectBlock(const Object& terrain, CellPlace place);
    void selectAll();

    /// Where the selected cells are seen. There must be some.
    sim::Pose pose() const;
    bool isOverSelection(Vec2 point) const;

    /// Moves the selected cells with the mouse, or a copy of them.
    std::unique_ptr<Drag> drag(Vec2 start, bool copies);
    /// The repeats of a held key are one undo step.
    void nudge(CellPlace by, bool repeated);
    void flip(std::span<const CellFlip> flips);
    void duplicate();
    void erase(const QString& text);
    void copy();
    static bool canPaste();
    /// Under the mouse, or else in the middle of the view. What is pasted is selected.
    void paste();

private:
    class MoveDrag;

    void select(const Object& terrain, FunctionRef<std::vector<CellPlace>(const Tilemap&, CellPlace shift)> placesIn);
    /// Paints the cells where `arrange` says that they now lie, and selects them. The level's bounds become `bounds`,
    /// grown to hold them.
    bool put(FunctionRef<CellSelection()> arrange, const QString& text, const Rect& bounds,
             Gesture gesture = Gesture::none);
    const Rect& levelBounds() const { return context_.document().settings().bounds; }
    PaintTarget targetToPaste(const Object& copied, const PaintTarget& ground, const CellSelection& taken) const;

    EditContext& context_;
    const PaintTargets& targets_;
    Gesture nudging_ = Gesture::none;
};

}  // namespace ledge
