#include "editor/editing/edit_context.h"

namespace ledge {

EditContext::EditContext(LevelSession& session, Canvas& canvas) : session_(session), canvas_(canvas) {
    connect(&session.selection(), &Selection::changed, this, &EditContext::markSelectionChosen);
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
