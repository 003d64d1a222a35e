#pragma once

#include <QMenu>
#include <QStackedWidget>

#include "editor/window/tab_panels.h"
#include "editor/workbench/workbench.h"
#include "view/play_widget.h"

namespace ledge {

/// The game's own view of the clock's frame. It lives in a panel, takes the canvas's place in play, and can fill the
/// window.
class Preview : public QObject {
    Q_OBJECT

public:
    /// `centre` holds the canvas.
    Preview(Playback& playback, ImageCache& images, Docks& docks, QStackedWidget& centre);

    PlayWidget& widget() const { return *widget_; }
    /// While it is checked, play leaves the canvas in view, to be edited.
    QAction* onCanvasAction() const { return onCanvas_; }
    /// Call these once each, in this order.
    void addDock(TabPanels& panels);
    void addActionsTo(QMenu& menu);
    /// Takes the choice of where to play from the tab in which it was last made.
    void recall();

    /// Shows it if it is closed, and gives it the keyboard.
    void takeKeyboard();
    void leaveFill() { fill_->setChecked(false); }

private:
    bool isInCentre() const { return centre_.currentWidget() == widget_; }
    void place();
    void showFrame();

    Playback& playback_;
    Docks& docks_;
    QStackedWidget& centre_;
    PlayWidget* widget_;
    QStackedWidget* panel_;  // holds the widget, or a note of where that has gone
    QDockWidget* dock_ = nullptr;
    QAction* fill_;
    QAction* onCanvas_;
};

}  // namespace ledge
