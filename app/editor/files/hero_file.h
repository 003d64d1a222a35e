#pragma once

#include <QObject>

#include "editor/files/level_io.h"
#include "editor/files/level_origin.h"
#include "editor/workbench/workbench.h"

namespace ledge {

/// Keeps the open level's hero in step with its file, which other levels and people share. A change made on one side
/// goes to the other. If both have changed, the user chooses.
class HeroFile : public QObject {
    Q_OBJECT

public:
    /// `origin` must outlive it, and is where it notes what the file last held.
    HeroFile(Workbench& workbench, LevelOrigin& origin);

    /// Empty if the hero is kept in the level.
    std::filesystem::path path() const;

    /// Whether the hero has changed both here and on disk, so that `followDisk` would ask.
    bool isInConflict() const;
    /// Takes in a change on disk. Returns why the file cannot be read, or else nothing.
    QString followDisk();
    /// Writes the hero if it was edited here, or moves it into the level if the file is of no use and the user agrees.
    /// Returns whether saving the level may go on.
    bool save();

signals:
    /// The level names another hero file, or none.
    void pathChanged();

private:
    const HeroSettings& hero() const { return document_.settings().hero; }
    bool isEdited() const { return digestOf(hero()) != origin_.heroDigest; }
    QString name() const;
    void followDocument();
    bool reconcile(const HeroSettings& onDisk);
    bool write();
    bool saveWithFileGone();
    bool offerToKeepInLevel(const QString& trouble, const QString& cause);
    void keepInLevel();

    Workbench& workbench_;
    Document& document_;
    LevelOrigin& origin_;
    std::string named_;  // by the level, before its latest change
};

}  // namespace ledge
