#pragma once

#include <QObject>
#include <QString>
#include <QUndoStack>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editor/document/counter_uses.h"
#include "editor/document/patch.h"
#include "level/level.h"
#include "sim/world.h"

namespace ledge {

class Instances;
class LooseLinks;
class ObjectStore;
class PrefabLibrary;
struct PreparedLevel;

/// One undo step. What is attached to an object that it moves comes along, unless the edit puts that too. To put or
/// remove a member of an instance is to change that instance's `set`; if the edit removes the instance, a member that
/// it puts becomes the level's own.
struct Edit {
    QString text;                  // "Move", as in "Undo Move"
    std::vector<Object> put = {};  // replaces the object of that id, or is added in front
    Ids remove = {};               // links to these are cleared too: see `mendLinks`
    std::optional<LevelSettings> settings = {};
};

/// Edits made with the same gesture, such as one drag or one pull of a slider, merge into one undo step.
enum class Gesture : int { none = 0 };

/// What an edit, an undo or a redo did.
struct Change {
    Ids added = {};
    Ids modified = {};
    Ids removed = {};
    bool settings = false;
    std::optional<Renaming> renamed = {};  // also listed as removed and added
};

/// The open level. It changes only through its undo stack, apart from the members of its instances, which follow their
/// prefabs. It is always valid, apart from `prefabFaults`.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// Starts over with another level and no history. Its paths are relative to `folder`.
    void reset(Level level, const std::filesystem::path& folder);
    void reset(PreparedLevel level, const std::filesystem::path& folder);
    /// Rewrites the paths in the level and in its history, for Save As.
    void moveTo(const std::filesystem::path& folder);
    const std::filesystem::path& folder() const;
    /// Takes what the hero's file now holds, in the level and in its history. This is no undo step, or undoing one's
    /// own edits and saving would put the old hero back in a file that others share.
    void reloadHero(const HeroSettings& hero);

    /// Changes the level's own objects, in the level and in its history, as when a file that they name has moved. This
    /// is no undo step.
    void rewriteObjects(FunctionRef<void(Object&)> change);

    /// Several documents may share a library. A `PreparedLevel` brings its own.
    const std::shared_ptr<PrefabLibrary>& prefabs() const;
    /// Expands the instances again, once the library has changed. This is no undo step.
    void reloadPrefabs();
    /// The instances that cannot be expanded, and the links that do not hold. They are saved as they are, but do not
    /// play.
    std::vector<InputError> prefabFaults() const;
    /// Back to front; none unless it is one of the level's own instances.
    Ids membersOf(const std::string& instance) const;
    /// The level's own instances, in no order.
    Ids instances() const;

    const LevelSettings& settings() const;
    /// Null if there is none. Valid until the next change.
    const Object* find(std::string_view id) const;
    std::size_t objectCount() const;
    /// The hindmost terrain on the ground layer, or else any; null if there is none. Valid until the next change.
    const Object* firstTerrain() const;
    /// Back to front.
    void forEachObject(FunctionRef<void(const Object&)> visit) const;
    /// Those of the ids that exist, back to front.
    Ids inDrawOrder(const Ids& ids) const;
    /// The objects that link to it.
    Ids referrersOf(const std::string& id) const;
    /// The objects whose parent it is.
    Ids childrenOf(const std::string& id) const;
    /// Who uses each counter. Its objects are valid until the next change.
    const CounterIndex& counters() const;
    /// False if no object has a link or reads a counter.
    bool mayHaveWires() const;
    /// A copy of it all, for saving and exporting.
    Level level() const;
    /// The level compiled, always up to date.
    const sim::World& world() const;

    /// Returns why not, and changes nothing, if the level would not be valid. An edit that needs a newer version of the
    /// format raises the level's in the same step.
    std::optional<QString> apply(Edit edit, Gesture gesture = Gesture::none);
    /// Links follow. Returns why not if the id is empty or taken, or the object is a member.
    std::optional<QString> rename(const std::string& id, const std::string& to);
    // To reorder, hide or lock a member is to do that to its instance.
    void bringToFront(const Ids& ids);
    void sendToBack(const Ids& ids);
    Gesture beginGesture();
    /// Takes back what the gesture did, and leaves nothing to redo.
    void cancel(Gesture gesture);
    /// An id that no object has, such as "ferry-2" for "ferry".
    std::string freshId(std::string_view stem) const;
    /// The same for several new objects; no two are alike.
    Ids freshIds(const Ids& stems) const;
    /// A name that no counter or clock has and that is not among `taken`, such as "key-2" for "key".
    std::string freshCounterName(const std::string& stem, const std::set<std::string>& taken = {}) const;
    QUndoStack& undoStack();

    // Hidden and locked objects are saved under `editor`, and cannot be picked on the canvas.
    bool hidesAny() const;
    bool isHidden(std::string_view id) const;
    bool isLocked(std::string_view id) const;
    void setHidden(const Ids& ids, bool hidden);
    void setLocked(const Ids& ids, bool locked);

signals:
    void changed(const ledge::Change& change);
    void wasReset();
    /// After the edit that did it, but not after a redo.
    void versionRaised(int version);

private:
    class Command;

    void push(const QString& text, Patch patch, Gesture gesture = Gesture::none);
    /// Pushes a step that changes the place or the flags of objects, but not the objects.
    void amend(const QString& text, const Ids& ids, FunctionRef<void(Record&)> change);
    /// Swaps the patch with what the document holds, which both does and undoes it.
    void exchange(Patch& patch);
    bool holds(const Patch& patch) const;
    /// Compiles what has changed, and tells the views. Each id comes with whether it existed before.
    void settle(Change change, std::map<std::string, bool> touched, bool boundsChanged);
    /// Adds the objects whose links have begun or ceased to hold.
    void checkLinks(std::map<std::string, bool>& touched);

    std::filesystem::path folder_;
    LevelSettings settings_;
    std::unique_ptr<ObjectStore> store_;
    std::unique_ptr<Instances> instances_;
    std::unique_ptr<LooseLinks> looseLinks_;
    sim::World world_;
    QUndoStack undoStack_;
    int gestures_ = 0;
};

}  // namespace ledge
