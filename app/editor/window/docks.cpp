#include "editor/window/docks.h"

#include <QScreen>
#include <QSettings>
#include <QTabWidget>
#include <algorithm>

#include "editor/window/window_placement.h"

namespace ledge {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto panelsKey = "window/panels";

Qt::DockWidgetArea areaOf(Docks::Place place) {
    if (place == Docks::Place::left) return Qt::LeftDockWidgetArea;
    return place == Docks::Place::bottom ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea;
}

}  // namespace

Docks::Docks(QMainWindow& window, QMenu& menu) : window_(window), menu_(menu) {
    // The inspector needs the height more than the timeline needs the width.
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::GroupedDragging);
}

QDockWidget& Docks::add(const QString& title, QWidget* panel, Place place) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName("dock." + panel->objectName());
    dock->setWidget(panel);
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
    window_.restoreState(settings.value(panelsKey).toByteArray());
}

void Docks::remember() const {
    QSettings settings;
    settings.setValue(geometryKey, window_.saveGeometry());
    settings.setValue(panelsKey, beforeAside_.isEmpty() ? window_.saveState() : beforeAside_);
}

void Docks::reset() {
    for (const Entry& entry : entries_) {
        entry.dock->setFloating(false);
        window_.removeDockWidget(entry.dock);
    }
    for (const Entry& entry : entries_) {
        window_.addDockWidget(areaOf(entry.place), entry.dock);
        if (QDockWidget* first = firstIn(entry.place); first != entry.dock) window_.tabifyDockWidget(first, entry.dock);
        entry.dock->show();
    }
    for (const Entry& entry : entries_) firstIn(entry.place)->raise();
    showTitlesWhereNeeded();
    shareOutSpace();
}

void Docks::setAside(bool aside) {
    if (aside) {
        beforeAside_ = window_.saveState();
        for (const Entry& entry : entries_) entry.dock->hide();
    } else {
        window_.restoreState(std::exchange(beforeAside_, {}));
    }
}

QDockWidget* Docks::firstIn(Place place) const {
    const auto found =
        std::find_if(entries_.begin(), entries_.end(), [place](const Entry& entry) { return entry.place == place; });
    return found == entries_.end() ? nullptr : found->dock;
}

void Docks::shareOutSpace() {
    const auto give = [this](Place place, int size, Qt::Orientation orientation) {
        if (QDockWidget* dock = firstIn(place)) window_.resizeDocks({dock}, {size}, orientation);
    };
    const int column = std::clamp(window_.width() / 4, 310, 420);
    const int preview = column * 9 / 16 + 24;
    give(Place::left, 190, Qt::Horizontal);
    give(Place::topRight, column, Qt::Horizontal);
    give(Place::topRight, preview, Qt::Vertical);
    give(Place::right, window_.height() - preview - 80, Qt::Vertical);
    give(Place::bottom, window_.height() / 5, Qt::Vertical);
}

// A tab already names its panel, and can be dragged. An empty widget in place of the title bar hides that.
void Docks::showTitlesWhereNeeded() {
    for (const Entry& entry : entries_) {
        const QList<QDockWidget*> others = window_.tabifiedDockWidgets(entry.dock);
        const bool hasTab =
            !entry.dock->isFloating() && std::any_of(others.begin(), others.end(), [](const QDockWidget* other) {
                return !other->isHidden() && !other->isFloating();
            });
        QWidget* blank = entry.dock->titleBarWidget();
        if (hasTab == (blank != nullptr)) continue;
        entry.dock->setTitleBarWidget(hasTab ? new QWidget(entry.dock) : nullptr);
        delete blank;
    }
}

}  // namespace ledge
