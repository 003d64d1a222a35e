#include "editor/window/docks.h"

#include <QLabel>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>
#include <algorithm>

#include "editor/window/window_placement.h"

namespace ledge {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto panelsKey = "window/panels";
// A layout that was remembered with another number is for other panels, and is passed over.
constexpr int layoutVersion = 1;

Qt::DockWidgetArea areaOf(Docks::Place place) {
    const bool isBelow = place == Docks::Place::bottom || place == Docks::Place::aboveBottom;
    return isBelow ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea;
}

QWidget* makeGrip(QWidget* dock) {
    auto* grip = new QLabel("⋮", dock);
    grip->setObjectName("grip");
    grip->setToolTip(Docks::tr("Drag to move the panel"));
    return grip;
}

QString dockNameOf(const QWidget& panel) { return "dock." + panel.objectName(); }

QWidget* makeAbsenceNote(QWidget* dock) {
    auto* note = new QLabel(Docks::tr("This is for levels, and the tab holds a prefab."), dock);
    note->setProperty("role", "dim");
    note->setAlignment(Qt::AlignCenter);
    note->setWordWrap(true);
    note->hide();
    return note;
}

}  // namespace

Docks::Docks(QMainWindow& window, QMenu& menu) : window_(window), menu_(menu) {
    // The inspector needs the height more than the timeline needs the width.
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks | QMainWindow::GroupedDragging);
}

QDockWidget& Docks::add(const QString& title, QWidget* panel, Place place) {
    const QString name = dockNameOf(*panel);
    const auto found = std::ranges::find(entries_, name, [](const Entry& entry) { return entry.dock->objectName(); });
    const bool isNew = found == entries_.end();
    QDockWidget& dock = isNew ? makeDock(title, name, place) : *found->dock;
    if (isNew) entries_.back().note = makeAbsenceNote(&dock);
    panel->setParent(&dock);
    panel->hide();
    return dock;
}

// A dock hides the widget that it had, and stays its parent, so nothing is styled or laid out anew.
void Docks::present(const std::map<QDockWidget*, QWidget*>& panels) {
    for (const Entry& entry : entries_) {
        if (!entry.note) continue;
        const auto found = panels.find(entry.dock);
        entry.dock->setWidget(found == panels.end() ? entry.note : found->second);
    }
}

void Docks::addShared(const QString& title, QWidget* panel) {
    makeDock(title, dockNameOf(*panel), Place::topRight).setWidget(panel);
}

void Docks::setOffered(const QWidget& panel, bool offered) {
    for (const Entry& entry : entries_) {
        if (entry.dock->widget() != &panel) continue;
        entry.dock->toggleViewAction()->setVisible(offered);
        entry.dock->setVisible(offered);
        if (offered) entry.dock->raise();
    }
}

void Docks::deleteShared() {
    for (const Entry& entry : entries_)
        if (!entry.note) delete entry.dock->widget();
}

void Docks::closeUnoffered() {
    for (const Entry& entry : entries_)
        if (!entry.dock->toggleViewAction()->isVisible()) entry.dock->hide();
}

QDockWidget& Docks::makeDock(const QString& title, const QString& name, Place place) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    window_.addDockWidget(areaOf(place), dock);
    entries_.push_back({dock, place});

    menu_.addAction(dock->toggleViewAction());
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    connect(dock, &QDockWidget::visibilityChanged, this, &Docks::showTitlesWhereNeeded, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, this, &Docks::showTitlesWhereNeeded, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Docks::showTitlesWhereNeeded, Qt::QueuedConnection);
    return *dock;
}

void Docks::restore() {
    const QSettings settings;
    if (window_.restoreGeometry(settings.value(geometryKey).toByteArray()))
        keepOnScreen(window_, window_.screen()->availableGeometry());
    else
        placeFirstWindow(window_, window_.screen()->availableGeometry());
    reset();
    window_.restoreState(settings.value(panelsKey).toByteArray(), layoutVersion);
    closeUnoffered();
}

void Docks::remember() const {
    QSettings settings;
    settings.setValue(geometryKey, window_.saveGeometry());
    settings.setValue(panelsKey, beforeAside_.isEmpty() ? window_.saveState(layoutVersion) : beforeAside_);
}

void Docks::reset() {
    for (const Entry& entry : entries_) {
        entry.dock->setFloating(false);
        window_.removeDockWidget(entry.dock);
    }
    for (const Place place : {Place::topRight, Place::right, Place::aboveBottom, Place::bottom})
        if (QDockWidget* first = firstIn(place)) window_.addDockWidget(areaOf(place), first, Qt::Vertical);
    for (const Entry& entry : entries_) {
        if (QDockWidget* first = firstIn(entry.place); first != entry.dock) window_.tabifyDockWidget(first, entry.dock);
        entry.dock->setVisible(entry.place != Place::aboveBottom);
    }
    closeUnoffered();
    for (const Entry& entry : entries_) firstIn(entry.place)->raise();
    showTitlesWhereNeeded();
    shareOutSpace();
}

void Docks::setAside(bool aside) {
    if (aside) {
        beforeAside_ = window_.saveState(layoutVersion);
        for (const Entry& entry : entries_) entry.dock->hide();
    } else {
        window_.restoreState(std::exchange(beforeAside_, {}), layoutVersion);
        closeUnoffered();
    }
}

QDockWidget* Docks::firstIn(Place place) const {
    const auto found =
        std::find_if(entries_.begin(), entries_.end(), [place](const Entry& entry) { return entry.place == place; });
    return found == entries_.end() ? nullptr : found->dock;
}

void Docks::shareOutSpace() {
    QDockWidget* upper = firstIn(Place::topRight);
    const int height = window_.height() - 80;  // about what the top row and the status bar leave
    window_.resizeDocks({upper}, {std::clamp(window_.width() / 5, 310, 420)}, Qt::Horizontal);
    window_.resizeDocks({upper, firstIn(Place::right)}, {height * 47 / 100, height * 53 / 100}, Qt::Vertical);
}

// A tab already names its panel, and can be dragged. An empty widget in place of the title bar hides that.
// The panel at the bottom has a grip at its side, which takes no height.
void Docks::showTitlesWhereNeeded() {
    for (const Entry& entry : entries_) {
        const QList<QDockWidget*> others = window_.tabifiedDockWidgets(entry.dock);
        const bool hasTab =
            !entry.dock->isFloating() && std::any_of(others.begin(), others.end(), [](const QDockWidget* other) {
                return !other->isHidden() && !other->isFloating();
            });
        const bool hasGrip = entry.place == Place::bottom && !entry.dock->isFloating() && !hasTab;
        const bool hadGrip = entry.dock->features().testFlag(QDockWidget::DockWidgetVerticalTitleBar);
        QWidget* old = entry.dock->titleBarWidget();
        if (hasGrip == hadGrip && (hasTab || hasGrip) == (old != nullptr)) continue;
        entry.dock->setFeatures(entry.dock->features().setFlag(QDockWidget::DockWidgetVerticalTitleBar, hasGrip));
        entry.dock->setTitleBarWidget(hasGrip ? makeGrip(entry.dock) : hasTab ? new QWidget(entry.dock) : nullptr);
        delete old;
    }
}

}  // namespace ledge
