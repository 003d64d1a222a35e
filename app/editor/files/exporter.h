#pragma once

#include <QMenu>
#include <optional>

#include "editor/files/long_work.h"
#include "editor/files/open_level.h"
#include "fields/io.h"

namespace ledge {

/// Its next write throws once the work is cancelled, which makes an export take back what it has written.
Io cancellableIo(const WorkProgress& progress);

/// File > Export. Where each level last went is remembered, for Export Again.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Workbench& workbench, const OpenLevel& level);

    void addActionsTo(QMenu& fileMenu);

private:
    struct Target {
        std::size_t format = 0;
        std::filesystem::path file;
    };

    void exportAs(std::size_t format);
    void exportAgain();
    void exportTo(const Target& target);
    std::optional<Target> lastTarget() const;
    void remember(const Target& target);

    Workbench& workbench_;
    const OpenLevel& level_;
    std::optional<Target> unsavedTarget_;  // until the level has a file to remember it by
};

}  // namespace ledge
