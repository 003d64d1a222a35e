#include "editor/commands/copies.h"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "editor/canvas/membership.h"
#include "editor/commands/instance_copies.h"
#include "editor/document/wires.h"
#include "level/level_file.h"
#include "level/links.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

// Under `editor` in the clipboard's level.
constexpr const char* folderKey = "copiedFrom";
constexpr const char* standInsKey = "standIns";  // objects that are there only so that links to them are valid

Object standInFor(Object object) {
    object.memberOf.clear();
    rewriteLinks(object, [](std::string_view, std::string& id) { id.clear(); });
    mendLinks(object);
    return object;
}

void removeStandIns(Objects& objects, const Value& ids) {
    std::unordered_set<std::string> standIns;
    for (const Value& id : ids.items())
        if (id.isText()) standIns.insert(id.text());
    std::erase_if(objects, [&](const Object& object) { return standIns.contains(object.id); });
}

/// The counters that wire the originals to each other and to nothing else. Coins are always one kind, and a counter
/// that only members use is as their prefabs mean it.
std::vector<std::string> countersWithin(const Document& document, const Objects& originals) {
    CounterIndex copied;
    for (const Object& original : originals)
        if (!original.isMember()) copied.add(original);
    const Ids ids = idsOf(originals);
    const std::unordered_set<std::string> among(ids.begin(), ids.end());
    const auto areAmong = [&](const std::unordered_set<const Object*>& users) {
        return !users.empty() &&
               std::all_of(users.begin(), users.end(), [&](const Object* user) { return among.contains(user->id); });
    };
    std::vector<std::string> names;
    for (const auto& entry : copied.all()) {
        const CounterUsers& users = document.counters().usersOf(entry.first);
        if (entry.first != Pickup().counter && areAmong(users.sources) && areAmong(users.readers))
            names.push_back(entry.first);
    }
    return names;
}

/// Makes one set of copies after another. Members are copied like the rest, for `foldMembers` to compare.
class Copier {
public:
    Copier(const Document& document, const Objects& originals)
        : document_(document), originals_(withMembers(document, originals)) {
        for (const Object& original : originals_) places_.emplace(original.id, places_.size());
        counters_ = countersWithin(document, originals_);
        std::erase_if(counters_, [this](const std::string& name) { return instanceWith(name) != nullptr; });
    }

    /// `fresh` has an id for each original that is no member.
    void addSet(Objects& copies, Ids::const_iterator fresh) {
        ids_.clear();
        for (const Object& original : originals_)
            ids_.push_back(original.isMember() ? renamed(original.id, original.memberOf) : *fresh++);
        // So that a copied plate opens only the gate that was copied with it.
        for (const std::string& name : counters_)
            given_.insert(freshCounters_[name] = document_.freshCounterName(lastPartOf(name), given_));
        for (std::size_t i = 0; i < originals_.size(); ++i) copies.push_back(copyOf(i));
    }

private:
    Object copyOf(std::size_t place) const {
        Object copy = originals_[place];
        copy.id = ids_[place];
        if (copy.isMember()) copy.memberOf = ids_[places_.at(copy.memberOf)];
        rewriteLinks(copy, [this](std::string_view field, std::string& id) { id = linkInCopy(field, id); });
        mendLinks(copy);
        if (counters_.empty() && !hasInstances_) return copy;
        rewriteCounters(copy, [this](std::string& name) {
            if (const auto fresh = freshCounters_.find(name); fresh != freshCounters_.end())
                name = fresh->second;
            else if (const Object* instance = instanceWith(name))
                name = renamed(name, instance->id);
        });
        return copy;
    }

    /// Empty if the copy cannot have that link.
    std::string linkInCopy(std::string_view field, const std::string& id) const {
        if (const auto place = places_.find(id); place != places_.end())
            return linkFault(field, originals_[place->second]) ? std::string() : ids_[place->second];
        const Object* target = document_.find(id);
        return target && !linkFault(field, *target) && field != "partner" ? id : "";  // a pulley has no third side
    }

    /// The original instance whose own counter that is; null if there is none.
    const Object* instanceWith(const std::string& counter) const {
        const auto place = places_.find(counter.substr(0, counter.find("/.")));
        if (place == places_.end() || place->first == counter || !originals_[place->second].instance()) return nullptr;
        return &originals_[place->second];
    }

