#include "formats/reimport.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "fields/files.h"
#include "fields/json.h"
#include "formats/map/map_node.h"
#include "level/field_access.h"
#include "level/named_files.h"
#include "level/versions.h"

namespace ledge {
namespace {

constexpr auto importKey = "import";

using Fingerprints = std::unordered_map<std::string_view, std::string_view>;

/// FNV-1a, in eight hexadecimal digits.
std::string fingerprintOf(const Value& value) {
    std::uint32_t hash = 0x811c'9dc5;
    for (const char byte : toJson(value)) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x0100'0193;
    std::string digits;
    for (int shift = 28; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 0xf];
    return digits;
}

/// A path changes when the level moves to another folder, and the name of its file does not.
std::string nameOfFile(const std::string& path) { return path.substr(path.rfind('/') + 1); }

std::string fingerprintOf(const Object& object) {
    Value value = toValue(object);
    if (!object.look.image.empty()) value.set("image", nameOfFile(object.look.image));
    sortKeys(value.members());
    return fingerprintOf(value);
}

std::string fingerprintOf(const FieldState& field) {
    return fingerprintOf(field.info->type == FieldType::file ? Value(nameOfFile(textIn(field.value))) : field.value);
}

/// The settings that a map decides. A layer's go by its name, as layers can change places.
std::map<std::string, FieldState> mapFieldsOf(const LevelSettings& settings) {
    constexpr std::string_view layers = "art.layers.";
    std::map<std::string, FieldState> fields;
    for (const FieldState& field : fieldsOf(settings)) {
        std::string key = field.path;
        if (key.starts_with(layers)) {
            const std::size_t end = key.find('.', layers.size());
            key = "layer " + settings.art->layers[std::stoul(key.substr(layers.size()))].name + key.substr(end);
            while (fields.contains(key)) key += '+';
        } else if (key != "bounds" && key != "spawn" && !key.starts_with("art.")) {
            continue;
        }
        fields.emplace(key, field);
    }
    return fields;
}

const Value& importNoteOf(const LevelSettings& settings) {
    static const Value none;
    const Value* note = findMember(settings.editor, importKey);
    return note ? *note : none;
}

Fingerprints fingerprintsIn(const LevelSettings& settings, std::string_view list) {
    Fingerprints found;
    const Value* members = importNoteOf(settings).find(list);
    if (members && members->isObject())
        for (const Member& member : members->members())
            if (member.value.isText()) found.emplace(member.key, member.value.text());
    return found;
}

std::string_view lookUp(const Fingerprints& fingerprints, std::string_view key) {
    const auto found = fingerprints.find(key);
    return found == fingerprints.end() ? std::string_view() : found->second;
}

/// The map's art, with the picture layers that were added in Ledge and without those that were removed there.
Art withOwnBackdrops(Art art, const Art& mine, const Fingerprints& imported) {
    const auto isBackdrop = [](const ArtLayer& layer) { return std::holds_alternative<Backdrop>(layer.content); };
    const auto wasImported = [&](const ArtLayer& layer) { return imported.contains("layer " + layer.name + ".image"); };
    std::erase_if(art.layers, [&](const ArtLayer& layer) {
        return isBackdrop(layer) && wasImported(layer) &&
               std::ranges::count(mine.layers, layer.name, &ArtLayer::name) == 0;
    });
    for (std::ptrdiff_t place = 0; place < std::ssize(mine.layers); ++place)
        if (const ArtLayer& layer = mine.layers[place]; isBackdrop(layer) && !wasImported(layer))
            art.layers.insert(art.layers.begin() + std::min(place, std::ssize(art.layers)), layer);
    return art;
}

LevelSettings updatedSettings(const LevelSettings& settings, const LevelSettings& fresh) {
    const Fingerprints imported = fingerprintsIn(settings, "settings");
    LevelSettings updated = settings;
    updated.bounds = fresh.bounds;
    updated.spawn = fresh.spawn;
    updated.art = std::make_shared<const Art>(withOwnBackdrops(*fresh.art, *settings.art, imported));
    setMember(updated.editor, importKey, importNoteOf(fresh));

    const auto freshFields = mapFieldsOf(updated);
    for (const auto& [key, field] : mapFieldsOf(settings)) {
        const auto same = freshFields.find(key);
        const bool wasEdited = imported.contains(key) && imported.at(key) != fingerprintOf(field);
        if (wasEdited && same != freshFields.end()) updated = withField(updated, same->second.path, field.value);
    }
    return updated;
}

void updateObjects(MapUpdate& update, const Level& level, const Level& fresh) {
    const Fingerprints before = fingerprintsIn(level.settings, "objects");
    const Fingerprints now = fingerprintsIn(fresh.settings, "objects");
    std::unordered_map<std::string_view, const Object*> present;
    for (const Object& object : level.objects) present.emplace(object.id, &object);
    const auto isUntouched = [&](const Object& object) { return lookUp(before, object.id) == fingerprintOf(object); };

    for (const Object& object : level.objects) {
        if (!before.contains(object.id) || now.contains(object.id)) continue;
        if (isUntouched(object)) {
            update.remove.push_back(object.id);
        } else {
            ++update.kept;
        }
    }
    for (const Object& object : fresh.objects) {
        if (lookUp(before, object.id) == lookUp(now, object.id)) continue;
        const auto mine = present.find(object.id);
        if (mine == present.end() ? !before.contains(object.id) : isUntouched(*mine->second)) {
            Object& put = update.put.emplace_back(object);
            if (fresh.settings.version < level.settings.version) raiseVersion(put);
        } else {
            ++update.kept;
        }
    }
}

}  // namespace

std::optional<MapOrigin> mapOriginOf(const LevelSettings& settings) {
    const std::string noFile;
    const MapNode note(importNoteOf(settings), noFile);
    if (note.text("map").empty()) return std::nullopt;
    return MapOrigin{note.text("map"), note.text("level"), note["rules"].value()};
}

std::vector<std::filesystem::path> filesUsedBy(const Level& level, const std::filesystem::path& folder, const Io& io) {
    std::vector<std::filesystem::path> files = filesNamedBy(level, folder);
    if (const std::optional<MapOrigin> origin = mapOriginOf(level.settings))
        std::ranges::move(sourcesOfMap(resolvePath(folder, origin->map), origin->level, io), std::back_inserter(files));
    return files;
}

void noteMapOrigin(Level& level, const MapOrigin& origin) {
    Members objects;
    objects.reserve(level.objects.size());
    for (const Object& object : level.objects) objects.push_back({object.id, fingerprintOf(object)});
    Members settings;
    for (const auto& [key, field] : mapFieldsOf(level.settings)) settings.push_back({key, fingerprintOf(field)});

    Members note{{"map", origin.map}, {"settings", std::move(settings)}};
    note.push_back({"objects", std::move(objects)});
    if (!origin.level.empty()) note.push_back({"level", origin.level});
    if (!origin.rules.isNull()) note.push_back({"rules", origin.rules});
    sortKeys(note);  // as a saved level has them
    setMember(level.settings.editor, importKey, std::move(note));
}

void forgetMapOrigin(LevelSettings& settings) {
    std::erase_if(settings.editor, [](const Member& member) { return member.key == importKey; });
}

std::optional<MapUpdate> updateFromMap(const Level& level, const Level& fresh) {
    MapUpdate update{.settings = updatedSettings(level.settings, fresh.settings)};
    updateObjects(update, level, fresh);
    if (update.put.empty() && update.remove.empty() && update.settings == level.settings) return std::nullopt;
    return update;
}

}  // namespace ledge
