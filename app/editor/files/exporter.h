#pragma once

#include <QMenu>
#include <functional>
#include <optional>

#include "editor/files/long_work.h"
#include "editor/files/open_level.h"
#include "fields/io.h"

namespace ledge {

/// Its next write throws once the work is cancelled, which makes an export take back what it has written.
Io cancellableIo(const WorkProgress& progress);

/// File > Export, and Export for the Web. Where each level last went is remembered, for Export Again.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Workbench& workbench, const OpenLevel& level);

    void addActionsTo(QMenu& fileMenu);

private:
    struct Target {
        std::size_t format = 0;
        std::filesystem::path file;
        std::filesystem::path project = {};  // empty unless the whole of that went there
    };
    using Warnings = std::vector<std::string>;
    using Work = std::function<Warnings(WorkProgress&)>;

    void exportAs(std::size_t format);
    void exportAgain();
    /// The project's file for the whole game, and empty for this level. None if the user cancels.
    std::optional<std::filesystem::path> chooseScope();
    /// False if it was cancelled, or if it failed, which the user has been told.
    bool exportTo(const Target& target);
    Work workForLevel(const Target& target) const;
    Work workForProject(const Target& target) const;
    std::optional<Target> lastTarget() const;
    void remember(const Target& target);

    Workbench& workbench_;
    const OpenLevel& level_;
    std::optional<Target> unsavedTarget_;  // until the level has a file to remember it by
};

}  // namespace ledge
