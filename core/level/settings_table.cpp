#include <algorithm>
#include <filesystem>

#include "fields/compose.h"
#include "fields/file_source.h"
#include "fields/json.h"
#include "level/tables.h"

namespace ledge {
namespace {

using Settings = LevelSettings;

HeroSettings loadHeroFile(const Input& input) {
    if (input.files() == nullptr) input.refuse("cannot name a file here");
    const FileSource& files = *input.files();
    const std::filesystem::path file =
        files.resolve(std::filesystem::path(input.place().file).parent_path(), input.text());
    try {
        return readWith(heroTable(), parseJson(files.readText(file), file.string()),
                        {.file = file.string(), .version = input.version()});
    } catch (const InputError& error) {
        input.refuse(error.what());
    }
}

Field<Settings> heroField() {
    Field<Settings> hero =
        groupField(&Settings::hero, "hero", heroTable(), "How the hero moves, or the path of a file that says so.");
    hero.key.mayBeFile = true;
    hero.read = [](Settings& settings, const Input& input, const FieldInfo&) {
        if (input.value().isObject()) return heroTable().read(settings.hero, input);
        if (!input.value().isText() || input.text().empty()) input.refuseAsNot("an object or the path of a file");
        settings.hero = loadHeroFile(input);
        settings.heroFile = input.text();
    };
    hero.write = [](const Settings& settings, Form form, const FieldInfo&) {
        return settings.heroFile.empty() || form.onlyPlay ? heroTable().write(settings.hero, form) : settings.heroFile;
    };
    return hero;
}

Table<std::shared_ptr<const Art>> sharedArtTable() {
    const auto read = [](std::shared_ptr<const Art>& shared, const Input& input) {
        Art art;
        artTable().read(art, input);
        shared = std::make_shared<const Art>(std::move(art));
    };
    const auto write = [](const std::shared_ptr<const Art>& art, Form form) {
        return art ? artTable().write(*art, form) : artTable().write({}, form);
    };
    // Only a layer has keys that are newer than the format, and only then is the art worth copying.
    const auto visit = [](std::shared_ptr<const Art>& shared, const FieldVisitor& visitor) {
        const auto hasUnknownKeys = [](const ArtLayer& layer) { return !layer.unknown.empty(); };
        if (!shared || std::ranges::none_of(shared->layers, hasUnknownKeys)) return;
        Art art = *shared;
        artTable().visit(art, visitor);
        if (art != *shared) shared = std::make_shared<const Art>(std::move(art));
    };
    return {artTable().layouts, read, write, visit};
}

Fields<Settings> settingsFields() {
    return {
        tag<Settings>("format"),
        field(&Settings::version, "version", as::whole("", {1, newestLevelVersion}), "The version of the format.")
            .required(),
        field(&Settings::name, "name", as::text, "What players see it called.").notInPlay(),
        field(&Settings::bounds, "bounds", as::rect, "Its sides are walls, and a hero who falls below it dies.")
            .required(),
        field(&Settings::spawn, "spawn", as::point, "Where the middle of the hero's feet starts.").required(),
        field(&Settings::tickRate, "tickRate", as::whole("ticks/s", {10, 1000}), "How often the simulation steps."),
        field(&Settings::view, "view", as::size, "How much of the level the camera shows.").notInPlay(),
        heroField(),
        namedField(&Settings::clocks, "clocks", clockTable(), "Counters that follow the time.").since(2),
        objectsField<Settings>(),
        groupField(&Settings::art, "art", sharedArtTable(), "Tile layers, pictures and the background.").notInPlay(),
        field(&Settings::properties, "properties", as::freeForm, "Anything that the game wants to know.")
            .notInPlay()
            .since(2),
        field(&Settings::editor, "editor", as::freeForm, "What only the editor needs. An export leaves it out.")
            .notInPlay(),
    };
}

}  // namespace

const Table<LevelSettings>& settingsTable() {
    static const Table<LevelSettings> table = makeTable(levelFormat, "A level file.", settingsFields());
    return table;
}

Value toValue(const Level& level, Form form) {
    Value file = settingsTable().write(level.settings, form);
    writeObjects(level.objects, form, file);
    return file;
}

LevelSettings withHeroInline(LevelSettings settings) {
    settings.heroFile.clear();
    return settings;
}

}  // namespace ledge
