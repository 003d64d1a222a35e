#include "editor/document/document.h"

#include <algorithm>
#include <deque>
#include <numeric>

#include "editor/document/edit_plan.h"
#include "editor/document/editor_data.h"
#include "editor/document/prepared_level.h"
#include "editor/document/renaming.h"
#include "level/level_file.h"
#include "motion/motion_edits.h"

namespace ledge {
namespace {

bool sameRecord(const Record* held, const std::optional<Record>& record) {
    return held && record ? *held == *record : !held && !record;
}

bool namesFiles(Object object) {
    bool namesAny = false;
    rewritePaths(object, [&](FileKind, std::string&) { namesAny = true; });
    return namesAny;
}

/// Each member's instance in its place, once.
Ids ownIds(const Ids& ids, const ObjectStore& store) {
    std::set<std::string> own;
    for (const std::string& id : ids)
        if (const Object* object = store.findObject(id)) own.insert(object->isMember() ? object->memberOf : id);
    return {own.begin(), own.end()};
}

}  // namespace

/// The one undo command that changes the level. It holds whichever side of the step the document does not.
class Document::Command final : public QUndoCommand {
public:
    Command(Document& document, const QString& text, Patch patch, Gesture gesture)
        : QUndoCommand(text), document_(document), other_(std::move(patch)), gesture_(gesture) {}

    /// The stack lends its commands only as constants, but cancelling and Save As must change them. Null for a
    /// step that changes another file, such as a material's.
    static Command* at(const QUndoStack& stack, int index) {
        return dynamic_cast<Command*>(const_cast<QUndoCommand*>(stack.command(index)));
    }

    /// Of every step, those within a macro too.
    static void forEachPatch(const QUndoStack& stack, FunctionRef<void(Patch&)> visit) {
        for (int index = 0; index < stack.count(); ++index) forEachPatchIn(stack.command(index), visit);
    }

    void redo() override { document_.exchange(other_); }
    void undo() override { redo(); }
    int id() const override { return gesture_ == Gesture::none ? -1 : static_cast<int>(gesture_); }

    bool mergeWith(const QUndoCommand* command) override {
        const Patch& later = static_cast<const Command*>(command)->other_;
        for (const auto& [id, record] : later.records) other_.records.try_emplace(id, record);
        if (!other_.settings) other_.settings = later.settings;
        setObsolete(document_.holds(other_));  // the gesture ended where it began
        return true;
    }

    Gesture gesture() const { return gesture_; }

private:
    static void forEachPatchIn(const QUndoCommand* step, FunctionRef<void(Patch&)> visit) {
        if (auto* command = dynamic_cast<Command*>(const_cast<QUndoCommand*>(step))) visit(command->other_);
        for (int child = 0; child < step->childCount(); ++child) forEachPatchIn(step->child(child), visit);
    }

