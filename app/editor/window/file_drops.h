#pragma once

#include <vector>

#include "editor/window/tabs.h"

namespace ledge {

/// Takes the files that are dropped on the window to the features of the current tab, and opens those that none wants.
class FileDrops : public QObject {
    Q_OBJECT

public:
    FileDrops(Workbench& workbench, Canvas& canvas, Tabs& tabs);

    void addHandler(Workbench::DropHandler handler) { handlers_.push_back(std::move(handler)); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offer(const QStringList& files, std::optional<Vec2> at);

    const Workbench& workbench_;
    QWidget& window_;
    Canvas& canvas_;
    Tabs& tabs_;
    std::vector<Workbench::DropHandler> handlers_;
};

}  // namespace ledge
