#include "fuzz/readers.h"

#include <cmath>
#include <cstdlib>
#include <iostream>

#include "fields/json.h"
#include "formats/convert/convert.h"
#include "formats/ldtk/ldtk_reader.h"
#include "formats/runs_file.h"
#include "formats/tiled/tiled_reader.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "level/prefabs/prefab_library.h"
#include "level/projects/document_kind.h"
#include "level/replay.h"
#include "sim/game_state.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "sprites/animator.h"
#include "sprites/sprite_file.h"
#include "tiles/tile_art.h"

namespace ledge::test {
namespace {

void require(bool holds, const char* what) {
    if (holds) return;
    std::cerr << "It does not hold that " << what << ".\n";
    std::abort();
}

bool isFinite(Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

void playBriefly(const Level& level) {
    const sim::World world(level);
    sim::State state = sim::start(world);
    for (int tick = 0; tick < 40; ++tick)
        sim::step(world, state, {.right = tick <= 29, .down = tick >= 26, .jump = tick % 16 >= 10, .dash = tick == 20});
    require(isFinite(state.hero.feet) && isFinite(state.hero.velocity), "the hero's numbers are finite");
    world.forEachBody([&](const sim::Body& body) {
        const sim::Pose pose = sim::poseOf(world, state, body);
        require(isFinite(pose.offset) && std::isfinite(pose.angle), "every pose is finite");
    });
}

/// Throws if the level does not load once it is saved.
void saveAndPlay(const Level& level) {
    const std::string text = formatLevel(level);
    require(formatLevel(parseLevel(text, "saved.json")) == text, "saving again changes nothing");
    playBriefly(level);
}

/// Uses what `read` gives, unless it refuses the file.
template <typename Read, typename Use>
void ifAccepted(Read read, Use use) {
    std::optional<decltype(read())> result;
    try {
        result.emplace(read());
    } catch (const Error&) {
        return;
    }
    use(*result);
}

/// What follows a zero byte is the content of every file that the map refers to.
template <typename ReadMap>
void importAndPlay(std::string_view bytes, const Rules& rules, ReadMap readMap) {
    const std::size_t end = std::min(bytes.find('\0'), bytes.size());
    const int version = 1 + static_cast<int>(bytes.size() % 2);  // of the level that is made
    MapHost host{qtIo()};
    host.io.measureImage = [](const std::filesystem::path&) { return Vec2{64, 64}; };
    host.readText = [&](const std::filesystem::path&) {
        return std::string(bytes.substr(std::min(end + 1, bytes.size())));
    };
    ifAccepted([&] { return convertMap(readMap(bytes.substr(0, end), host), rules, version, [](double) {}).level; },
               saveAndPlay);
}

Map readTiled(std::string_view text, const MapHost& host) { return readTiledMap(text, "map.tmx", host); }
Map readLdtk(std::string_view text, const MapHost& host) { return readLdtkMap(text, "map.ldtk", "", host); }

const Rules& defaultRules() {
    static const Rules rules;
    return rules;
}

void fuzzLevel(std::string_view bytes) {
    ifAccepted([&] { return parseLevel(bytes, "nowhere/level.json"); }, saveAndPlay);
}

void fuzzProject(std::string_view bytes) {
    documentKindOf(bytes);
    ifAccepted([&] { return parseProject(bytes, "project.json"); },
               [](const Project& project) {
                   const std::string text = formatProject(project);
                   require(formatProject(parseProject(text, "saved.json")) == text, "saving again changes nothing");
                   require(documentKindOf(text) == DocumentKind::project, "a saved project is known as one");
                   static const sim::World world(Level{{}, {{"exit", Rect{-50, -50, 100, 100}, Goal{}}}});
                   const sim::Game game(project, "nowhere/project.json", std::vector(project.levels.size(), world));
                   sim::GameState now = sim::start(game);
                   for (std::size_t tick = 0; tick < 2 * project.levels.size(); ++tick) sim::step(game, now, {});
                   require(sim::isFinished(game, now), "the goals lead through every level to the end");
               });
}

/// Any source that it names is missing, or is the prefab itself.
void fuzzPrefab(std::string_view bytes) {
    ifAccepted([&] { return parsePrefab(bytes, "prefab.json"); },
               [](const Prefab& prefab) {
                   const std::string text = formatPrefab(prefab);
                   require(formatPrefab(parsePrefab(text, "saved.json")) == text, "saving again changes nothing");
                   PrefabLibrary library;
                   library.put(prefabFileOf("nowhere", "p"), prefab);
                   Level level;
                   level.objects = {{"still", Vec2{8, 8}, Instance{"p"}}, {"far", Vec2{-900, 0}, Instance{"p"}}};
                   ifAccepted([&] { return parseLevel(formatLevel(level), "nowhere/level.json", library); },
                              playBriefly);
               });
}

void fuzzReplay(std::string_view bytes) {
    ifAccepted([&] { return parseReplay(bytes, "replay.json"); },
               [](const Replay& replay) {
                   require(parseReplay(formatReplay(replay), "saved.json") == replay, "a saved replay is the same");
                   static const sim::World world(Level{{}, {{"floor", Rect{-100, 0, 400, 20}, Solid{}}}});
                   sim::State state = sim::start(world);
                   for (int tick = 0; tick < 20; ++tick)
                       sim::step(world, state, replay.at(tick * (replay.ticks() / 20)));
               });
}

void fuzzRuns(std::string_view bytes) {
    ifAccepted([&] { return parseRuns(bytes, "runs.json"); },
               [](const RunsFile& file) {
                   require(parseRuns(formatRuns(file), "saved.json") == file, "saved runs are the same");
               });
}

void fuzzMaterial(std::string_view bytes) {
    ifAccepted(
        [&] { return parseMaterial(bytes, "material.json"); },
        [](const Material& material) {
            require(parseMaterial(formatMaterial(material), "saved.json") == material, "a saved material is the same");
            MaterialLibrary library;
            library.put("fuzzed", material);
            Tilemap tilemap{.material = "fuzzed"};
            tilemap.cells = CellGrid({}, 8, [](int row, std::vector<CellValue>& cells) {
                for (int column = 0; column < 8; ++column)
                    cells.push_back(static_cast<CellValue>(row < 4 ? (row * 3 + column) % Legend::firstOwnValue : 1));
            });
            forEachTilePiece(tilemap, grown(tilemap.cells.extent(), 1), library, [](const TilePiece& piece) {
                const Rect crop = piece.cropAt(1.5);
                require(crop.left >= 0 && crop.top >= 0 && crop.right() <= piece.imageSize.x &&
                            crop.bottom() <= piece.imageSize.y,
                        "every piece lies on its sheet");
            });
        });
}

/// Sprite files and Aseprite exports have one reader.
void fuzzSprite(std::string_view bytes) {
    ifAccepted([&] { return parseSprite(bytes, "sprite.json"); },
               [](const SpriteSheet& sheet) {
                   require(parseSprite(formatSprite(sheet), "saved.json") == sheet, "a saved sprite is the same");
                   if (!sheet.aseprite.empty()) return;
                   const Animator animator(sheet);
                   const Rect whole = rectBetween({}, sheet.imageSize.value_or(Vec2{}));
                   for (std::size_t each = 0; each < activityCount; ++each) {
                       const double seconds = 0.37 * static_cast<double>(each);
                       const PlacedFrame frame = animator.place(
                           {static_cast<Activity>(each), {}, seconds - 1, seconds, 0.5, -1}, {0, 0, 20, 32});
                       require(united(whole, frame.crop) == whole, "every frame lies on its sheet");
                       require(isFinite(frame.box.topLeft()) && isFinite(frame.box.size()), "every frame has a place");
                   }
               });
}

/// The checksum stops most changes, so the bytes are also tried as two files of a sound bundle, with a zero between
/// them.
void fuzzBundle(std::string_view bytes) {
    const auto play = [](const sim::Game& game) {
        sim::GameState now = sim::start(game);
        for (int tick = 0; tick < 40; ++tick) sim::step(game, now, {.right = true, .jump = tick > 20});
    };
    ifAccepted([&] { return sim::parseGameInMemory(bytes, "game.ledge"); }, play);

    const std::size_t end = std::min(bytes.find('\0'), bytes.size());
    const Bundle bundle{
        "a",
        {{"a", std::string(bytes.substr(0, end))}, {"b", std::string(bytes.substr(std::min(end + 1, bytes.size())))}}};
    require(parseBundle(formatBundle(bundle, "saved.ledge"), "saved.ledge") == bundle, "a saved bundle is the same");
    ifAccepted([&] { return sim::gameOf(bundle, "saved.ledge"); }, play);
}

void fuzzRules(std::string_view bytes) {
    constexpr std::string_view map =
        R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
        <layer name="ground" width="2" height="2"><data encoding="csv">0,0,1,2</data></layer>
        <objectgroup name="things"><object id="1" name="lift" type="platform" x="4" y="4" width="24" height="4">
        <properties><property name="speed" value="30"/></properties></object></objectgroup></map>)";
    ifAccepted([&] { return Rules(parseJson(bytes, "rules.json"), "rules.json"); },
               [&](const Rules& rules) { importAndPlay(map, rules, readTiled); });
}

void fuzzTiled(std::string_view bytes) { importAndPlay(bytes, defaultRules(), readTiled); }
void fuzzLdtk(std::string_view bytes) { importAndPlay(bytes, defaultRules(), readLdtk); }

}  // namespace

Reader readerNamed(std::string_view name) {
    if (name == "level") return fuzzLevel;
    if (name == "project") return fuzzProject;
    if (name == "prefab") return fuzzPrefab;
    if (name == "replay") return fuzzReplay;
    if (name == "runs") return fuzzRuns;
    if (name == "material") return fuzzMaterial;
    if (name == "sprite") return fuzzSprite;
    if (name == "bundle") return fuzzBundle;
    if (name == "rules") return fuzzRules;
    if (name == "tiled") return fuzzTiled;
    return name == "ldtk" ? fuzzLdtk : nullptr;
}

}  // namespace ledge::test
