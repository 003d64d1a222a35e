#include "editor/window/tab_panels.h"

namespace ledge {

TabPanels::~TabPanels() { qDeleteAll(widgets()); }

QDockWidget& TabPanels::add(const QString& title, QWidget* panel, Docks::Place place) {
    QDockWidget& dock = docks_.add(title, panel, place);
    entries_.push_back({&dock, panel, title});
    return dock;
}

QWidgetList TabPanels::widgets() const {
    QWidgetList panels;
    for (const Entry& entry : entries_)
        if (entry.panel) panels.append(entry.panel);
    return panels;
}

void TabPanels::show() {
    std::map<QDockWidget*, QWidget*> panels;
    for (const Entry& entry : entries_) {
        entry.dock->setWindowTitle(entry.title);
        if (entry.panel) panels[entry.dock] = entry.panel;
    }
    docks_.present(panels);
}

void TabPanels::leave() {
    for (Entry& entry : entries_) entry.title = entry.dock->windowTitle();
}

}  // namespace ledge
