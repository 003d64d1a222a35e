#include "editor/editing/edit_context.h"

#include <algorithm>

namespace ledge {

EditContext::EditContext(LevelSession& session, Canvas& canvas) : session_(session), canvas_(canvas) {
    connect(&session.selection(), &Selection::changed, this, &EditContext::markSelectionChosen);
    connect(&session.selection(), &Selection::changed, this, [this] {
        if (!selection().ids().empty()) selectCells({});
    });
    connect(&session.document(), &Document::wasReset, this, [this] { selectCells({}); });
    connect(&session.document(), &Document::changed, this, [this](const Change& change) {
        const auto isChanged = [&](const SelectedCells& part) {
            return !document().find(part.terrain) ||
                   std::find(change.modified.begin(), change.modified.end(), part.terrain) != change.modified.end();
        };
        if (std::any_of(cells_.begin(), cells_.end(), isChanged)) selectCells({});
    });
}

void EditContext::selectCells(CellSelection cells) {
    if (cells.empty() && cells_.empty()) return;
    if (!cells.empty()) selection().set({});
    cells_ = std::move(cells);
    emit cellsChanged();
}

void EditContext::selectDrawn(Ids ids) {
    selection().set(std::move(ids));
    isSelectionChosen_ = false;
}

void EditContext::setPointer(const std::optional<Pointer>& pointer) {
    pointer_ = pointer;
    canvas_.setCursorPosition(pointer ? std::optional(pointer->at) : std::nullopt);
}

bool EditContext::apply(Edit edit, Gesture gesture) {
    const std::optional<QString> refusal = document().apply(std::move(edit), gesture);
    if (refusal) emit message(*refusal);
    return !refusal;
}

void EditContext::setSnapping(bool snapping) {
    snapping_ = snapping;
    emit snappingChanged();
}

Vec2 EditContext::snapOffset(const SnapSubject& subject, const Pointer& pointer) {
    if (!snapsWith(pointer)) return snapper_.offsetFor(document().world(), {{subject.gridPoints.front()}, {}}, 1, 1);
    const auto ignores = [&](const sim::Body& body) {
        return shown().isHidden(body) || (subject.ignores && subject.ignores(body));
    };
    return snapper_.offsetFor(document().world(), {subject.gridPoints, subject.edgePoints, ignores}, gridSize(),
                              canvas_.zoom());
}

Vec2 EditContext::snapped(const Pointer& pointer) {
    return tidied(pointer.at + snapOffset(subjectAt(pointer.at), pointer));
}

}  // namespace ledge
