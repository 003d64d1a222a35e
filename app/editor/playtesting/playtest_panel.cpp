#include "editor/playtesting/playtest_panel.h"

#include <QCoreApplication>
#include <utility>

#include "editor/panels/form/controls.h"
#include "editor/playtesting/fix_column.h"
#include "editor/playtesting/jump_list.h"
#include "editor/playtesting/rates_column.h"

namespace ledge {

PlaytestPanel::PlaytestPanel(Workbench& workbench, PlaytestWatch& watch, JumpChoice& choice, FixOffer& offer)
    : workbench_(workbench), watch_(watch), choice_(choice), offer_(offer) {
    setObjectName("playtest");
    setAccessibleName(tr("Playtest"));
    workbench.addBottomPanel(tr("Playtest"), this);
    dock_ = qobject_cast<QDockWidget*>(parentWidget());
    connect(dock_, &QDockWidget::visibilityChanged, this, &PlaytestPanel::followDock);
    connect(&watch, &PlaytestWatch::changed, this, &PlaytestPanel::refresh);
    connect(&choice, &JumpChoice::changed, this, &PlaytestPanel::refresh);
    connect(&offer, &FixOffer::changed, this, &PlaytestPanel::refresh);
}

void PlaytestPanel::setOpen(bool open) {
    open ? bringPanelForward(*this) : dock_->hide();
    // Until the window is laid out, a dock that was behind another still lies outside it.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    followDock();
}

QSize PlaytestPanel::minimumSizeHint() const { return {600, 5 * fontMetrics().height() + 48}; }

bool PlaytestPanel::event(QEvent* event) {
    if (dock_ && (event->type() == QEvent::Show || event->type() == QEvent::Hide)) followDock();
    return QWidget::event(event);
}

void PlaytestPanel::followDock() {
    // Qt does not hide a dock that is behind another's tab, but moves it out of the window.
    const bool isOpen = isVisible() && (dock_->isFloating() || dock_->geometry().right() >= 0);
    if (std::exchange(isOpen_, isOpen) == isOpen) return;
    if (!rates_) fill();
    refresh();
    emit openChanged();
}

void PlaytestPanel::fill() {
    rates_ = new RatesColumn(watch_);
    jumps_ = new JumpList(workbench_.document(), watch_, choice_);
    fixes_ = new FixColumn(workbench_, watch_, choice_, offer_);
    connect(fixes_, &FixColumn::fixRequested, this, &PlaytestPanel::fixRequested);
    jumps_->setFixedWidth(rates_->minimumWidth() + 10);
    QHBoxLayout* row = makeRow(this);
    row->setContentsMargins(4, 4, 8, 4);
    row->setSpacing(12);
    row->addWidget(rates_);
    row->addWidget(jumps_);
    row->addWidget(fixes_, 1);
}

void PlaytestPanel::refresh() {
    if (!isOpen_) return;
    rates_->refresh();
    jumps_->refresh();
    fixes_->refresh();
}

}  // namespace ledge
