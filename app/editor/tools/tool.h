#pragma once

#include <QCursor>
#include <QKeyEvent>
#include <QString>

#include "editor/editing/edit_context.h"

namespace ledge {

/// One way to use the mouse on the canvas. After each call the canvas repaints, and asks for the hint and the cursor.
/// List a tool in tool_list.cpp, or have its feature give it to `Workbench::addTools`.
class Tool : public Overlay {
public:
    explicit Tool(EditContext& context) : context_(context) {}

    /// The mouse moved with no button down.
    virtual void hover(const Pointer& /*pointer*/) {}

    // The left button. A press is followed either by a click, or by drags and a drop.
    virtual void press(const Pointer& /*pointer*/) {}
    virtual void click(const Pointer& /*pointer*/) {}
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void drop() {}
    /// Something else, such as an undo, changed the level while the button was down. No drop or click will come.
    virtual void abandonDrag() {}
    /// Returns false to have it as one more press.
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }

    /// Returns false to leave the right button to the context menu. Until it is released, moves come as `hover`.
    virtual bool pressRight(const Pointer& /*pointer*/) { return false; }
    virtual void releaseRight(const Pointer& /*pointer*/) {}

    /// A tool that is a mode has keys of its own, which come before the window's shortcuts.
    virtual bool takesKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void pressKey(const QKeyEvent& /*event*/) {}

    /// Whether selected cells stay so when its turn begins.
    virtual bool usesCells() const { return false; }
    /// Whether a drag or a drawing is in hand.
    virtual bool isBusy() const { return false; }
    /// Esc: takes back what is in hand.
    virtual void cancel() {}
    /// Whether it would act on the selection, so that Esc clears that before it leaves the tool.
    virtual bool usesSelection() const { return false; }
    /// Enter, a right click, or the end of the tool's turn: keeps what is in hand.
    virtual void finish() {}
    /// Backspace. Only a tool that `canTakeBack` is asked to.
    virtual bool canTakeBack() const { return false; }
    virtual void takeBack() {}

    virtual QString hint() const = 0;
    virtual QCursor cursor() const { return Qt::CrossCursor; }
    void paint(QPainter& /*painter*/, const CanvasView& /*view*/) override {}
    /// Takes the place of `paint` in play, while nothing is in hand. What a click would make must not cover the game.
    virtual void paintInPlay(QPainter& /*painter*/) {}

protected:
    EditContext& context() const { return context_; }

private:
    EditContext& context_;
};

}  // namespace ledge
