#include "editor/timeline/timeline_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>
#include <algorithm>
#include <chrono>

#include "editor/timeline/time_text.h"

namespace ledge {
namespace {

using namespace std::chrono_literals;

constexpr int lanesInSight = 4;

// None of these takes the keyboard, which may be steering the hero.

QWidget* makeTransportButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize({16, 16});
    button->setFixedSize(26, 26);
    return button;
}

QWidget* makeClockLabel(const Playback& playback, const TimeAxis& axis) {
    auto* label = new QLabel;
    label->setObjectName("time.clock");
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignCenter);
    // Of a fixed size, so that a new time lays nothing out again.
    label->setFixedSize(label->fontMetrics().boundingRect("00.00 of 00.00 s").size() + QSize(4, 4));
    const auto refresh = [label, &playback, &axis] {
        const int decimals = playback.frame().world.settings().tickRate > 100 ? 3 : 2;
        label->setText(axis.cycle() > 0 ? cyclePlaceText(axis.placeInCycle(axis.now()), axis.cycle())
                                        : clockText(axis.now(), decimals));
        QString tip =
            axis.cycle() > 0 ? QObject::tr("The place in the selection's cycle") : QObject::tr("The level's time");
        if (playback.isPaused()) tip = QObject::tr("%1, at tick %2").arg(tip).arg(playback.state().tick);
        label->setToolTip(tip);
    };
    QObject::connect(&playback, &Playback::frameChanged, label, refresh);
    QObject::connect(&axis, &TimeAxis::changed, label, refresh);
    refresh();
    return label;
}

QWidget* makeSpeedBox(Playback& playback) {
    auto* box = new QComboBox;
    box->setObjectName("time.speed");
    box->setAccessibleName(QObject::tr("Speed"));
    box->setToolTip(QObject::tr("The speed of the clock"));
    box->setFocusPolicy(Qt::NoFocus);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (const double speed : clockSpeeds) box->addItem(box->locale().toString(speed) + "×", speed);
    const auto refresh = [box](double speed) { box->setCurrentIndex(box->findData(speed)); };
    QObject::connect(&playback, &Playback::speedChanged, box, refresh);
    QObject::connect(box, &QComboBox::activated, &playback,
                     [&playback](int row) { playback.setSpeed(clockSpeeds[row]); });
    refresh(playback.speed());
    return box;
}

QWidget* makeLaneScroller(LaneList* lanes) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(lanes);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

}  // namespace

TimelinePanel::TimelinePanel(Document& document, const Selection& selection, Playback& playback, QWidget* parent)
    : QWidget(parent),
      axis_(new TimeAxis(document, selection, playback, this)),
      transport_(new Transport(playback, selection, *axis_, this)),
      ruler_(new Ruler(playback, *axis_)),
      lanes_(new LaneList(document, selection, playback, *axis_)),
      scroller_(makeLaneScroller(lanes_)) {
    setObjectName("timeline");
    auto* top = new QHBoxLayout;
    for (QAction* action : transport_->buttons()) top->addWidget(makeTransportButton(action));
    top->addWidget(makeClockLabel(playback, *axis_));
    top->addWidget(makeSpeedBox(playback));
    top->addSpacing(8);
    top->addWidget(ruler_, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(scroller_, 1);
    ruler_->installEventFilter(this);

    refit_.setSingleShot(true);
    refit_.setInterval(50ms);
    refit_.callOnTimeout(this, &TimelinePanel::fitLanes);
    connect(lanes_, &LaneList::rebuilt, this, &TimelinePanel::fitLanes);
    fitLanes();
}

void TimelinePanel::fitLanes() {
    // The canvas keeps its size under a drag.
    if (QGuiApplication::mouseButtons() != Qt::NoButton) return refit_.start();
    const int row = layout()->itemAt(0)->sizeHint().height();
    const int all = lanes_->minimumHeight();
    const int inSight = std::min(all, lanesInSight * lanes_->laneHeight());
    scroller_->setVisible(all > 0);
    scroller_->setMinimumHeight(inSight);
    setMaximumHeight(row + all);
    setMinimumHeight(row + inSight);
}

bool TimelinePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Move) lanes_->setStripLeft(ruler_->x());
    return false;
}

}  // namespace ledge
