#pragma once

#include <QMenu>
#include <QStackedWidget>

#include "editor/window/docks.h"
#include "editor/workbench/workbench.h"
#include "view/play_widget.h"

namespace ledge {

/// The game's own view of the clock's frame: in its dock, floating, or in place of the canvas and the panels.
class Preview : public QObject {
    Q_OBJECT

public:
    /// `centre` is where it goes to fill the window.
    Preview(Playback& playback, ImageCache& images, Docks& docks, QStackedWidget& centre);

    PlayWidget& widget() const { return *widget_; }
    void addActionsTo(QMenu& menu);

    /// Shows it if it is closed, and gives it the keyboard.
    void takeKeyboard();
    void leaveFill() { fill_->setChecked(false); }

private:
    void setFilling(bool filling);
    void showFrame();

    Playback& playback_;
    Docks& docks_;
    QStackedWidget& centre_;
    PlayWidget* widget_;
    QDockWidget* dock_;
    QAction* fill_;
};

}  // namespace ledge
