#include "level/versions.h"

#include <algorithm>

#include "level/tables.h"

namespace ledge {
namespace {

using KeyVisitor = FunctionRef<void(const Key* known, const Input&)>;

/// Visits each member of a written value, and of the groups in it that its version knows.
void forEachKey(const Layouts& layouts, const Input& input, KeyVisitor visit) {
    const Layout& layout = *layouts[chooseLayout(layouts, input)];
    for (const Member& member : input.members()) {
        if (member.key == "$schema") continue;  // tells a text editor where the JSON Schema is
        const Input inner(member.value, input, member.key);
        const Key* key = layout.find(member.key);
        visit(key, inner);
        if (!key || key->layouts.empty() || key->info.since > input.version()) continue;
        if (key->info.type == FieldType::list)
            for (std::size_t i = 0; i < inner.items().size(); ++i) forEachKey(key->layouts, inner.item(i), visit);
        else if (key->info.type == FieldType::named)
            for (const Member& entry : inner.members())
                forEachKey(key->layouts, {entry.value, inner, entry.key}, visit);
        else
            forEachKey(key->layouts, inner, visit);
    }
}

template <typename T>
int newestKeyOf(const Table<T>& table, T described) {
    takeNewerKeys(described);
    Reading reading;
    int newest = 1;
    const Value written = table.write(described, Form::brief.withoutCells());
    forEachKey(table.layouts, {written, reading}, [&](const Key* key, const Input& input) {
        if (key) newest = std::max(newest, key->versionNeededFor(input.value()));
    });
    return newest;
}

template <typename T>
Members takeKnownKeys(const Table<T>& table, T& owner) {
    Members taken;
    const auto take = [&](const Layout& layout, Members& unknown) {
        const auto isKnown = [&](const Member& member) { return layout.find(member.key) != nullptr; };
        const std::string group = &unknown == &owner.unknown ? "" : std::string(layout.name) + ".";
        for (const Member& member : unknown)
            if (isKnown(member)) taken.push_back({group + member.key, member.value});
        std::erase_if(unknown, isKnown);
    };
    table.visit(owner, {.unknown = take});
    return taken;
}

template <typename T>
bool moveNewerKeysToProperties(T& owner) {
    Members moved = takeNewerKeys(owner);
    for (Member& member : moved) {
        const std::string wanted = member.key;
        for (int copy = 2; std::ranges::count(owner.properties, member.key, &Member::key) > 0; ++copy)
            member.key = wanted + "-" + std::to_string(copy);
        owner.properties.push_back(std::move(member));
    }
    if (!moved.empty()) sortKeys(owner.properties);
    return !moved.empty();
}

}  // namespace

std::vector<UnknownKey> unknownKeys(const Level& level) {
    std::vector<UnknownKey> found;
    Reading reading{.version = level.settings.version};
    const auto note = [&](const Key* key, const Input& input) {
        if (!key || key->info.since > reading.version) found.push_back({input.place(), key ? key->info.since : 0});
    };
    const Value top = settingsTable().write(withHeroInline(level.settings), Form::brief);
    forEachKey(settingsTable().layouts, {top, reading}, note);
    for (const Object& object : level.objects) {
        if (object.info().since > reading.version) continue;
        reading.object = object.id;
        forEachKey(objectTable().layouts, {objectTable().write(object, Form::brief), reading}, note);
    }
    return found;
}

int versionNeeded(const Object& object) { return newestKeyOf(objectTable(), object); }

int versionNeeded(const LevelSettings& settings) {
    LevelSettings light = withHeroInline(settings);
    Art pictures;  // without the tiles, which may be many, and are the same in every version
    for (const ArtLayer& layer : settings.art->layers)
        if (std::holds_alternative<Backdrop>(layer.content)) pictures.layers.push_back(layer);
    light.art = std::make_shared<const Art>(std::move(pictures));
    return newestKeyOf(settingsTable(), std::move(light));
}

Members takeNewerKeys(Object& object) { return takeKnownKeys(objectTable(), object); }
Members takeNewerKeys(LevelSettings& settings) { return takeKnownKeys(settingsTable(), settings); }

bool raiseVersion(Object& object) { return moveNewerKeysToProperties(object); }

bool raiseVersion(LevelSettings& settings) {
    const bool wasOld = std::exchange(settings.version, newestLevelVersion) < newestLevelVersion;
    return moveNewerKeysToProperties(settings) || wasOld;
}

}  // namespace ledge
