#include "formats/reimport.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

#include "fields/files.h"
#include "fields/json.h"
#include "formats/cell_merge.h"
#include "formats/fingerprint.h"
#include "formats/map/map_node.h"
#include "level/field_access.h"
#include "level/named_files.h"
#include "level/versions.h"

namespace ledge {
namespace {

constexpr auto importKey = "import";
constexpr auto cellsKey = "cells";

using Fingerprints = std::unordered_map<std::string_view, std::string_view>;

/// Where its cells lie, and not what they hold or how far they reach.
Tilemap gridOf(const Tilemap& tilemap) {
    const auto rounded = [](double px) { return std::round(px * 1e6) / 1e6 + 0.0; };  // adding 0 turns -0 into 0
    const Vec2 origin = tilemap.cornerOf({});
    return {.position = {rounded(origin.x), rounded(origin.y)}, .cell = tilemap.cell};
}

std::string fingerprintOf(const Object& object) {
    Value value;
    if (const Tilemap* tilemap = object.tilemap()) {
        Object bare = object;
        bare.shape = gridOf(*tilemap);
        value = toValue(bare);
    } else {
        value = toValue(object);
    }
    if (!object.look.image.empty()) value.set("image", nameOfFile(object.look.image));
    sortKeys(value.members());
    return fingerprintOfValue(value);
}

std::string fingerprintOf(const FieldState& field) {
    return fingerprintOfValue(field.info->type == FieldType::file ? Value(nameOfFile(textIn(field.value)))
                                                                  : field.value);
}

/// A field that came after version 1 is noted only if it is set, so that the note of a version 1 level lacks it.
bool isNewerDefault(const FieldState& field) {
    return field.info->since > 1 && (field.value.isNull() || field.value == field.defaultValue);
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
        const bool wasEdited = imported.contains(key) ? imported.at(key) != fingerprintOf(field)
                                                      : field.info->since > 1 && !isNewerDefault(field);
        if (wasEdited && same != freshFields.end()) updated = withField(updated, same->second.path, field.value);
    }
    return updated;
}

class ObjectUpdater {
public:
    ObjectUpdater(MapUpdate& update, const Level& level, const Level& fresh, const Io& io)
        : update_(update),
          level_(level),
          fresh_(fresh),
          io_(io),
          before_(fingerprintsIn(level.settings, "objects")),
          now_(fingerprintsIn(fresh.settings, "objects")) {}

    void run() {
        std::unordered_map<std::string_view, const Object*> present;
        for (const Object& object : level_.objects) {
            present.emplace(object.id, &object);
            if (before_.contains(object.id) && !now_.contains(object.id)) remove(object);
        }
        for (const Object& object : fresh_.objects) {
            const auto mine = present.find(object.id);
            follow(mine == present.end() ? nullptr : mine->second, object);
        }
    }

private:
    bool isUntouched(const Object& object) const { return lookUp(before_, object.id) == fingerprintOf(object); }

    /// Null unless it is a terrain that came from the map.
    const Value* cellNoteOf(const Object& object) const {
        const Value* notes = importNoteOf(level_.settings).find(cellsKey);
        return notes && object.tilemap() ? notes->find(object.id) : nullptr;
    }

    void remove(const Object& mine) {
        if (const Value* note = cellNoteOf(mine)) {
            Object rest = mine;
            auto& tilemap = std::get<Tilemap>(rest.shape);
            update_.keptCells += mergeCells(tilemap, *note, {}, io_);
            if (!tilemap.cells.usedArea().isEmpty()) return update_.put.push_back(std::move(rest));
        }
        if (isUntouched(mine)) {
            update_.remove.push_back(mine.id);
        } else {
            ++update_.kept;
        }
    }

