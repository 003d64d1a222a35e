#pragma once

#include "editor/editing/edit_context.h"

namespace ledge {

/// One pull of the mouse, which is one undo step. What it holds still is let go when it ends.
class Drag {
public:
    Drag(EditContext& context, Vec2 start)
        : context_(context), start_(start), gesture_(context.document().beginGesture()) {}
    Drag(const Drag&) = delete;
    Drag& operator=(const Drag&) = delete;
    virtual ~Drag() { context_.shown().releaseHeld(); }

    virtual void update(const Pointer& pointer) = 0;
    virtual void drop() {}
    virtual void cancel() { context_.document().cancel(gesture_); }

    virtual QString hint() const = 0;
    virtual void paint(QPainter& painter) const;

protected:
    EditContext& context() const { return context_; }
    Vec2 start() const { return start_; }
    Gesture gesture() const { return gesture_; }
    bool apply(Edit edit) { return context_.apply(std::move(edit), gesture_); }
    /// Shown beside the mouse: a size, an angle or a distance.
    void setReadout(QString readout) { readout_ = std::move(readout); }
    /// The subject's move, snapped to all but the selection. An axis along which it has hardly moved is left alone, so
    /// that what is off the grid can be put back where it was.
    Vec2 snappedMove(SnapSubject subject, Vec2 move, const Pointer& pointer) const;

private:
    EditContext& context_;
    Vec2 start_;
    Gesture gesture_;
    QString readout_;
};

/// "96 × 16"
QString sizeText(Vec2 size);
/// "32, -8"
QString offsetText(Vec2 offset);

/// The nearest offset that is level, upright or diagonal.
Vec2 straightened(Vec2 offset);

}  // namespace ledge
