#include "sim/game.h"

#include <algorithm>

#include "fields/files.h"
#include "fields/unicode.h"
#include "geometry/hasher.h"
#include "level/level_file.h"
#include "level/prefabs/prefab_library.h"
#include "level/projects/document_kind.h"
#include "sim/by_id.h"

namespace ledge::sim {
namespace {

/// A goal, and where it leads.
struct Exit {
    BodyId id = BodyId::none;
    std::optional<Entrance> entrance = {};
};

/// In order of id.
std::vector<Exit> exitsOf(const World& world) {
    std::vector<Exit> exits;
    world.forEachBody([&](const Body& body) {
        if (body.can.finishes) exits.push_back({body.id});
    });
    sortById(exits);
    return exits;
}

Project projectOfOne(const World& world, const std::filesystem::path& file) {
    return {.name = world.settings().name, .levels = {file.filename().string()}};
}

/// A file with a bundle's suffix and no known format is better refused as a bundle than as JSON.
bool isMeantAsBundle(std::string_view bytes, const std::filesystem::path& file) {
    return isBundle(bytes) || (file.extension() == bundleSuffix && documentKindOf(bytes) == DocumentKind::other);
}

Game parseSources(std::string_view text, const std::filesystem::path& file, const SharedFiles& files,
                  LevelCompiler compile) {
    if (documentKindOf(text) != DocumentKind::project) return {compile(text, file), file, files};
    Project project = parseProject(text, file);
    if (const std::vector<InputError> faults = LevelList(project, file, files).faults(); !faults.empty())
        throw InputError(faults.front());
    const auto worldOf = [&](const std::filesystem::path& level) { return compile(files->readText(level), level); };
    return compileGame(std::move(project), file, worldOf, files);
}

Game parseSources(std::string_view text, const std::filesystem::path& file, const SharedFiles& files) {
    const PrefabLibrary prefabs(files);
    return parseSources(text, file, files, [&](std::string_view levelText, const std::filesystem::path& levelFile) {
        return World(parseLevel(levelText, levelFile, prefabs));
    });
}

}  // namespace

struct Game::Content {
    Content(Project listed, std::filesystem::path path, std::vector<World> compiled, SharedFiles source)
        : project(std::move(listed)),
          file(std::move(path)),
          files(std::move(source)),
          levels(project, file, files),
          worlds(std::move(compiled)) {}

    /// Finds where each goal leads, and then the fingerprint.
    void link() {
        Hasher hasher;
        for (const CounterId counter : kept) hasher.add(counter);
        for (std::size_t level = 0; level < worlds.size(); ++level) {
            hasher.add(worlds[level].fingerprint());
            for (Exit& exit : exits[level]) {
                exit.entrance = entranceOf(level, *worlds[level].find(exit.id));
                if (exit.entrance) hasher.add(exit.id, exit.entrance->level, exit.entrance->arrival);
            }
        }
        fingerprint = hasher.result();
    }

    std::optional<Entrance> entranceOf(std::size_t level, const Body& body) const {
        const Goal& goal = std::get<Goal>(*body.role);
        const auto hasObject = [&](std::size_t there, const std::string& id) {
            return worlds[there].find(id) != nullptr;
        };
        if (const auto fault = levels.linkFault(level, body.name, goal, hasObject)) throw InputError(*fault);
        const std::optional<std::size_t> there = levels.destinationOf(level, goal);
        if (!there) return std::nullopt;
        return Entrance{*there, goal.arrive.empty() ? BodyId::none : bodyIdOf(goal.arrive)};
    }