    /// A name that begins with the id of an original instance, as it is in the copy of that.
    std::string renamed(const std::string& name, const std::string& instance) const {
        return ids_[places_.at(instance)] + name.substr(instance.size());
    }

    const Document& document_;
    Objects originals_;
    bool hasInstances_ = std::ranges::any_of(originals_, isOwnInstance);
    std::unordered_map<std::string, std::size_t> places_;
    std::vector<std::string> counters_;
    std::set<std::string> given_;

    // Of the set in hand.
    Ids ids_;
    std::map<std::string, std::string> freshCounters_;
};

}  // namespace

std::map<std::string, CounterClock> clocksReadBy(const Objects& objects, const LevelSettings& settings) {
    std::map<std::string, CounterClock> clocks;
    for (const Object& object : objects)
        forEachCounterRead(object, [&](const std::string& name, Effect) {
            if (const auto clock = settings.clocks.find(name); clock != settings.clocks.end()) clocks.insert(*clock);
        });
    return clocks;
}

LevelSettings withClocks(const Document& document, std::map<std::string, CounterClock> clocks) {
    for (const sim::CounterInfo& counter : document.world().counters()) clocks.erase(counter.name);
    LevelSettings settings = document.settings();
    settings.clocks.merge(clocks);
    return settings;
}

Objects copiesOf(const Document& document, const Objects& originals, std::size_t sets) {
    Ids stems;
    for (std::size_t set = 0; set < sets; ++set)
        for (const Object& original : originals) stems.push_back(lastPartOf(original.id));
    const Ids fresh = document.freshIds(stems);
    Copier copier(document, originals);
    Objects copies;
    for (auto next = fresh.begin(); next != fresh.end(); next += std::ssize(originals)) copier.addSet(copies, next);
    return foldMembers(document, std::move(copies));
}

Objects originalsOf(const Document& document, const Ids& ids) {
    Objects originals = objectsOf(document, document.inDrawOrder(withAttached(document, ids)));
    for (Object& original : originals)
        if (original.isMember()) original = standingAlone(document, original);
    return originals;
}

std::string clipboardText(const Document& document, const Ids& ids) {
    return clipboardTextOf(document, originalsOf(document, ids));
}

std::string clipboardTextOf(const Document& document, Objects objects) {
    const LevelSettings& settings = document.settings();
    for (Object& object : objects) object.memberOf.clear();
    const Objects whole = withMembers(document, objects);
    Level level{{.bounds = settings.bounds, .spawn = settings.spawn, .version = settings.version}, std::move(objects)};
    level.settings.clocks = clocksReadBy(whole, settings);

    const Ids all = idsOf(whole);
    const std::unordered_set<std::string> copied(all.begin(), all.end());
    std::set<std::string> standIns;
    for (Object& object : level.objects) {
        rewriteLinks(object, [&](std::string_view field, std::string& id) {
            if (copied.contains(id)) return;
            // A copy lands somewhere else, where it should not ride on the old parent.
            if (field == "parent" || linkFault(field, id, document.find(id))) return id.clear();
            standIns.insert(id);
        });
        mendLinks(object);
    }
    for (const std::string& id : standIns) level.objects.push_back(standInFor(*document.find(id)));

    level.settings.editor = {{folderKey, fromPath(document.folder()).toStdString()}};
    if (!standIns.empty()) level.settings.editor.push_back({standInsKey, Items(standIns.begin(), standIns.end())});
    return formatLevel(level);
}

Level clipboardLevel(const Document& document, std::string_view text) {
    Level level = parseUnexpandedLevel(text, "clipboard");
    const Value notes(level.settings.editor);
    if (const Value* folder = notes.find(folderKey); folder && folder->isText() && !folder->text().empty())
        rebasePaths(level, toPath(toQString(folder->text())), document.folder());
    if (const Value* standIns = notes.find(standInsKey); standIns && standIns->isList())
        removeStandIns(level.objects, *standIns);
    return level;
}

Edit editToPaste(const Document& document, std::string_view text) {
    const Level level = clipboardLevel(document, text);
    return {.text = QObject::tr("Paste"),
            .put = copiesOf(document, level.objects),
            .settings = withClocks(document, clocksReadBy(withMembers(document, level.objects), level.settings))};
}

}  // namespace ledge
