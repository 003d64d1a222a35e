#pragma once

#include <QFrame>
#include <QLineEdit>
#include <QTreeWidget>
#include <vector>

#include "editor/window/menus.h"

namespace ledge {

/// A popup that finds an action by a few letters of its name and runs it. It deletes itself on closing.
class ActionSearch : public QFrame {
    Q_OBJECT

public:
    ActionSearch(const std::vector<ListedAction>& actions, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMatches(const QString& query);
    void run(const QTreeWidgetItem* item);

    std::vector<ListedAction> actions_;
    QLineEdit* query_;
    QTreeWidget* matches_;
};

}  // namespace ledge
