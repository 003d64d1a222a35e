#include "editor/window/tab_status.h"

#include <cmath>

namespace ledge {

TabStatus::TabStatus(CanvasEditor& editor)
    : editor_(editor), playback_(editor.context().playback()), hint_(new QLabel), row_(new QHBoxLayout(this)) {
    row_->setContentsMargins({});
    hint_->setObjectName("hint");
    hint_->setTextFormat(Qt::PlainText);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&editor, &CanvasEditor::hintChanged, this, &TabStatus::showHint);
    connect(&playback_, &Playback::playingChanged, this, &TabStatus::showHint);
    connect(&playback_, &Playback::frameChanged, this, [this] {
        if (playback_.isPlaying()) showHint();
    });
    showHint();

    const Canvas& canvas = editor.context().canvas();
    QLabel* cursor = addLabel("x 00000  y 0000");
    connect(&canvas, &Canvas::cursorMoved, this, [cursor](std::optional<Vec2> at) {
        cursor->setText(at ? QString("x %1  y %2").arg(std::lround(at->x)).arg(std::lround(at->y)) : QString());
    });

    QLabel* snap = addLabel("snap 000");
    const auto showSnap = [snap](double step) { snap->setText(step > 0 ? tr("snap %1").arg(step) : tr("snap off")); };
    connect(&editor, &CanvasEditor::snapChanged, this, showSnap);
    showSnap(editor.snapStep());

    QLabel* zoom = addLabel("0000%");
    const auto showZoom = [zoom](double scale) {
        zoom->setText(QString::number(scale * 100, 'f', scale < 0.1 ? 1 : 0) + '%');
    };
    connect(&canvas, &Canvas::zoomChanged, this, showZoom);
    showZoom(canvas.zoom());
}

TabStatus::~TabStatus() { delete hint_; }

QLabel* TabStatus::addLabel(const QString& widest) {
    auto* label = new QLabel(this);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setMinimumWidth(fontMetrics().horizontalAdvance(widest) + 16);
    row_->addWidget(label);
    return label;
}

void TabStatus::showHint() {
    // The canvas has no banner to say so.
    if (playback_.isPlaying() && playback_.state().finished)
        return hint_->setText(tr("Finished · R plays again · Esc stops"));
    hint_->setText(playback_.isPlaying() ? tr("Arrows run · Space jumps · Up climbs · R restarts · Backspace rewinds · "
                                              "F4 switches the view · Esc stops")
                                         : editor_.hint());
}

}  // namespace ledge