    Project project;
    std::filesystem::path file;
    SharedFiles files;
    LevelList levels;
    std::vector<World> worlds;
    std::vector<std::vector<Exit>> exits;  // of each level; a lone level has no list
    std::vector<CounterId> kept;
    std::uint64_t fingerprint = 0;
};

Game::Game(Project project, std::filesystem::path file, std::vector<World> worlds, SharedFiles files) {
    if (worlds.empty() || worlds.size() != project.levels.size())
        throw InputError({.file = file.string(), .field = "levels"}, "must list at least one level, and each be given");
    auto content = std::make_shared<Content>(std::move(project), std::move(file), std::move(worlds), std::move(files));
    for (const World& world : content->worlds) content->exits.push_back(exitsOf(world));
    for (const std::string& name : content->project.keep) content->kept.push_back(counterIdOf(name));
    std::sort(content->kept.begin(), content->kept.end());
    content->link();
    content_ = std::move(content);
}

Game::Game(const World& lone, const std::filesystem::path& file, SharedFiles files)
    : content_(std::make_shared<Content>(projectOfOne(lone, file), file, std::vector{lone}, std::move(files))) {}

Game Game::withLevel(std::size_t level, const World& world) const {
    if (isLoneLevel()) return {world, file(), files()};
    auto content = std::make_shared<Content>(*content_);
    content->worlds.at(level) = world;
    content->exits[level] = exitsOf(world);
    content->link();
    Game changed = *this;
    changed.content_ = std::move(content);
    return changed;
}

bool Game::isLoneLevel() const { return content_->exits.empty(); }
const Project& Game::project() const { return content_->project; }
const std::filesystem::path& Game::file() const { return content_->file; }
const SharedFiles& Game::files() const { return content_->files; }
const LevelList& Game::levels() const { return content_->levels; }
const World& Game::world(std::size_t level) const { return content_->worlds.at(level); }
std::span<const CounterId> Game::kept() const { return content_->kept; }
std::uint64_t Game::fingerprint() const { return isLoneLevel() ? world(0).fingerprint() : content_->fingerprint; }

std::optional<Entrance> Game::entranceFrom(std::size_t level, BodyId goal) const {
    const Exit* exit = isLoneLevel() ? nullptr : findById(content_->exits.at(level), goal);
    return exit != nullptr ? exit->entrance : std::nullopt;
}

Game loadGame(const std::filesystem::path& file) { return parseGame(readTextFile(file), file); }

Game parseGame(std::string_view text, const std::filesystem::path& file) {
    return isMeantAsBundle(text, file) ? parseGameInMemory(text, file.string()) : parseSources(text, file, diskFiles());
}

Game parseGame(std::string_view text, const std::filesystem::path& file, LevelCompiler compile) {
    return isMeantAsBundle(text, file) ? parseGameInMemory(text, file.string())
                                       : parseSources(text, file, diskFiles(), compile);
}

Game parseGameInMemory(std::string_view bytes, const std::string& name) {
    if (isMeantAsBundle(bytes, name)) return gameOf(parseBundle(bytes, name), name);
    const std::string text = toUtf8(std::string(bytes));
    if (documentKindOf(text) == DocumentKind::project)
        throw InputError({name}, "is a project, whose levels are other files; export it with --to bundle");
    return parseSources(text, name, memoryFiles());
}

Game gameOf(Bundle bundle, const std::string& name) {
    const SharedFiles files = memoryFiles(std::move(bundle.files));
    try {
        return parseSources(files->readText(bundle.main), bundle.main, files);
    } catch (const InputError& error) {
        Place place = error.place();
        if (!name.empty()) place.file = name + ": " + place.file;
        throw InputError(std::move(place), error.cause());
    }
}

Game compileGame(Project project, const std::filesystem::path& file,
                 FunctionRef<World(const std::filesystem::path&)> worldOf, const SharedFiles& files) {
    const LevelList levels(project, file, files);
    std::vector<World> worlds;
    worlds.reserve(levels.size());
    for (std::size_t level = 0; level < levels.size(); ++level) worlds.push_back(worldOf(levels.fileOf(level)));
    return {std::move(project), file, std::move(worlds), files};
}

}  // namespace ledge::sim
