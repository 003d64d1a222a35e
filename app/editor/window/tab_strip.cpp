#include "editor/window/tab_strip.h"

#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QToolButton>
#include <algorithm>

#include "editor/files/messages.h"
#include "editor/window/level_tab.h"
#include "view/qt_conversions.h"

namespace ledge {

TabStrip::TabStrip(Tabs& tabs) : tabs_(tabs) {
    setObjectName("tabStrip");
    setAccessibleName(tr("Open files"));
    setAttribute(Qt::WA_StyledBackground);
    setAutoHide(true);
    setMovable(true);
    setExpanding(false);
    setElideMode(Qt::ElideNone);
    setFocusPolicy(Qt::NoFocus);

    auto* separator = new QAction(this);
    separator->setSeparator(true);
    tabs.addMenuAction(Menu::view, separator);
    steps_ = {addStep(tr("&Next Tab"), {QKeySequence("Ctrl+Tab"), QKeySequence("Ctrl+PgDown")}, 1),
              addStep(tr("Pre&vious Tab"), {QKeySequence("Ctrl+Shift+Tab"), QKeySequence("Ctrl+PgUp")}, -1)};

    connect(&tabs, &Tabs::listChanged, this, &TabStrip::refresh);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (!isRefreshing_ && index >= 0) tabs_.setCurrent(**(shown_.begin() + index));
    });
    connect(this, &QTabBar::tabMoved, this, [this](int from, int to) {
        const QScopedValueRollback refreshing(isRefreshing_, true);
        tabs_.move(from, to);
        shown_ = tabs_.all();
    });
    refresh();
}

void TabStrip::mouseReleaseEvent(QMouseEvent* event) {
    const int index = tabAt(event->position().toPoint());
    if (event->button() == Qt::MiddleButton && index >= 0)
        tabs_.close(**(shown_.begin() + index));
    else
        QTabBar::mouseReleaseEvent(event);
}

QAction* TabStrip::addStep(const QString& text, const QList<QKeySequence>& keys, int by) {
    auto* action = new QAction(text, this);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, [this, by] { tabs_.step(by); });
    tabs_.addMenuAction(Menu::view, action);
    return action;
}

// Tabs come only at the end, and change places only by being dragged here.
void TabStrip::refresh() {
    if (isRefreshing_) return;
    const QScopedValueRollback refreshing(isRefreshing_, true);
    const std::vector<LevelTab*>& all = tabs_.all();
    for (int index = count() - 1; index >= 0; --index) {
        if (std::ranges::count(all, *(shown_.begin() + index)) > 0) continue;
        shown_.erase(shown_.begin() + index);
        removeTab(index);
    }
    while (shown_.size() < all.size()) addTabFor(*all[shown_.size()]);

    for (int index = 0; LevelTab * tab : shown_) {
        if (const QString title = titleOf(*tab); title != tabText(index)) setTabText(index, title);
        setTabToolTip(index, plainTip(tab->levelFile().empty() ? tr("Not saved yet") : fromPath(tab->levelFile())));
        if (tab->isCurrent()) setCurrentIndex(index);
        ++index;
    }
    for (QAction* step : steps_) step->setEnabled(count() > 1);
}

void TabStrip::addTabFor(LevelTab& tab) {
    shown_.push_back(&tab);
    auto* close = new QToolButton;
    close->setObjectName("closeTab");
    close->setIcon(QIcon(":/icons/close.svg"));
    close->setIconSize({10, 10});
    close->setFixedSize(16, 16);
    close->setFocusPolicy(Qt::NoFocus);
    close->setToolTip(tr("Close (Ctrl+W)"));
    close->setAccessibleName(tr("Close"));
    connect(close, &QToolButton::clicked, &tab, [this, &tab] { tabs_.close(tab); });
    setTabButton(addTab({}), QTabBar::RightSide, close);
}

/// Files of one name are told apart by their folders.
QString TabStrip::titleOf(LevelTab& tab) const {
    const auto isNamesake = [&tab](const LevelTab* other) { return other != &tab && other->name() == tab.name(); };
    const bool showsFolder = !tab.levelFile().empty() && std::ranges::any_of(shown_, isNamesake);
    const QString folder = showsFolder ? fromPath(tab.levelFile().parent_path().filename()) + '/' : QString();
    return plainMenuText(folder + tab.name()) + (tab.isModified() ? "*" : "");
}

}  // namespace ledge
