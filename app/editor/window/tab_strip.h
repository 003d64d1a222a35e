#pragma once

#include <QTabBar>
#include <vector>

#include "editor/window/tabs.h"

namespace ledge {

/// The row of tabs above the canvas. It is hidden while there is only one.
class TabStrip : public QTabBar {
    Q_OBJECT

public:
    /// It adds Next Tab and Previous Tab to the menus, and must not outlive `tabs`.
    explicit TabStrip(Tabs& tabs);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QAction* addStep(const QString& text, const QList<QKeySequence>& keys, int by);
    void refresh();
    void addTabFor(LevelTab& tab);
    QString titleOf(LevelTab& tab) const;

    Tabs& tabs_;
    std::vector<LevelTab*> shown_;  // in the order of the row
    bool isRefreshing_ = false;
    QList<QAction*> steps_;
};

}  // namespace ledge
