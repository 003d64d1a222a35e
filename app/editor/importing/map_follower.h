#pragma once

#include "editor/playback/latest_job.h"
#include "editor/workbench/workbench.h"
#include "formats/reimport.h"
#include "view/disk_watch.h"

namespace ledge {

/// Keeps an imported level up to date with its map: when the map, a tileset, its image or a template changes on disk,
/// it imports again on another thread and applies the difference as one undo step.
class MapFollower : public QObject {
    Q_OBJECT

public:
    explicit MapFollower(Workbench& workbench);

private:
    enum class Cause : std::uint8_t { opened, changedOnDisk, asked, originChanged };

    struct Outcome {
        Cause cause;
        std::vector<std::filesystem::path> sources = {};
        std::optional<MapUpdate> update = {};
        QString refusal = {};
        int revision = 0;  // of the document, when the work began
    };

    void follow(Cause cause);
    void reimport(Cause cause);
    void take(Outcome outcome);
    void apply(MapUpdate update, Cause cause);
    void stopFollowing();
    void tell(const QString& problem, Cause cause);
    QString mapName() const;

    Workbench& workbench_;
    Document& document_;
    QAction* update_ = new QAction(tr("&Update from Map"), this);
    QAction* stop_ = new QAction(tr("Stop &Following the Map"), this);
    std::optional<MapOrigin> origin_;
    std::vector<std::filesystem::path> watched_;
    std::filesystem::file_time_type importBegan_;
    int revision_ = 0;
    bool isAsked_ = false;  // the user is waiting for the import that is running
    DiskWatch watch_;
    LatestJob<Outcome> job_;
};

}  // namespace ledge
