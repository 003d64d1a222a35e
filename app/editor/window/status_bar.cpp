#include "editor/window/status_bar.h"

#include <cmath>

namespace ledge {

StatusBar::StatusBar(CanvasEditor& editor, QWidget* parent)
    : QStatusBar(parent), editor_(editor), playback_(editor.context().playback()), hint_(new QLabel(this)) {
    setSizeGripEnabled(false);
    hint_->setObjectName("hint");
    hint_->setTextFormat(Qt::PlainText);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(hint_, 1);
    connect(&editor, &CanvasEditor::hintChanged, this, &StatusBar::showHint);
    connect(&playback_, &Playback::playingChanged, this, &StatusBar::showHint);
    connect(&playback_, &Playback::frameChanged, this, [this] {
        if (playback_.isPlaying()) showHint();
    });
    connect(&editor, &CanvasEditor::message, this, &StatusBar::flash);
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

void StatusBar::addReading(QWidget* widget) { insertPermanentWidget(1, widget); }

void StatusBar::flash(const QString& text) { showMessage(text, 3000 + 40 * static_cast<int>(text.size())); }

QLabel* StatusBar::addLabel(const QString& widest) {
    auto* label = new QLabel(this);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setMinimumWidth(fontMetrics().horizontalAdvance(widest) + 16);
    addPermanentWidget(label);
    return label;
}

void StatusBar::showHint() {
    // The canvas has no banner to say so.
    if (playback_.isPlaying() && playback_.state().finished)
        return hint_->setText(tr("Finished · R plays again · Esc stops"));
    hint_->setText(playback_.isPlaying() ? tr("Arrows run · Space jumps · Up climbs · R restarts · Backspace rewinds · "
                                              "F4 switches the view · Esc stops")
                                         : editor_.hint());
}

}  // namespace ledge
