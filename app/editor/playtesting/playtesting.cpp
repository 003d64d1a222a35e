#include "editor/playtesting/playtesting.h"

#include <QKeyEvent>
#include <QSettings>

#include "editor/files/messages.h"
#include "editor/playtesting/playtest_look.h"

namespace ledge {
namespace {

constexpr auto pointsOutSetting = "playtesting/pointsOut";
constexpr double reachOfRightClick = 80;  // screen px from a jump

}  // namespace

Playtesting::Playtesting(Workbench& workbench, VerdictWatch& verdicts)
    : workbench_(workbench),
      watch_(workbench, verdicts),
      choice_(workbench, watch_),
      offer_(workbench, watch_, choice_),
      heat_([&workbench] { workbench.repaintCanvas(); }),
      marks_(workbench, watch_, choice_, offer_),
      panel_(new PlaytestPanel(workbench, watch_, choice_, offer_)),
      rate_(new QToolButton) {
    Canvas& canvas = workbench.editContext().canvas();
    canvas.addOverlay(heat_);
    canvas.addOverlay(marks_, Canvas::Depth::tool);
    canvas.installEventFilter(this);
    panel_->installEventFilter(this);

    rate_->setObjectName("clearRate");
    rate_->setAutoRaise(true);
    rate_->setFocusPolicy(Qt::NoFocus);
    workbench.addStatusWidget(rate_);
    connect(rate_, &QToolButton::clicked, this, &Playtesting::togglePanel);

    addActions();
    addFixUnderMouse();
    connect(panel_, &PlaytestPanel::openChanged, this, &Playtesting::followPanel);
    connect(panel_, &PlaytestPanel::fixRequested, this, &Playtesting::requestFix);
    connect(&marks_, &JumpMarks::fixRequested, this, &Playtesting::requestFix);
    connect(&watch_, &PlaytestWatch::changed, this, &Playtesting::followWatch);
    connect(&workbench.document(), &Document::changed, this, [this] { owesFix_ = false; });
    followPanel();
}

// The window would keep the panel for longer than what it shows.
Playtesting::~Playtesting() {
    panel_->disconnect(this);
    delete panel_;
}

bool Playtesting::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) return false;
    if (offer_.status() != FixOffer::Status::none)
        offer_.clear();
    else if (choice_.jump())
        choice_.clear();
    else
        return false;
    return true;
}

void Playtesting::addActions() {
    const auto add = [this](const QString& text, const QKeySequence& key) {
        auto* action = new QAction(text, this);
        action->setShortcut(key);
        workbench_.addMenuAction(Menu::level, action);
        return action;
    };
    workbench_.addMenuSeparator(Menu::level);
    shows_ = add(tr("Show Play&test"), Qt::Key_F3);
    shows_->setCheckable(true);
    connect(shows_, &QAction::triggered, this, &Playtesting::togglePanel);
    connect(add(tr("Fix This &Jump"), Qt::SHIFT | Qt::Key_F3), &QAction::triggered, this, &Playtesting::requestFix);
    pointsOut_ = add(tr("Point &Out the Hardest Jump"), {});
    workbench_.addMenuSeparator(Menu::level);

    pointsOut_->setCheckable(true);
    const auto followSetting = [this] { pointsOut_->setChecked(QSettings().value(pointsOutSetting, true).toBool()); };
    followSetting();
    connect(&workbench_.workspace(), &Workspace::currentChanged, this, [this, followSetting] {
        if (workbench_.isCurrent()) followSetting();
    });
    connect(pointsOut_, &QAction::toggled, this, [this](bool pointsOut) {
        QSettings().setValue(pointsOutSetting, pointsOut);
        followPanel();
    });
}

/// The canvas's own menu offers the place nearest to the click.
void Playtesting::addFixUnderMouse() {
    auto* action = new QAction(tr("Fix This Jump"), this);
    action->setEnabled(false);
    workbench_.editContext().canvas().addAction(action);
    connect(&marks_.buttons(), &CanvasButtons::rightPressed, this, [this, action](Vec2 at) {
        double nearest = workbench_.editContext().pixels(reachOfRightClick);
        action->setData({});
        for (const JumpChance& jump : watch_.jumps()) {
            if (distance(jump.feet, at) > nearest) continue;
            nearest = distance(jump.feet, at);
            action->setData(qlonglong{jump.tick});
        }
        const std::optional<Vec2> stop = watch_.stop();
        action->setEnabled(action->data().isValid() || (stop && distance(*stop, at) <= nearest));
    });
    connect(action, &QAction::triggered, this, [this, action] {
        panel_->setOpen(true);
        if (action->data().isValid()) choice_.choose(action->data().toLongLong());
        requestFix();
    });
}

void Playtesting::togglePanel() {
    workbench_.commitTyping();
    panel_->setOpen(!panel_->isOpen());
    if (panel_->isOpen()) watch_.runOnce();
}

void Playtesting::followPanel() {
    using Detail = JumpMarks::Detail;
    shows_->setChecked(panel_->isOpen());
    if (panel_->isOpen()) {
        marks_.setDetail(Detail::all);
    } else {
        owesFix_ = false;
        choice_.clear();
        offer_.clear();
        marks_.setDetail(pointsOut_->isChecked() ? Detail::worstPlace : Detail::nothing);
    }
    watch_.setMeasuresAllJitters(panel_->isOpen());
}

void Playtesting::followWatch() {
    const PlaytestResult* result = watch_.result();
    const bool isShown = result && panel_->isOpen() && !workbench_.playback().isPlaying();
    heat_.show(isShown ? &result->playtest : nullptr, workbench_.document().settings());
    showRate();
    if (owesFix_) QMetaObject::invokeMethod(this, &Playtesting::fixWhenKnown, Qt::QueuedConnection);
}

void Playtesting::showRate() {
    const bool isDone = watch_.status() == PlaytestWatch::Status::done;
    rate_->setText(isDone ? tr("Model clears %1").arg(percentText(watch_.result()->playtest.clearRate()))
                          : (watch_.status() == PlaytestWatch::Status::running ? tr("Playtesting…") : tr("Playtest")));
    const QString about = isDone ? aboutTheModel() + '\n' + tr("The jitter is %1 ms.").arg(watch_.jitter()) + ' ' : "";
    rate_->setToolTip(plainTip(about + tr("Click to open or close the Playtest panel.")));
}

void Playtesting::requestFix() {
    workbench_.commitTyping();
    workbench_.playback().stop();
    panel_->setOpen(true);
    watch_.runOnce();
    owesFix_ = true;
    fixWhenKnown();
}

void Playtesting::fixWhenKnown() {
    using Status = PlaytestWatch::Status;
    const Status status = watch_.status();
    const JumpChance* hardest = watch_.hardestJump();
    if (workbench_.playback().isPlaying()) owesFix_ = false;
    if (!owesFix_ || (!hardest && (status == Status::waiting || status == Status::running))) return;
    owesFix_ = false;
    if (hardest && !choice_.jump()) choice_.choose(hardest->tick);
    const std::optional<Vec2> place = offer_.place();
    if (!place) return workbench_.showMessage(tr("There is no jump to fix."));
    choice_.reveal(*place);
    offer_.search();
}

}  // namespace ledge