    Document& document_;
    Patch other_;
    Gesture gesture_;
};

Document::Document(QObject* parent)
    : QObject(parent),
      store_(std::make_unique<ObjectStore>()),
      instances_(std::make_unique<Instances>(std::make_shared<PrefabLibrary>(), folder_)),
      looseLinks_(std::make_unique<LooseLinks>()),
      world_(Level{}) {}

// The stack clears itself as it dies, and must not tell that to views that are half gone.
Document::~Document() { undoStack_.disconnect(); }

void Document::reset(Level level, const std::filesystem::path& folder) {
    reset(PreparedLevel(std::move(level), folder, prefabs()), folder);
}

void Document::reset(PreparedLevel level, const std::filesystem::path& folder) {
    world_ = std::move(level.world);
    folder_ = folder;
    settings_ = std::move(level.settings);
    store_ = std::move(level.store);
    instances_ = std::move(level.instances);
    *looseLinks_ = std::move(level.looseLinks);
    if (instances_->folder() != folder) {
        const QSignalBlocker untilReset(this);
        reloadPrefabs();
    }
    undoStack_.clear();
    emit wasReset();
}

void Document::moveTo(const std::filesystem::path& folder) {
    if (folder == folder_) return;
    Patch present{.settings = settings_};
    store_->forEach([&](const Record& record) {
        if (!record.object.isMember() && namesFiles(record.object)) present.records[record.object.id] = record;
    });
    rebasePaths(present, folder_, folder);
    Command::forEachPatch(undoStack_, [&](Patch& patch) { rebasePaths(patch, folder_, folder); });
    folder_ = folder;
    instances_->startOver(folder);
    exchange(present);
}

void Document::reloadHero(const HeroSettings& hero) {
    Command::forEachPatch(undoStack_, [&](Patch& patch) {
        if (patch.settings && patch.settings->heroFile == settings_.heroFile) patch.settings->hero = hero;
    });
    Patch present{.settings = settings_};
    present.settings->hero = hero;
    exchange(present);
}

void Document::rewriteObjects(FunctionRef<void(Object&)> change) {
    Command::forEachPatch(undoStack_, [&](Patch& patch) {
        for (auto& [id, record] : patch.records)
            if (record) change(record->object);
    });
    Patch present;
    store_->forEach([&](const Record& held) {
        if (held.object.isMember()) return;
        Record record = held;
        change(record.object);
        if (record != held) present.records[held.object.id] = std::move(record);
    });
    if (!present.records.empty()) exchange(present);
}

const std::shared_ptr<PrefabLibrary>& Document::prefabs() const { return instances_->prefabs(); }
Ids Document::membersOf(const std::string& instance) const { return instances_->membersOf(instance); }
Ids Document::instances() const { return instances_->all(); }

void Document::reloadPrefabs() {
    instances_->startOver(folder_);
    Touched touched;
    instances_->expand(instances(), *store_, touched);
    if (!touched.empty()) settle({}, std::move(touched), false);
}

std::vector<InputError> Document::prefabFaults() const {
    std::vector<InputError> faults = instances_->faults();
    std::ranges::move(looseLinks_->faults(), std::back_inserter(faults));
    for (const auto& [name, clock] : settings_.clocks)
        for (const Object* writer : counters().usersOf(name).sources)
            faults.emplace_back(Place{.object = writer->id}, *counterWriteFault(settings_, name));
    return faults;
}

const std::filesystem::path& Document::folder() const { return folder_; }
const LevelSettings& Document::settings() const { return settings_; }
std::size_t Document::objectCount() const { return store_->size(); }
const sim::World& Document::world() const { return world_; }
QUndoStack& Document::undoStack() { return undoStack_; }

const Object* Document::find(std::string_view id) const { return store_->findObject(id); }

void Document::forEachObject(FunctionRef<void(const Object&)> visit) const {
    store_->forEach([&](const Record& record) { visit(record.object); });
}

Ids Document::inDrawOrder(const Ids& ids) const {
    std::map<std::int64_t, std::string> byOrder;
    for (const std::string& id : ids)
        if (const Record* record = store_->find(id)) byOrder[record->order] = id;
    Ids ordered;
    for (auto& [order, id] : byOrder) ordered.push_back(std::move(id));
    return ordered;
}

Ids Document::referrersOf(const std::string& id) const { return store_->referrersOf(id); }

Ids Document::childrenOf(const std::string& id) const {
    Ids children = referrersOf(id);
    std::erase_if(children, [&](const std::string& child) { return find(child)->placement.parent != id; });
    return children;
}

const CounterIndex& Document::counters() const { return store_->counters(); }

const Object* Document::firstTerrain() const {
    const auto& terrains = store_->terrains();
    for (const auto& [order, record] : terrains)
        if (std::get<Terrain>(record->object.role).layer == TerrainLayer::ground) return &record->object;
    return terrains.empty() ? nullptr : &terrains.begin()->second->object;
}

bool Document::mayHaveWires() const { return store_->hasLinks() || counters().hasReaders(); }

Level Document::level() const {
    Level level{settings_};
    writeFlags(*store_, level.settings.editor);
    level.objects.reserve(objectCount());
    forEachObject([&](const Object& object) { level.objects.push_back(object); });
    return level;
}

std::optional<QString> Document::apply(Edit edit, Gesture gesture) {
    const QString text = edit.text;
    EditPlan plan(*store_, *instances_, settings_, std::move(edit));
    if (plan.refusal()) return plan.refusal();
    const int version = settings_.version;
    push(text, plan.takePatch(), gesture);
    if (settings_.version > version) emit versionRaised(settings_.version);
    return std::nullopt;
}

std::optional<QString> Document::rename(const std::string& id, const std::string& to) {
    if (!find(id)) return tr("There is no object \"%1\".").arg(QString::fromStdString(id));
    if (to == id) return std::nullopt;
    if (to.empty()) return tr("An id cannot be empty.");
    if (find(to)) return tr("Another object is called \"%1\". Choose another id.").arg(QString::fromStdString(to));
    if (find(id)->isMember()) return tr("This id comes from a prefab. Edit the prefab, or unpack it, to change that.");
    if (find(id)->instance() && store_->hasOwnWithin(to))
        return tr("Other ids begin with \"%1/\". Choose another id.").arg(QString::fromStdString(to));

    try {
        Patch patch = patchToRename(*store_, {id, to});
        instances_->turnIntoOverrides(patch, *store_);
        push(tr("Rename"), std::move(patch));
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
    return std::nullopt;
}

void Document::bringToFront(const Ids& ids) {
    std::int64_t order = store_->front();
    amend(tr("Bring to Front"), ids, [&](Record& record) { record.order = order += orderStep; });
}

void Document::sendToBack(const Ids& ids) {
    std::int64_t order = store_->back() - (std::ssize(ids) + 1) * orderStep;
    amend(tr("Send to Back"), ids, [&](Record& record) { record.order = order += orderStep; });
}

Gesture Document::beginGesture() { return static_cast<Gesture>(++gestures_); }

void Document::cancel(Gesture gesture) {
    while (gesture != Gesture::none && undoStack_.index() > 0) {
        Command* last = Command::at(undoStack_, undoStack_.index() - 1);
        if (!last || last->gesture() != gesture) break;
        last->undo();
        last->setObsolete(true);  // the stack now drops it, and does not undo it again
        undoStack_.undo();
    }
}

std::string Document::freshId(std::string_view stem) const { return freshIds({std::string(stem)}).front(); }
Ids Document::freshIds(const Ids& stems) const { return store_->freshIds(stems); }

std::string Document::freshCounterName(const std::string& stem, const std::set<std::string>& taken) const {
    const auto isTaken = [&](const std::string& name) {
        return counters().all().contains(name) || settings_.clocks.contains(name) || taken.contains(name);
    };
    if (!isTaken(stem)) return stem;
    const auto numbered = [start = withoutNumber(stem) + '-'](int number) { return start + std::to_string(number); };
    // Doubling and then bisecting finds a free number after a taken one, without trying each of thousands.
    int used = 1;
    int free = 2;
    while (isTaken(numbered(free))) used = std::exchange(free, 2 * free);
    while (free - used > 1) {
        const int middle = std::midpoint(used, free);
        (isTaken(numbered(middle)) ? used : free) = middle;
    }
    return numbered(free);
}

bool Document::hidesAny() const { return store_->hiddenCount() > 0; }

bool Document::isHidden(std::string_view id) const {
    const Record* record = store_->find(id);
    return record && record->hidden;
}

bool Document::isLocked(std::string_view id) const {
    const Record* record = store_->find(id);
    return record && record->locked;
}

void Document::setHidden(const Ids& ids, bool hidden) {
    amend(hidden ? tr("Hide") : tr("Show"), ids, [hidden](Record& record) { record.hidden = hidden; });
}

void Document::setLocked(const Ids& ids, bool locked) {
    amend(locked ? tr("Lock") : tr("Unlock"), ids, [locked](Record& record) { record.locked = locked; });
}

void Document::push(const QString& text, Patch patch, Gesture gesture) {
    std::erase_if(patch.records,
                  [&](const auto& entry) { return sameRecord(store_->find(entry.first), entry.second); });
    if (patch.settings == settings_) patch.settings.reset();
    if (patch.settings || !patch.records.empty()) undoStack_.push(new Command(*this, text, std::move(patch), gesture));
}

void Document::amend(const QString& text, const Ids& ids, FunctionRef<void(Record&)> change) {
    Patch patch;
    for (const std::string& id : inDrawOrder(ownIds(ids, *store_)))
        change(patch.records[id].emplace(*store_->find(id)));
    push(text, std::move(patch));
}

void Document::exchange(Patch& patch) {
    Change change{.settings = patch.settings.has_value(), .renamed = patch.renaming};
    Touched touched;
    Ids toExpand;
    bool freesId = false;
    for (auto& [id, record] : patch.records) {
        if (record && record->object.instance()) toExpand.push_back(id);
        freesId = freesId || !record;
        store_->exchange(id, record);
        touched.emplace_hint(touched.end(), id, record.has_value());
        if (record && record->object.instance()) toExpand.push_back(id);
        if (!record || !record->object.isMember()) continue;
        toExpand.push_back(record->object.memberOf);
        record.reset();
    }
    if (freesId) std::ranges::move(instances_->broken(), std::back_inserter(toExpand));
    instances_->expand(toExpand, *store_, touched);
    if (patch.settings) std::swap(settings_, *patch.settings);
    if (patch.renaming) std::swap(patch.renaming->from, patch.renaming->to);
    settle(std::move(change), std::move(touched), patch.settings && patch.settings->bounds != settings_.bounds);
}

bool Document::holds(const Patch& patch) const {
    const auto isHeld = [&](const auto& entry) { return sameRecord(store_->find(entry.first), entry.second); };
    return std::all_of(patch.records.begin(), patch.records.end(), isHeld) &&
           (!patch.settings || *patch.settings == settings_);
}

void Document::settle(Change change, Touched touched, bool boundsChanged) {
    checkLinks(touched);
    std::vector<sim::ObjectChange> changes;
    std::deque<Object> mended;
    const auto compile = [&](const Record& record) {
        std::optional<Object> playable = looseLinks_->withoutThem(record.object, *store_);
        changes.push_back(
            {record.object.id, playable ? &mended.emplace_back(std::move(*playable)) : &record.object, record.order});
    };
    for (const auto& [id, existed] : touched) {
        if (const Record* record = store_->find(id)) {
            compile(*record);
            (existed ? change.modified : change.added).push_back(id);
        } else if (existed) {
            changes.push_back({id});
            change.removed.push_back(id);
        }
    }
    if (boundsChanged) {
        store_->forEach([&](const Record& record) {
            if (dependsOnBounds(record.object.placement.motion) && !touched.contains(record.object.id)) compile(record);
        });
    }
    world_ = world_.edited(settings_, changes);
    change.added = inDrawOrder(change.added);
    emit changed(change);
}

void Document::checkLinks(Touched& touched) {
    Ids others = looseLinks_->holders();
    for (const auto& [id, existed] : touched) {
        looseLinks_->check(id, *store_);
        if (store_->hasLinks()) std::ranges::move(store_->referrersOf(id), std::back_inserter(others));
    }
    for (const std::string& id : others)
        if (!touched.contains(id) && looseLinks_->check(id, *store_)) touched.emplace(id, true);
}

}  // namespace ledge
