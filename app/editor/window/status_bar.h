#pragma once

#include <QLabel>
#include <QStatusBar>

#include "editor/input/canvas_editor.h"

namespace ledge {

/// The hint for the current tool or for play, and the cursor's place, the snap step and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(CanvasEditor& editor, QWidget* parent = nullptr);

    /// Ahead of the canvas's readings.
    void addReading(QWidget* widget);
    /// In place of the hint, for as long as it takes to read.
    void flash(const QString& text);

private:
    QLabel* addLabel(const QString& widest);
    void showHint();

    const CanvasEditor& editor_;
    const Playback& playback_;
    QLabel* hint_;
};

}  // namespace ledge