    void follow(const Object* mine, const Object& fresh) {
        const bool hasChanged = lookUp(before_, fresh.id) != lookUp(now_, fresh.id);
        const bool isTaken = hasChanged && (mine ? isUntouched(*mine) : !before_.contains(fresh.id));
        if (mine && mine->tilemap() && fresh.tilemap()) {
            // Only its repainted cells are left of a layer that was away from the map for a while.
            if (!before_.contains(fresh.id) && fingerprintOf(*mine) == lookUp(now_, fresh.id))
                return followTerrain(*mine, noteOfCells({}, io_), fresh, false);
            if (const Value* note = cellNoteOf(*mine)) followTerrain(*mine, *note, fresh, isTaken);
        }
        if (hasChanged && !isTaken) ++update_.kept;
        if (!isTaken || (mine && cellNoteOf(*mine) && fresh.tilemap())) return;
        Object& put = update_.put.emplace_back(fresh);
        if (fresh_.settings.version < level_.settings.version) raiseVersion(put);
    }

    /// `isTaken` says whether all but its cells follow the map.
    void followTerrain(const Object& mine, const Value& note, const Object& fresh, bool isTaken) {
        const auto& painted = std::get<Tilemap>(fresh.shape);
        Tilemap tilemap = std::get<Tilemap>(mine.shape);
        const Value* freshNote = importNoteOf(fresh_.settings).find(cellsKey)->find(fresh.id);
        if (note != *freshNote) update_.keptCells += mergeCells(tilemap, note, painted, io_);
        if (isTaken) {
            tilemap.position = painted.cornerOf(tilemap.cells.extent().first());
            tilemap.cell = painted.cell;
        }
        Object merged = isTaken ? fresh : mine;
        merged.shape = std::move(tilemap);
        if (merged != mine) update_.put.push_back(std::move(merged));
    }

    MapUpdate& update_;
    const Level& level_;
    const Level& fresh_;
    const Io& io_;
    Fingerprints before_;
    Fingerprints now_;
};

}  // namespace

std::optional<MapOrigin> mapOriginOf(const LevelSettings& settings) {
    const std::string noFile;
    const MapNode note(importNoteOf(settings), noFile);
    if (note.text("map").empty()) return std::nullopt;
    return MapOrigin{note.text("map"), note.text("level"), note["rules"].value(),
                     note["levelVersion"].value() == Value(2) ? 2 : 1};
}

std::vector<std::filesystem::path> filesUsedBy(const Level& level, const std::filesystem::path& folder, const Io& io) {
    std::vector<std::filesystem::path> files = filesNamedBy(level, folder);
    if (const std::optional<MapOrigin> origin = mapOriginOf(level.settings))
        std::ranges::move(sourcesOfMap(resolvePath(folder, origin->map), origin->level, io), std::back_inserter(files));
    return files;
}

void noteMapOrigin(Level& level, const MapOrigin& origin, const Io& io) {
    Members objects;
    objects.reserve(level.objects.size());
    for (const Object& object : level.objects) objects.push_back({object.id, fingerprintOf(object)});
    Members settings;
    for (const auto& [key, field] : mapFieldsOf(level.settings))
        if (!isNewerDefault(field)) settings.push_back({key, fingerprintOf(field)});

    Members note{{"map", origin.map}, {"settings", std::move(settings)}};
    note.push_back({"objects", std::move(objects)});
    if (!origin.level.empty()) note.push_back({"level", origin.level});
    if (!origin.rules.isNull()) note.push_back({"rules", origin.rules});
    if (origin.levelVersion != 1) note.push_back({"levelVersion", origin.levelVersion});
    Members cells;
    for (const Object& object : level.objects)
        if (const Tilemap* tilemap = object.tilemap()) cells.push_back({object.id, noteOfCells(*tilemap, io)});
    if (!cells.empty()) note.push_back({cellsKey, std::move(cells)});
    sortKeys(note);  // as a saved level has them
    setMember(level.settings.editor, importKey, std::move(note));
}

void forgetMapOrigin(LevelSettings& settings) {
    std::erase_if(settings.editor, [](const Member& member) { return member.key == importKey; });
}

std::optional<MapUpdate> updateFromMap(const Level& level, const Level& fresh, const Io& io) {
    MapUpdate update{.settings = updatedSettings(level.settings, fresh.settings)};
    ObjectUpdater(update, level, fresh, io).run();
    if (update.put.empty() && update.remove.empty() && update.settings == level.settings) return std::nullopt;
    return update;
}

}  // namespace ledge
