#include "level/field_access.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "level/level_file.h"
#include "level/tables.h"
#include "level/versions.h"
#include "motion/motion_table.h"

namespace ledge {
namespace {

const Layout& layoutOf(const Layouts& layouts, const Value& value) {
    Reading reading;
    return *layouts[chooseLayout(layouts, {value, reading})];
}

/// Whether a file must give this key or its alternative, as it must a solid's `rect` or `polygon`.
bool needsValue(const Layout& layout, const Key& key) {
    const Key* other = layout.alternativeTo(key);
    return key.info.required || (other && other->info.required);
}

/// The plain fields of a value written in full, and of the groups within it.
void collectFields(const Layouts& layouts, const Value& value, const std::string& prefix,
                   std::vector<FieldState>& found) {
    const Layout& layout = layoutOf(layouts, value);
    for (const Key& key : layout.keys) {
        const Value* given = value.find(key.info.key);
        const bool isOtherShape = !given && needsValue(layout, key);
        if (key.isTag || key.info.type == FieldType::list || isOtherShape || !key.info.refusal.empty()) continue;

        const std::string path = prefix + std::string(key.info.key);
        if (key.info.type != FieldType::group)
            found.push_back({path, &key.info, given ? *given : Value(), key.defaultValue, !needsValue(layout, key)});
        else if (given)
            collectFields(key.layouts, *given, path + ".", found);
    }
}

void collectItemFields(const Key& list, const Value& owner, std::size_t index, const std::string& prefix,
                       std::vector<FieldState>& found) {
    const Items& items = owner.find(list.info.key)->items();
    if (index < items.size())
        collectFields(list.layouts, items[index],
                      prefix + std::string(list.info.key) + "." + std::to_string(index) + ".", found);
}

/// Takes "motion" from "motion.speed".
std::string_view takeStep(std::string_view& path) {
    const std::string_view step = path.substr(0, path.find('.'));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    return step;
}

Value* itemAt(Value& list, std::string_view step) {
    std::size_t index = 0;
    const bool isIndex = std::from_chars(step.data(), step.data() + step.size(), index).ec == std::errc();
    return isIndex && index < list.items().size() ? &list.items()[index] : nullptr;
}

/// Changes a value written in full. `place` is where to lay the blame if that cannot be done. Returns the
/// version of the format that has the field.
int assign(const Layouts& layouts, Value& owner, std::string_view path, const Value& value, const Place& place) {
    const Layout& layout = layoutOf(layouts, owner);
    const Key* key = layout.find(takeStep(path));
    if (!key || !path.empty()) {
        Value* inner = key && !key->layouts.empty() ? owner.find(key->info.key) : nullptr;
        if (inner && inner->isList()) inner = itemAt(*inner, takeStep(path));
        if (!inner) throw InputError(place, "there is no such field");
        return std::max(key->info.since, assign(key->layouts, *inner, path, value, place));
    }
    if (value.isNull() && owner.find(key->info.key) && needsValue(layout, *key))
        throw InputError(place, "needs a value, as it has no default");
    owner.erase(key->info.key);
    if (value.isNull()) return key->info.since;
    if (const Key* other = layout.alternativeTo(*key)) owner.erase(other->info.key);
    owner.set(key->info.key, value);
    return key->info.since;
}

/// Only a field of a newer version raises something that must be of an old one.
template <typename T>
T changed(const Table<T>& table, const T& original, std::string_view id, std::string_view path, const Value& value) {
    const Place place{.object = std::string(id), .field = std::string(path)};
    T raised = original;
    const bool isOld = raiseVersion(raised);
    Value written = table.write(raised, Form::full);
    const int since = assign(table.layouts, written, path, value, place);
    if (!isOld || since > 1) {
        T result = readWith(table, written, {.object = id});
        return result == raised ? original : result;
    }
    written = table.write(original, Form::fullIn(1));
    assign(table.layouts, written, path, value, place);
    return readWith(table, written, {.object = id, .version = 1});
}

/// Written in full, without the unknown keys that would be taken for fields.
template <typename T>
Value knownPartOf(const Table<T>& table, T described) {
    takeNewerKeys(described);
    return table.write(described, Form::full);
}

/// Tiles and cells are no plain fields, and may be too many to write out for each look or change.
LevelSettings withoutTiles(const LevelSettings& settings) {
    Art art = *settings.art;
    art.tiles.clear();
    for (ArtLayer& layer : art.layers)
        if (auto* grid = std::get_if<TileGrid>(&layer.content)) grid->chunks.clear();
    LevelSettings light = withHeroInline(settings);
    light.art = std::make_shared<const Art>(std::move(art));
    return light;
}

Object withoutCells(Object object) {
    if (Tilemap* tilemap = object.tilemap()) {
        tilemap->legend = {};
        tilemap->cells = {};
    }
    return object;
}

bool isAboutCells(std::string_view path) { return path == "firstCell" || path == "legend" || path == "rows"; }

std::shared_ptr<const Art> withTilesOf(const Art& original, Art art) {
    art.tiles = original.tiles;
    for (std::size_t i = 0; i < std::min(art.layers.size(), original.layers.size()); ++i) {
        const auto* from = std::get_if<TileGrid>(&original.layers[i].content);
        if (auto* to = std::get_if<TileGrid>(&art.layers[i].content); from && to) to->chunks = from->chunks;
    }
    return std::make_shared<const Art>(std::move(art));
}

}  // namespace

std::vector<FieldState> fieldsOf(const Object& object) {
    std::vector<FieldState> found;
    collectFields(objectTable().layouts, knownPartOf(objectTable(), withoutCells(object)), "", found);
    std::erase_if(found, [](const FieldState& state) { return state.path == "id" || isAboutCells(state.path); });
    return found;
}

std::vector<FieldState> fieldsOfPoint(const Object& object, std::size_t point) {
    const Value motion = motionTable().write(object.placement.motion, Form::full);
    std::vector<FieldState> found;
    if (motion.isNull()) return found;
    for (const Key& key : layoutOf(motionTable().layouts, motion).keys)
        if (key.info.type == FieldType::list) collectItemFields(key, motion, point, "motion.", found);
    return found;
}

std::vector<FieldState> fieldsOf(const LevelSettings& settings) {
    const Value written = knownPartOf(settingsTable(), withoutTiles(settings));
    std::vector<FieldState> found;
    collectFields(settingsTable().layouts, written, "", found);
    std::erase_if(found, [](const FieldState& state) { return state.path == "version" || state.path == "editor"; });
    for (std::size_t layer = 0; layer < settings.art->layers.size(); ++layer)
        collectItemFields(*artTable().layouts.front()->find("layers"), *written.find("art"), layer, "art.", found);
    return found;
}

std::vector<FieldState> fieldsOf(const CounterClock& clock) {
    std::vector<FieldState> found;
    collectFields(clockTable().layouts, clockTable().write(clock, Form::full), "", found);
    return found;
}

bool hasEffect(const FieldState& field, const std::vector<FieldState>& fields) {
    const FieldInfo& info = *field.info;
    if (info.onlyWith.empty()) return true;
    const std::string path = field.path.substr(0, field.path.size() - info.key.size()) + std::string(info.onlyWith);
    const auto other = std::ranges::find(fields, path, &FieldState::path);
    return other != fields.end() && !other->value.isNull() && hasEffect(*other, fields) &&
           (info.onlyWithValue.empty() || other->value == Value(std::string(info.onlyWithValue)));
}

Object withField(const Object& object, std::string_view path, const Value& value) {
    const bool keepsCells = object.tilemap() != nullptr && !isAboutCells(path);
    Object result = changed(objectTable(), keepsCells ? withoutCells(object) : object, object.id, path, value);
    if (Tilemap* tilemap = keepsCells ? result.tilemap() : nullptr) {
        tilemap->legend = object.tilemap()->legend;
        tilemap->cells = object.tilemap()->cells;
    }
    if (const std::vector<InputError> errors = validate(result); !errors.empty()) throw InputError(errors.front());
    return result;
}

LevelSettings withField(const LevelSettings& settings, std::string_view path, const Value& value) {
    LevelSettings result = changed(settingsTable(), withoutTiles(settings), "", path, value);
    const bool keepsArt = !path.starts_with("art") && result.version == settings.version;
    result.art = keepsArt ? settings.art : withTilesOf(*settings.art, *result.art);
    if (result.heroFile.empty() && result.hero == settings.hero) result.heroFile = settings.heroFile;
    return result;
}

CounterClock withField(const CounterClock& clock, std::string_view path, const Value& value) {
    Value written = clockTable().write(clock, Form::full);
    assign(clockTable().layouts, written, path, value, {.field = std::string(path)});
    return readWith(clockTable(), written, {});
}

std::vector<std::string_view> motionKinds() {
    std::vector<std::string_view> kinds = {kindOf(Still{})};
    for (const auto& layout : motionTable().layouts) kinds.push_back(layout->name);
    return kinds;
}

Value toValue(const Object& object) { return objectTable().write(object, Form::brief); }

Value toValue(const HeroSettings& hero) { return heroTable().write(hero, Form::brief); }

Object readObject(const Value& value, const std::string& file, int version) {
    const Value* id = value.find("id");
    return readWith(objectTable(), value, {file, id && id->isText() ? id->text() : std::string_view(), {}, version});
}

HeroSettings readHero(const Value& value, const std::string& file) { return readWith(heroTable(), value, {file}); }

}  // namespace ledge
