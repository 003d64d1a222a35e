#include "editor/window/preview.h"

#include <QApplication>
#include <QLabel>
#include <QSettings>
#include <QShortcut>

namespace ledge {
namespace {

constexpr auto playOnCanvasKey = "window/playOnCanvas";

}  // namespace

Preview::Preview(Playback& playback, ImageCache& images, Docks& docks, QStackedWidget& centre)
    : playback_(playback),
      docks_(docks),
      centre_(centre),
      widget_(new PlayWidget(images)),
      panel_(new QStackedWidget(&centre)),
      fill_(new QAction(this)),
      onCanvas_(new QAction(QIcon(":/icons/play-on-canvas.svg"), tr("Play on the &Canvas"), this)) {
    widget_->setMinimumSize(160, 90);
    auto* note = new QLabel(tr("The game is in the canvas's place."));
    note->setProperty("role", "dim");
    note->setAlignment(Qt::AlignCenter);
    panel_->setObjectName("preview");
    panel_->addWidget(widget_);
    panel_->addWidget(note);
    panel_->hide();  // until it has a dock

    onCanvas_->setShortcut(Qt::Key_F4);
    onCanvas_->setToolTip(tr("Play on the canvas, where the mouse still edits (F4)"));
    onCanvas_->setCheckable(true);
    recall();
    connect(onCanvas_, &QAction::toggled, this, [](bool checked) { QSettings().setValue(playOnCanvasKey, checked); });
    connect(onCanvas_, &QAction::toggled, this, &Preview::place);
    connect(&playback, &Playback::playingChanged, this, &Preview::place);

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

void Preview::addDock(TabPanels& panels) {
    dock_ = &panels.add(tr("Preview"), panel_, Docks::Place::topRight);
    connect(dock_, &QDockWidget::topLevelChanged, this, &Preview::place, Qt::QueuedConnection);
}

void Preview::recall() { onCanvas_->setChecked(QSettings().value(playOnCanvasKey, false).toBool()); }

void Preview::addActionsTo(QMenu& menu) {
    fill_->setText(tr("Preview &Fills the Window"));
    fill_->setShortcut(QKeySequence("F11"));
    fill_->setCheckable(true);
    connect(fill_, &QAction::toggled, this, [this](bool fills) {
        docks_.setAside(fills);
        place();
    });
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
    floating->setChecked(dock_->isFloating());
    connect(dock_, &QDockWidget::topLevelChanged, floating, &QAction::setChecked);
}

void Preview::takeKeyboard() {
    // Behind another panel's tab it can still have the keyboard, and the pieces stay at hand.
    if (dock_ && !isInCentre()) dock_->show();
    if (widget_->window() != QApplication::activeWindow()) widget_->activateWindow();
    widget_->setFocus();
}

void Preview::place() {
    const bool hasOwnWindow = dock_ && dock_->isFloating() && dock_->isVisible();
    const bool inCentre = fill_->isChecked() || (playback_.isPlaying() && !onCanvas_->isChecked() && !hasOwnWindow);
    if (inCentre == isInCentre()) return;
    QStackedWidget& holder = inCentre ? centre_ : *panel_;
    (inCentre ? *panel_ : centre_).removeWidget(widget_);
    holder.addWidget(widget_);
    holder.setCurrentWidget(widget_);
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
