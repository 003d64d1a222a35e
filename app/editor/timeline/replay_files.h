#pragma once

#include <QAction>
#include <QObject>

#include "editor/workbench/workbench.h"

namespace ledge {

/// Saves the last run as a replay, and opens one as the last run.
class ReplayFiles : public QObject {
    Q_OBJECT

public:
    explicit ReplayFiles(Workbench& workbench, QObject* parent = nullptr);

    std::vector<QAction*> actions() const { return {open_, save_}; }

private:
    void open();
    void save();
    QString chooseFile(bool toSave);

    Workbench& workbench_;
    QAction* open_;
    QAction* save_;
    QString lastFile_;
};

}  // namespace ledge
