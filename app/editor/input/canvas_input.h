#pragma once

#include <QKeyEvent>
#include <QMouseEvent>
#include <QTimer>

#include "editor/canvas/release_watch.h"
#include "editor/tools/toolbox.h"

namespace ledge {

/// Turns the canvas's mouse and key events into pans and into calls of the current tool.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    CanvasInput(EditContext& context, Toolbox& toolbox);

    /// Whether the left button is down for the tool, or the view is being dragged.
    bool isMouseBusy() const { return pressedAt_ || panFrom_; }
    QCursor cursor() const;

signals:
    /// The hint, the cursor or the picture may have changed.
    void handled();
    void contextMenuRequested(QPoint globalPosition);
    void nudgeRequested(ledge::Vec2 by, bool repeated);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool mouseEvent(QEvent& event);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void aim(QPointF pixel, Qt::KeyboardModifiers modifiers);
    /// Tells the tool where the mouse is, which changes too when the view or a modifier does.
    void track();
    void scrollAtEdge();

    bool keyEvent(QEvent& event);
    bool claims(const QKeyEvent& event) const;
    bool pressKey(const QKeyEvent& event);
    void escape();
    void callTool(FunctionRef<void(Tool&)> call);
    /// The level or the tool changed under a drag, which therefore ends.
    void interrupt();
    /// Ends a drag or a pan whose release will never come. What it has done so far stays.
    void loseMouse();

    Canvas& canvas_;
    EditContext& context_;
    Toolbox& toolbox_;
    std::optional<QPointF> mouse_;  // px of the viewport
    Qt::KeyboardModifiers modifiers_;
    std::optional<Vec2> pressedAt_;
    std::optional<QPoint> panFrom_;
    bool dragging_ = false;
    bool isRightDown_ = false;  // for the tool
    bool spaceHeld_ = false;
    bool inTool_ = false;
    QTimer edgeScroll_;
    ReleaseWatch releaseWatch_;
};

}  // namespace ledge
