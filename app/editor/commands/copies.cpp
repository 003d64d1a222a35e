#include "editor/commands/copies.h"

#include <unordered_map>
#include <unordered_set>

#include "editor/document/links.h"
#include "level/level_file.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

// Under `editor` in the clipboard's level.
constexpr const char* folderKey = "copiedFrom";
constexpr const char* targetsKey = "otherTargets";  // for each switch, those that were not copied with it

void restoreTargets(Objects& objects, const Value& targets) {
    for (Object& object : objects) {
        auto* trigger = std::get_if<Switch>(&object.data);
        const Value* list = trigger ? targets.find(object.id) : nullptr;
        if (!list || !list->isList()) continue;
        for (const Value& target : list->items())
            if (target.isText()) trigger->targets.push_back(target.text());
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
        dropBrokenLinks(copies[i], find);
        relink(copies[i],
               [&](const std::string& id) { return places.contains(id) ? fresh[firstOfSet + places.at(id)] : id; });
    }
    return copies;
}

Objects originalsOf(const Document& document, const Ids& ids) {
    return objectsOf(document, document.inDrawOrder(withAttached(document, ids)));
}

std::string clipboardText(const Document& document, const Ids& ids) {
    Level level{{.bounds = document.settings().bounds, .spawn = document.settings().spawn}, originalsOf(document, ids)};
    const Ids all = idsOf(level.objects);
    const std::unordered_set<std::string> copied(all.begin(), all.end());
    Members otherTargets;
    for (Object& object : level.objects) {
        if (const auto* trigger = std::get_if<Switch>(&object.data)) {
            Items others;
            for (const std::string& target : trigger->targets)
                if (!copied.contains(target)) others.emplace_back(target);
            if (!others.empty()) otherTargets.push_back({object.id, std::move(others)});
        }
        relink(object, [&](const std::string& id) { return copied.contains(id) ? id : std::string(); });
    }
    level.settings.editor = {{folderKey, fromPath(document.folder()).toStdString()}};
    if (!otherTargets.empty()) level.settings.editor.push_back({targetsKey, std::move(otherTargets)});
    return formatLevel(level);
}

Objects objectsInClipboard(const Document& document, std::string_view text) {
    Level level = parseLevel(text, "clipboard");
    const Value notes(level.settings.editor);
    if (const Value* folder = notes.find(folderKey); folder && folder->isText() && !folder->text().empty())
        rebasePaths(level, toPath(toQString(folder->text())), document.folder());
    if (const Value* targets = notes.find(targetsKey)) restoreTargets(level.objects, *targets);
    return std::move(level.objects);
}

}  // namespace ledge
