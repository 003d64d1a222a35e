#include "editor/checking/verdict_status.h"

#include <QHBoxLayout>
#include <QPainter>

#include "editor/files/messages.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

QIcon verdictDot(const QColor& color) {
    QPixmap dot(48, 48);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(dot.rect().adjusted(11, 11, -11, -11));
    painter.end();
    return {dot};
}

QString explainSolution(const sim::World& world, const Verdict& verdict) {
    const QString time = VerdictStatus::tr("Beaten in %L1 s.").arg(world.secondsAt(verdict.replay.ticks()), 0, 'f', 1);
    const std::optional<JumpSlack> tightest = tightestOf(verdict.jumps);
    if (!tightest) return time;
    return VerdictStatus::tr("%1 The tightest jump leaves %L2 s to press.")
        .arg(time)
        .arg(world.secondsAt(tightest->window()), 0, 'f', 2);
}

QString explainFailure(const Verdict& verdict) {
    switch (verdict.reason) {
        case Reason::stopped:
            return VerdictStatus::tr("A short search found no way.");
        case Reason::memory:
            return VerdictStatus::tr("The search ran out of memory before it found a way.");
        case Reason::props:
            return VerdictStatus::tr("No way was found, but one may depend on props.");
        case Reason::timing:
            return VerdictStatus::tr("No way was found, but one may open after a long wait.");
        case Reason::unmodelled:
            return VerdictStatus::tr("No way was found, but the level has something that the solver cannot rule out.");
        case Reason::counters:
            return VerdictStatus::tr("No way was found, but one may depend on what is brought from other levels.");
        case Reason::noGoal:
            return VerdictStatus::tr("The level has no goal.");
        case Reason::none:
            break;
    }
    return VerdictStatus::tr("There is no way to a goal.");
}

}  // namespace

QString explain(const sim::World& world, const Verdict& verdict) {
    if (verdict.outcome == Outcome::solved) return explainSolution(world, verdict);
    const sim::Body* nearest = verdict.nearest ? world.find(verdict.nearest->surface) : nullptr;
    if (!nearest) return explainFailure(verdict);
    return VerdictStatus::tr("%1 The hero gets as far as \"%2\".")
        .arg(explainFailure(verdict), toQString(nearest->name));
}

VerdictStatus::VerdictStatus(const Document& document, VerdictWatch& watch, QWidget* parent)
    : QWidget(parent),
      document_(document),
      watch_(watch),
      verdict_(new QToolButton),
      progress_(new QProgressBar),
      cancel_(new QToolButton) {
    verdict_->setObjectName("verdict");
    verdict_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    progress_->setTextVisible(false);
    progress_->setFixedSize(100, 8);
    cancel_->setObjectName("cancelSolving");
    cancel_->setText(tr("Cancel"));
    for (QToolButton* button : {verdict_, cancel_}) {
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(verdict_);
    layout->addWidget(progress_);
    layout->addWidget(cancel_);

    poll_.setInterval(100);
    connect(&poll_, &QTimer::timeout, this, [this] { progress_->setValue(static_cast<int>(100 * watch_.share())); });
    connect(verdict_, &QToolButton::clicked, this, &VerdictStatus::clicked);
    connect(cancel_, &QToolButton::clicked, &watch, &VerdictWatch::cancel);
    connect(&watch, &VerdictWatch::changed, this, &VerdictStatus::refresh);
    refresh();
}

void VerdictStatus::setInProject(bool isInProject) {
    isInProject_ = isInProject;
    refresh();
}

void VerdictStatus::refresh() {
    const bool solving = watch_.activity() == VerdictWatch::Activity::solving;
    progress_->setValue(0);
    progress_->setVisible(solving);
    cancel_->setVisible(solving);
    solving ? poll_.start() : poll_.stop();

    const Verdict* verdict = watch_.verdict();
    const QString offer = tr("Click to solve the level.");
    verdict_->setToolTip(solving ? QString()
                                 : plainTip(verdict ? explain(document_.world(), *verdict) + ' ' + offer : offer));
    if (solving) return say(tr("Solving…"), palette::accent);
    if (watch_.activity() == VerdictWatch::Activity::checking) return say(tr("Checking…"), palette::dimText);
    if (!verdict) return say(tr("Not checked"), palette::dimText);
    if (verdict->outcome == Outcome::solved) return say(tr("Beatable"), palette::success);
    if (verdict->outcome == Outcome::unreachable)
        return say(isInProject_ ? tr("Not beatable alone") : tr("Not beatable"), palette::danger);
    say(tr("No way found"), palette::warning);
}

void VerdictStatus::say(const QString& words, const QColor& color) {
    verdict_->setText(words);
    verdict_->setIcon(verdictDot(color));
}

}  // namespace ledge
