#pragma once

#include <QLabel>
#include <QStatusBar>

#include "editor/canvas/canvas.h"

namespace ledge {

/// The hint for the current tool or for play, and the cursor's place, the snap step and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Canvas& canvas, const Playback& playback, QWidget* parent = nullptr);

    /// Ahead of the canvas's readings.
    void addReading(QWidget* widget);
    /// In place of the hint, for as long as it takes to read.
    void flash(const QString& text);

private:
    QLabel* addLabel(const QString& widest);
    void showHint();

    const Canvas& canvas_;
    const Playback& playback_;
    QLabel* hint_;
};

}  // namespace ledge
