#pragma once

#include <QHBoxLayout>
#include <QLabel>

#include "editor/input/canvas_editor.h"

namespace ledge {

/// What one tab shows in the status bar. The widget itself is the row of readings: the cursor's place, the snap step
/// and the zoom.
class TabStatus : public QWidget {
    Q_OBJECT

public:
    explicit TabStatus(CanvasEditor& editor);
    ~TabStatus() override;

    /// For the current tool or for play. It is deleted with this, wherever it is put.
    QLabel* hint() const { return hint_; }
    /// Ahead of the canvas's readings.
    void addReading(QWidget* widget) { row_->insertWidget(0, widget); }

private:
    QLabel* addLabel(const QString& widest);
    void showHint();

    const CanvasEditor& editor_;
    const Playback& playback_;
    QLabel* hint_;
    QHBoxLayout* row_;
};

}  // namespace ledge
