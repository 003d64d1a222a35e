#pragma once

#include <vector>

#include "editor/files/open_level.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// Takes the files that are dropped on the window to the features that want them, and opens any other as a level.
class FileDrops : public QObject {
    Q_OBJECT

public:
    FileDrops(QWidget& window, Canvas& canvas, OpenLevel& level);

    void addHandler(Workbench::DropHandler handler) { handlers_.push_back(std::move(handler)); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offer(const QStringList& files, std::optional<Vec2> at);

    QWidget& window_;
    Canvas& canvas_;
    OpenLevel& level_;
    std::vector<Workbench::DropHandler> handlers_;
};

}  // namespace ledge
