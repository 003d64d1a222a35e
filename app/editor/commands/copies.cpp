#include "editor/commands/copies.h"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "editor/document/wires.h"
#include "level/level_file.h"
#include "level/links.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

// Under `editor` in the clipboard's level.
constexpr const char* folderKey = "copiedFrom";
constexpr const char* standInsKey = "standIns";  // objects that are there only so that links to them are valid

Object unlinked(Object object) {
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

std::map<std::string, CounterClock> clocksReadBy(const Objects& objects, const LevelSettings& settings) {
    std::map<std::string, CounterClock> clocks;
    for (const Object& object : objects)
        forEachCounterRead(object, [&](const std::string& name, Effect) {
            if (const auto clock = settings.clocks.find(name); clock != settings.clocks.end()) clocks.insert(*clock);
        });
    return clocks;
}

/// The counters that wire the originals to each other and to nothing else. Coins are always one kind.
std::vector<std::string> countersWithin(const Document& document, const Objects& originals) {
    CounterIndex copied;
    for (const Object& original : originals) copied.add(original);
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

/// So that a copied plate opens only the gate that was copied with it.
void giveOwnCounters(const Document& document, Objects& copies, const Objects& originals) {
    const std::vector<std::string> names = countersWithin(document, originals);
    std::set<std::string> given;
    for (std::size_t first = 0; first < copies.size(); first += originals.size()) {
        std::map<std::string, std::string> fresh;
        for (const std::string& name : names) given.insert(fresh[name] = document.freshCounterName(name, given));
        for (std::size_t i = 0; i < originals.size(); ++i) {
            const auto rename = [&](const std::string& name) {
                if (fresh.contains(name)) renameCounter(copies[first + i], name, fresh.at(name));
            };
            if (const std::string* raised = raisedCounterOf(originals[i])) rename(*raised);
            forEachCounterRead(originals[i], [&](const std::string& name, Effect) { rename(name); });
        }
    }
}

}  // namespace

Objects copiesOf(const Document& document, const Objects& originals, std::size_t sets) {
    std::unordered_map<std::string, std::size_t> places;
    for (const Object& original : originals) places.emplace(original.id, places.size());
    const auto find = [&](const std::string& id) {
        return places.contains(id) ? &originals[places.at(id)] : document.find(id);
    };

    Objects copies;
    for (std::size_t set = 0; set < sets; ++set) copies.insert(copies.end(), originals.begin(), originals.end());
    const Ids fresh = document.freshIds(idsOf(copies));
    for (std::size_t i = 0; i < copies.size(); ++i) {
        const std::size_t firstOfSet = i - i % originals.size();
        copies[i].id = fresh[i];
        rewriteLinks(copies[i], [&](std::string_view field, std::string& id) {
            const bool isThirdSide = field == "partner" && !places.contains(id);  // of a pulley
            if (const Object* target = find(id); !target || linkFault(field, *target) || isThirdSide)
                id.clear();
            else if (places.contains(id))
                id = fresh[firstOfSet + places.at(id)];
        });
        mendLinks(copies[i]);
    }
    giveOwnCounters(document, copies, originals);
    return copies;
}

Objects originalsOf(const Document& document, const Ids& ids) {
    return objectsOf(document, document.inDrawOrder(withAttached(document, ids)));
}

std::string clipboardText(const Document& document, const Ids& ids) {
    return clipboardTextOf(document, originalsOf(document, ids));
}

std::string clipboardTextOf(const Document& document, Objects objects) {
    const LevelSettings& settings = document.settings();
    Level level{{.bounds = settings.bounds, .spawn = settings.spawn, .version = settings.version}, std::move(objects)};
    level.settings.clocks = clocksReadBy(level.objects, settings);

    const Ids all = idsOf(level.objects);
    const std::unordered_set<std::string> copied(all.begin(), all.end());
    std::set<std::string> standIns;
    for (Object& object : level.objects) {
        // A copy lands somewhere else, where it should not ride on the old parent.
        if (!copied.contains(object.placement.parent)) object.placement.parent.clear();
        forEachLink(object, [&](std::string_view, const std::string& id) {
            if (!copied.contains(id)) standIns.insert(id);
        });
    }
    for (const std::string& id : standIns) level.objects.push_back(unlinked(*document.find(id)));

    level.settings.editor = {{folderKey, fromPath(document.folder()).toStdString()}};
    if (!standIns.empty()) level.settings.editor.push_back({standInsKey, Items(standIns.begin(), standIns.end())});
    return formatLevel(level);
}

Level clipboardLevel(const Document& document, std::string_view text) {
    Level level = parseLevel(text, "clipboard");
    const Value notes(level.settings.editor);
    if (const Value* folder = notes.find(folderKey); folder && folder->isText() && !folder->text().empty())
        rebasePaths(level, toPath(toQString(folder->text())), document.folder());
    if (const Value* standIns = notes.find(standInsKey); standIns && standIns->isList())
        removeStandIns(level.objects, *standIns);
    return level;
}

Edit editToPaste(const Document& document, std::string_view text) {
    const Level level = clipboardLevel(document, text);
    // A name that this level already uses keeps its meaning here.
    std::map<std::string, CounterClock> clocks = clocksReadBy(level.objects, level.settings);
    for (const sim::CounterInfo& counter : document.world().counters()) clocks.erase(counter.name);
    LevelSettings settings = document.settings();
    settings.clocks.merge(clocks);
    return {.text = QObject::tr("Paste"), .put = copiesOf(document, level.objects), .settings = std::move(settings)};
}

}  // namespace ledge
