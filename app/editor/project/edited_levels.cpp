#include "editor/project/edited_levels.h"

#include <algorithm>

#include "editor/files/level_io.h"
#include "fields/files.h"
#include "fields/json.h"
#include "level/level_file.h"
#include "level/named_files.h"

namespace ledge {
namespace {

/// Adds the keys that only one of the maps has, and those whose values are not the `same`.
template <typename Map, typename Same>
void addDifferences(const Map& ours, const Map& theirs, Same same, std::vector<std::filesystem::path>& files) {
    for (const auto& [file, value] : ours)
        if (const auto other = theirs.find(file); other == theirs.end() || !same(value, other->second))
            files.push_back(file);
    for (const auto& entry : theirs)
        if (!ours.contains(entry.first)) files.push_back(entry.first);
}

/// For a level that cannot be read. Empty if it names none.
std::string heroFileNamedIn(const std::string& text) {
    try {
        const Value top = parseJson(text, {});
        const Value* hero = top.find("hero");
        return hero && hero->isText() ? hero->text() : std::string();
    } catch (const Error&) {
        return {};
    }
}

}  // namespace

EditedLevels::EditedLevels(const Workspace& workspace) {
    for (Workbench* tab : workspace.tabs()) {
        if (tab->levelFile().empty()) continue;
        const std::filesystem::path file = realPath(tab->levelFile());
        if (tab->editsPrefab()) {
            prefabs_[file] = workspace.prefabs()->find(file);
            continue;
        }
        Document& document = tab->document();
        const std::vector<InputError> faults = document.prefabFaults();
        levels_.insert({file, {document.world(), faults.empty() ? std::nullopt : std::optional(faults.front())}});

        const LevelSettings& settings = document.settings();
        if (settings.heroFile.empty()) continue;
        std::vector<HeroSettings>& copies = heroes_[realPath(resolvePath(document.folder(), settings.heroFile))];
        if (std::ranges::count(copies, settings.hero) == 0) copies.push_back(settings.hero);
    }
}

sim::World EditedLevels::worldOf(const std::filesystem::path& file, std::vector<std::filesystem::path>* used) const {
    const auto open = levels_.find(realPath(file));
    if (open == levels_.end()) return sim::World(read(file, used));
    const Tab& tab = open->second;
    if (tab.fault) {
        Place place = tab.fault->place();
        if (place.file.empty()) place.file = file.string();
        throw InputError(std::move(place), tab.fault->cause());
    }
    LevelSettings settings = tab.world.settings();
    if (used && !settings.heroFile.empty())
        used->push_back(realPath(resolvePath(file.parent_path(), settings.heroFile)));
    settings.hero = heroOf(settings, file);
    return settings.hero == tab.world.hero() ? tab.world : tab.world.edited(settings, {});
}

HeroSettings EditedLevels::heroOf(const LevelSettings& settings, const std::filesystem::path& file) const {
    if (settings.heroFile.empty()) return settings.hero;
    const auto copies = heroes_.find(realPath(resolvePath(file.parent_path(), settings.heroFile)));
    if (copies == heroes_.end()) return settings.hero;
    const auto other =
        std::ranges::find_if(copies->second, [&](const HeroSettings& hero) { return hero != settings.hero; });
    if (other == copies->second.end()) return settings.hero;
    const DiskState<HeroSettings> disk = compareHeroFile(copies->first, digestOf(settings.hero));
    const bool isAsOnDisk = !disk.changedTo && disk.fault.isEmpty();
    return isAsOnDisk ? *other : settings.hero;
}

// The library is a fresh one, so that nothing but its files can be out of date.
Level EditedLevels::read(const std::filesystem::path& file, std::vector<std::filesystem::path>* used) const {
    const auto note = [used](const std::filesystem::path& needed) {
        if (used) used->push_back(realPath(needed));
    };
    PrefabLibrary library;
    for (const auto& [path, loaded] : prefabs_)
        if (!loaded->error) library.put(path, loaded->prefab);
    const std::filesystem::path folder = file.parent_path();
    const std::string text = readTextFile(file);
    try {
        Level level = parseLevel(text, file, library);
        for (const std::filesystem::path& named : filesNamedBy(level, folder)) note(named);
        level.settings.hero = heroOf(level.settings, file);
        return level;
    } catch (const Error&) {
        for (const std::filesystem::path& prefab : library.files()) note(prefab);
        if (const std::string hero = heroFileNamedIn(text); !hero.empty()) note(resolvePath(folder, hero));
        throw;
    }
}

sim::Game EditedLevels::gameOf(const Project& project, const std::filesystem::path& file,
                               FunctionRef<bool()> cancelled) const {
    return sim::compileGame(project, file, [&](const std::filesystem::path& level) {
        if (cancelled()) throw Error("cancelled");
        return worldOf(level);
    });
}

std::vector<std::filesystem::path> EditedLevels::differencesFrom(const EditedLevels& other) const {
    std::vector<std::filesystem::path> files;
    addDifferences(
        levels_, other.levels_, [](const Tab&, const Tab&) { return true; }, files);
    addDifferences(heroes_, other.heroes_, std::equal_to(), files);
    addDifferences(prefabs_, other.prefabs_, std::equal_to(), files);
    return files;
}

}  // namespace ledge
