#include "view/game/game_widget.h"

#include <QKeyEvent>
#include <QScreen>
#include <QVBoxLayout>
#include <algorithm>
#include <cmath>
#include <utility>

#include "frame/shown_counters.h"
#include "view/game/card_painter.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

// These follow the level's own clock, so they pause and rewind with it.
constexpr double fadeInSeconds = 0.3;
constexpr double levelTitleSeconds = 2.4;
constexpr double levelTitleFadeSeconds = 0.4;

constexpr int noticeMilliseconds = 3000;
constexpr std::size_t mostCountersAtEnd = 6;

}  // namespace

GameWidget::GameWidget(sim::Game game, GameOptions options, QWidget* parent)
    : QWidget(parent),
      play_(std::move(game), options.firstLevel, std::move(options.script)),
      leaving_(options.leaving.isEmpty() ? tr("stop") : options.leaving),
      view_(images_, this),
      atTitle_(options.showsTitle && !play_.isScripted()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(&view_);
    setFocusProxy(&view_);
    view_.setOverlay([this](QPainter& painter, const QRectF& picture) { paintInFront(painter, picture); });

    connect(&view_, &PlayWidget::controlPressed, this, &GameWidget::answer);
    connect(&view_, &PlayWidget::rewindingChanged, this, [this](bool rewinding) {
        rewinding_ = rewinding;
        refresh();
    });
    connect(&pacer_, &Pacer::advanced, this, &GameWidget::advance);
    noticeTimer_.setSingleShot(true);
    connect(&noticeTimer_, &QTimer::timeout, this, [this] { showNotice({}); });

    view_.setPlaying(true);
    view_.setFocus();
    refresh();
}

void GameWidget::start() {
    started_ = true;
    view_.setPlaying(true);
    refresh();
}

void GameWidget::advance(int ticks) {
    for (int i = 0; i < ticks && isRunning(); ++i) tick();
    refresh();
}

void GameWidget::swapIn(sim::Game edited) {
    play_.swapIn(std::move(edited));
    preparedLevel_.reset();
    refresh();
}

void GameWidget::showNotice(const QString& text, Notice kind) {
    notice_ = text;
    noticeKind_ = kind;
    noticeTimer_.stop();
    if (kind == Notice::passing && !text.isEmpty()) noticeTimer_.start(noticeMilliseconds);
    view_.update();
}

std::optional<Card> GameWidget::card() const {
    if (atTitle_) return titleCard(play_.game());
    if (!play_.isFinished()) return isRunning() ? std::nullopt : std::optional(pauseCard(play_, leaving_));
    std::vector<Card::Pair> counters;
    for (const ShownCounter& counter : countersToShow(play_.frame(1), mostCountersAtEnd, view_.carriedCounters()))
        counters.push_back({QString::number(counter.value), labelOf(counter)});
    return endCard(play_, counters, leaving_);
}

QString GameWidget::levelTitle() const {
    const bool isNew = play_.world().secondsAt(play_.state().tick) < levelTitleSeconds;
    return isNew && isRunning() && !play_.isFinished() ? levelTitleOf(play_.game(), play_.now().visit.level)
                                                       : QString();
}

/// The camera's size, enlarged by a whole factor if it is small, and shrunk if the screen is.
QSize GameWidget::sizeHint() const {
    constexpr Vec2 comfortable{1280, 720};
    const Vec2 camera = play_.world().settings().view;
    const QSize room = screen()->availableSize();
    const double wanted = std::max(1.0, std::floor(std::min(comfortable.x / camera.x, comfortable.y / camera.y)));
    const double fitting = 0.92 * std::min(room.width() / camera.x, room.height() / camera.y);
    return toQtSize(camera * std::min(wanted, fitting)).toSize().expandedTo({320, 180});
}

void GameWidget::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) return QWidget::keyPressEvent(event);
    if (!event->isAutoRepeat()) confirm();
}

void GameWidget::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && button_.contains(event->position())) confirm();
}

void GameWidget::closeEvent(QCloseEvent* event) {
    started_ = false;
    view_.setPlaying(false);
    refresh();
    QWidget::closeEvent(event);
}

void GameWidget::tick() {
    Buttons buttons = view_.takeButtons(upUseIn(play_.world(), play_.state()));
    ignoresJump_ = ignoresJump_ && buttons.jump;
    if (ignoresJump_) buttons.jump = false;
    if (rewinding_) return play_.stepBack();
    const bool wasFinished = play_.isFinished();
    play_.step(buttons);
    if (play_.isFinished() && !wasFinished) emit finished();
}

void GameWidget::answer(Control control) {
    if (control == Control::leave)
        emit leaveRequested();
    else if (atTitle_ || (control == Control::pause && card()))
        confirm();
    else if (control == Control::pause)
        setPaused(true);
    else if (control == Control::restart)
        restart();
}

void GameWidget::confirm() {
    if (play_.isFinished()) return restart();
    if (isRunning()) return;
    ignoresJump_ = std::exchange(atTitle_, false);
    setPaused(false);
}

void GameWidget::restart() {
    play_.restart();
    setPaused(false);
    emit restarted();
}

void GameWidget::setPaused(bool paused) {
    paused_ = paused;
    view_.takeButtons();  // taps during a pause do not count
    refresh();
}

void GameWidget::refresh() {
    if (const std::size_t level = play_.now().visit.level; preparedLevel_ != level) {
        preparedLevel_ = level;
        images_.setFolder(play_.game().levels().fileOf(level).parent_path(), play_.game().files());
        view_.setCarriedCounters(countersCarriedInto(play_.game(), level));
        pacer_.setTickRate(play_.world().settings().tickRate);
    }
    pacer_.setRunning(started_ && isRunning());
    view_.setCountersShown(!atTitle_ && !play_.isFinished());
    view_.setFrame(play_.frame(pacer_.share()));
}

void GameWidget::paintInFront(QPainter& painter, const QRectF& picture) {
    const double seconds = play_.world().secondsAt(play_.state().tick);
    if (play_.now().visit.firstTick > 0 && seconds < fadeInSeconds)
        painter.fillRect(view_.rect(), palette::faded(palette::outside, 1 - seconds / fadeInSeconds));
    if (const QString title = levelTitle(); !title.isEmpty())
        paintLevelTitle(painter, picture, title, std::min(1.0, (levelTitleSeconds - seconds) / levelTitleFadeSeconds));
    const std::optional<Card> shown = card();
    button_ = shown ? paintCard(painter, view_.rect(), *shown) : QRectF();
    if (!notice_.isEmpty())
        paintNotice(painter, view_.rect(), notice_, noticeKind_ == Notice::fault ? palette::danger : palette::success);
}

}  // namespace ledge
