#pragma once

#include <QMenu>

#include "editor/canvas/canvas.h"
#include "editor/window/preview.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// Starting and leaving play, and who has the keyboard meanwhile.
class PlayControls : public QObject {
    Q_OBJECT

public:
    PlayControls(Workbench& workbench, Canvas& canvas, Preview& preview, QMenu& menu);

    /// For the Play button: it stops as well as plays.
    QAction* toggle() const { return toggle_; }

private:
    void playFromSpawn();
    void playFromHere();
    std::optional<Vec2> topOfSelectedPlatform() const;
    void followPlaying();
    void followFocus(const QWidget* focused);
    /// To the game in play, and otherwise to the canvas.
    void returnKeyboard();

    Workbench& workbench_;
    Playback& playback_;
    Canvas& canvas_;
    Preview& preview_;
    QAction* toggle_;
    QAction* restart_ = nullptr;
    QAction* stop_ = nullptr;
};

}  // namespace ledge
