#include "editor/window/play_controls.h"

#include <QApplication>

#include "sim/pose.h"

namespace ledge {
namespace {

bool takesTyping(const QWidget& widget) { return widget.inherits("QLineEdit") || widget.inherits("QAbstractSpinBox"); }

}  // namespace

PlayControls::PlayControls(Workbench& workbench, Canvas& canvas, Preview& preview, QMenu& menu)
    : workbench_(workbench),
      playback_(workbench.playback()),
      canvas_(canvas),
      preview_(preview),
      toggle_(new QAction(this)) {
    menu.addAction(QIcon(":/icons/play.svg"), tr("&Play"), QKeySequence("F5"), this, &PlayControls::playFromSpawn);
    menu.addAction(tr("Play from &Here"), QKeySequence("Shift+F5"), this, &PlayControls::playFromHere);
    restart_ = menu.addAction(tr("&Restart") + "\tR", &playback_, &Playback::restart);
    stop_ = menu.addAction(QIcon(":/icons/stop.svg"), tr("&Stop"), QKeySequence("Esc"), &playback_, &Playback::stop);
    menu.addAction(preview.onCanvasAction());
    menu.addSeparator();
    if (workbench.editsPrefab()) {
        for (QAction* action : menu.actions()) action->setVisible(false);
        toggle_->setEnabled(false);
    }

    toggle_->setCheckable(true);
    connect(toggle_, &QAction::triggered, this, [this](bool play) { play ? playFromSpawn() : playback_.stop(); });
    connect(&playback_, &Playback::playingChanged, this, &PlayControls::followPlaying);
    connect(
        qApp, &QApplication::focusChanged, this, [this] { followFocus(QApplication::focusWidget()); },
        Qt::QueuedConnection);
    connect(
        &workbench.document(), &Document::changed, this,
        [this] {
            if (playback_.isPlaying() && !QApplication::activeModalWidget()) returnKeyboard();
        },
        Qt::QueuedConnection);
    followPlaying();
}

void PlayControls::playFromSpawn() {
    workbench_.commitTyping();
    playback_.playFromSpawn();
    returnKeyboard();
}

void PlayControls::playFromHere() {
    workbench_.commitTyping();
    const std::optional<Vec2> top = topOfSelectedPlatform();
    playback_.playFrom(top.value_or(canvas_.cursorPosition().value_or(canvas_.visibleRect().centre())));
    returnKeyboard();
}

std::optional<Vec2> PlayControls::topOfSelectedPlatform() const {
    const sim::World& world = playback_.frame().world;
    for (const std::string& id : workbench_.selection().ids())
        if (const sim::Body* body = world.find(id); body && body->isPlatform())
            return sim::poseOf(world, playback_.state(), *body).apply(body->position);
    return std::nullopt;
}

void PlayControls::followPlaying() {
    const bool playing = playback_.isPlaying();
    toggle_->setChecked(playing);
    toggle_->setText(playing ? tr("Stop") : tr("Play"));
    toggle_->setToolTip(playing ? tr("Leave play (Esc)") : tr("Play from the spawn (F5)"));
    if (workbench_.editsPrefab()) toggle_->setToolTip(tr("A prefab is played in a level that uses it"));
    toggle_->setIcon(QIcon(playing ? ":/icons/stop-dark.svg" : ":/icons/play-dark.svg"));
    restart_->setEnabled(playing);
    stop_->setEnabled(playing);
    returnKeyboard();
}

void PlayControls::followFocus(const QWidget* focused) {
    const QWidget* active = QApplication::activeWindow();
    const QWidget* window = workbench_.window().window();
    const bool isOurs = active && (active == window || (active->parent() == window && !active->inherits("QDialog")));
    if (!isOurs || QApplication::activePopupWidget() || QApplication::activeModalWidget()) return;
    const bool isAstray = playback_.isPlaying() && focused && !takesTyping(*focused) && !focused->inherits("QMenuBar");
    if (!focused || isAstray) returnKeyboard();
}

void PlayControls::returnKeyboard() {
    if (!workbench_.isCurrent()) return;
    // So that a click on the canvas in play lets go of no key.
    const bool sharesWindow = preview_.widget().window() == canvas_.window();
    canvas_.setFocusProxy(playback_.isPlaying() && sharesWindow ? &preview_.widget() : nullptr);
    if (playback_.isPlaying()) return preview_.takeKeyboard();
    if (preview_.widget().hasFocus() && !sharesWindow) canvas_.activateWindow();
    canvas_.setFocus();
}

}  // namespace ledge
