#pragma once

#include <QLabel>
#include <QTableView>

#include "editor/workbench/workbench.h"

namespace ledge {

class CounterModel;

/// Lists the level's counters and clocks with their values at the playhead, and sets them. That changes the run, and
/// never the level. Renaming one is an edit like any other.
class CountersPanel : public QWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { nameColumn, lessColumn, valueColumn, moreColumn };

    explicit CountersPanel(Workbench& workbench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followLevel();
    void followPlayhead();
    void click(const QModelIndex& index);
    void selectUsersOf(const std::string& name);

    Workbench& workbench_;
    CounterModel* model_;
    QTableView* rows_;
    QLabel* emptyNote_;
    std::vector<std::int64_t> valuesInSight_;
};

}  // namespace ledge
