#include "editor/commands/copies.h"

#include <unordered_map>
#include <unordered_set>

#include "level/field_access.h"
#include "level/level_file.h"
#include "level/links.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

// Under `editor` in the clipboard's level.
constexpr const char* folderKey = "copiedFrom";
constexpr const char* objectsKey = "linkedOutside";  // as they were, those that link to objects not copied with them

/// Puts back the links that a valid level could not hold.
void restoreLinks(Objects& objects, const Value& linkedOutside) {
    for (Object& object : objects)
        if (const Value* whole = linkedOutside.find(object.id)) object = readObject(*whole, "clipboard");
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
            if (const Object* target = find(id); !target || linkFault(field, *target))
                id.clear();
            else if (places.contains(id))
                id = fresh[firstOfSet + places.at(id)];
        });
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
    Members linkedOutside;
    for (Object& object : level.objects) {
        // A copy lands somewhere else, where it should not ride on the old parent.
        if (!copied.contains(object.placement.parent)) object.placement.parent.clear();
        const Object whole = object;
        rewriteLinks(object, [&](std::string_view, std::string& id) {
            if (!copied.contains(id)) id.clear();
        });
        if (object != whole) linkedOutside.push_back({object.id, toValue(whole)});
    }
    level.settings.editor = {{folderKey, fromPath(document.folder()).toStdString()}};
    if (!linkedOutside.empty()) level.settings.editor.push_back({objectsKey, std::move(linkedOutside)});
    return formatLevel(level);
}

Objects objectsInClipboard(const Document& document, std::string_view text) {
    Level level = parseLevel(text, "clipboard");
    const Value notes(level.settings.editor);
    if (const Value* linkedOutside = notes.find(objectsKey)) restoreLinks(level.objects, *linkedOutside);
    if (const Value* folder = notes.find(folderKey); folder && folder->isText() && !folder->text().empty())
        rebasePaths(level, toPath(toQString(folder->text())), document.folder());
    return std::move(level.objects);
}

}  // namespace ledge
