#include "editor/window/preview.h"

#include <QApplication>
#include <QShortcut>

namespace ledge {

Preview::Preview(Playback& playback, ImageCache& images, Docks& docks, QStackedWidget& centre)
    : playback_(playback), docks_(docks), centre_(centre), widget_(new PlayWidget(images)), fill_(new QAction(this)) {
    widget_->setObjectName("preview");
    widget_->setMinimumSize(160, 90);
    dock_ = &docks.add(tr("Preview"), widget_, Docks::Place::topRight);

    playback.setInput([this] { return widget_->takeButtons(upUseIn(playback_.frame().world, playback_.state())); });
    connect(&playback, &Playback::frameChanged, this, &Preview::showFrame);
    connect(&playback, &Playback::playingChanged, this, &Preview::showFrame);
    connect(&playback, &Playback::playingChanged, widget_, &PlayWidget::setPlaying);
    connect(widget_, &PlayWidget::restartRequested, &playback, &Playback::restart);
    connect(widget_, &PlayWidget::rewindingChanged, &playback, &Playback::setRewinding);
    connect(widget_, &PlayWidget::leaveRequested, &playback, &Playback::stop);
    connect(widget_, &PlayWidget::pauseRequested, this, [this] { playback_.setPaused(!playback_.isPaused()); });
    showFrame();
}

void Preview::addActionsTo(QMenu& menu) {
    fill_->setText(tr("Preview &Fills the Window"));
    fill_->setShortcut(QKeySequence("F11"));
    fill_->setCheckable(true);
    connect(fill_, &QAction::toggled, this, &Preview::setFilling);
    menu.addAction(fill_);

    // Esc first leaves play, and then brings the editor back.
    auto* escape = new QShortcut(Qt::Key_Escape, &centre_, this, &Preview::leaveFill);
    const auto armEscape = [this, escape] { escape->setEnabled(fill_->isChecked() && !playback_.isPlaying()); };
    connect(fill_, &QAction::toggled, this, armEscape);
    connect(&playback_, &Playback::playingChanged, this, armEscape);
    armEscape();

    QAction* floating = menu.addAction(tr("Preview Fl&oats"), this, [this](bool floats) {
        leaveFill();
        dock_->show();
        dock_->setFloating(floats);
        if (!floats) return;
        QRect place({}, centre_.size() * 0.65);
        place.moveTopRight(centre_.mapToGlobal(centre_.rect().topRight() + QPoint(-12, 12)));
        dock_->setGeometry(place);
    });
    floating->setCheckable(true);
    connect(dock_, &QDockWidget::topLevelChanged, floating, &QAction::setChecked);
}

void Preview::takeKeyboard() {
    if (!fill_->isChecked()) {
        dock_->show();
        dock_->raise();
    }
    if (widget_->window() != QApplication::activeWindow()) widget_->activateWindow();
    widget_->setFocus();
}

void Preview::setFilling(bool filling) {
    if (filling) {
        docks_.setAside(true);
        centre_.addWidget(widget_);
        centre_.setCurrentWidget(widget_);
    } else {
        centre_.removeWidget(widget_);
        dock_->setWidget(widget_);
        widget_->show();
        docks_.setAside(false);
    }
    if (playback_.isPlaying())
        takeKeyboard();
    else
        centre_.currentWidget()->setFocus();
}

void Preview::showFrame() {
    widget_->setFrame(playback_.frame());
    const sim::State& state = playback_.state();
    if (playback_.isPlaying() && state.finished)
        widget_->setBanner(tr("Finished"), tr("R plays again, Esc stops"));
    else
        widget_->setBanner({});
}

}  // namespace ledge
