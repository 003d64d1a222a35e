#pragma once

#include "editor/document/prepared_level.h"
#include "editor/files/hero_file.h"
#include "editor/files/level_io.h"
#include "editor/files/recovery.h"
#include "editor/workbench/workbench.h"
#include "view/disk_watch.h"

namespace ledge {

/// The tie between the document and its file: opening, saving, reloading and recovering. Each step asks before it
/// would lose work, tells the user what went wrong, and returns whether it was done. In a tab that is behind, what
/// needs the user waits until the tab is shown.
class OpenLevel : public QObject {
    Q_OBJECT

public:
    /// Makes a level of a Tiled or LDtk map. Empty if the user cancels; throws an `Error` if the map is refused.
    using MapImporter = std::function<std::optional<Level>(QWidget& parent, const std::filesystem::path& map)>;

    /// Starts with a new level, or an empty prefab.
    OpenLevel(Workbench& workbench, MapImporter importMap);

    const LevelOrigin& origin() const { return origin_; }
    /// Where to suggest putting the level or an export of it.
    std::filesystem::path homeFolder() const;

    /// Whether it is a new level or a sample that has never been edited.
    bool isUntouched() const;

    bool startNew();
    /// A Tiled or LDtk map is imported.
    bool open(const std::filesystem::path& file);
    /// As a level with no file yet, so that saving never overwrites the sample.
    bool openSample(const std::filesystem::path& file);
    /// Takes what an editor that did not close properly has left in the file `copy`, and removes that once it is safe.
    bool recover(RecoveredLevel recovered, const QString& copy);

    /// Compares with the disk first, and asks before it would replace someone else's change.
    bool save();
    bool saveAs();
    /// Replaces whatever is there, unless the level uses it.
    bool saveTo(const std::filesystem::path& file);
    /// Whether the level may be replaced or closed. It offers to save it first.
    bool mayLeave();
    /// Gives up unsaved work, and stops following the disk.
    void close();

    /// The editor itself has written the file, which may now have another path. The document already has what changed.
    void followOwnWrite(const std::filesystem::path& file, const std::string& before, const std::string& after);

signals:
    /// The name, the file or the document's folder is another.
    void originChanged();
    /// Around a reset of the document that is the same level read again.
    void reloading();
    void reloaded();

private:
    /// Empty if the user cancels.
    std::optional<PreparedLevel> prepare(Level level, const std::filesystem::path& folder, const QString& name);
    bool prepareAndBegin(Level level, const std::filesystem::path& folder, LevelOrigin origin);
    void begin(PreparedLevel level, const std::filesystem::path& folder, LevelOrigin origin);
    void setOrigin(LevelOrigin origin);
    void moveTo(const std::filesystem::path& file, const QString& digest);
    void watchFiles();
    bool attempt(const QString& failure, FunctionRef<bool()> step);
    bool attemptSave(const std::filesystem::path& file, FunctionRef<bool()> step);
    bool writeOwnFile();
    bool write(const std::filesystem::path& file);
    std::optional<StoredLevel> read(const std::filesystem::path& file);
    bool import(const std::filesystem::path& map);
    std::optional<DiskState<StoredLevel>> compareWithDisk();
    void followDisk();
    void takeDiskState(DiskState<StoredLevel> disk);
    /// Returns whether the tab is behind. The disk is then looked at again when it is shown.
    bool putsOff();
    void offerReload(StoredLevel stored);
    void warnOfLoss(const std::filesystem::path& file, const QString& fault);

    Workbench& workbench_;
    MapImporter importMap_;
    Document& document_;
    TabKind kind_;
    LevelOrigin origin_;
    Recovery recovery_;
    HeroFile heroFile_;
    DiskWatch watch_{this};
    bool busy_ = false;           // a step is waiting for a thread or for the user
    QString reportedFault_;       // why the level's file or the hero's cannot be read, once the user has been told
    bool unsavedByLoss_ = false;  // it counts as unsaved for that reason alone
    bool isPutOff_ = false;
    bool prefabsMovedOn_ = false;  // since `prepare` began
};

}  // namespace ledge
