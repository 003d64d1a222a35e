#include "formats/convert/convert.h"

#include <algorithm>
#include <cmath>

#include "fields/limits.h"
#include "formats/convert/art_layers.h"
#include "formats/convert/hero.h"
#include "formats/convert/objects.h"
#include "formats/convert/platforms.h"
#include "formats/convert/terrains.h"
#include "formats/convert/tile_shapes.h"
#include "formats/map/cell_runs.h"
#include "formats/tiled/round_trip.h"
#include "level/level_file.h"
#include "level/versions.h"

namespace ledge {
namespace {

constexpr double enoughGroundShare = 0.25;  // of the map's width

/// A finite map's own; for an infinite one, all that it holds.
Rect boundsOfMap(const Map& map) {
    if (map.bounds) return *map.bounds;
    std::optional<Rect> all;
    const auto cover = [&](const Rect& rect) { all = all ? united(*all, rect) : rect; };
    for (const MapLayer& layer : map.layers) {
        if (const auto* objects = std::get_if<MapObjects>(&layer.content))
            for (const MapObject& object : *objects) cover(grown(object.box, map.tileSize.y));
        const auto* grid = std::get_if<TileGrid>(&layer.content);
        if (!grid) continue;
        const Vec2 cell = grid->cellSize;
        for (const TileChunk& chunk : grid->chunks) {
            const auto rows = static_cast<int>(chunk.cells.size() / chunk.columns);
            cover(translated({chunk.column * cell.x, chunk.row * cell.y, chunk.columns * cell.x, rows * cell.y},
                             layer.offset));
        }
    }
    const Rect rough = all.value_or(LevelSettings{}.bounds);
    return rectBetween({std::floor(rough.left), std::floor(rough.top)},
                       {std::ceil(rough.right()), std::ceil(rough.bottom())});
}

bool isMovingRole(MapRole role) { return role == MapRole::platform || role == MapRole::movingHazard; }

/// Finds each platform's track. An object that is another's track is nothing else.
std::map<const MapObject*, MapTrack> findTracks(Conversion& conversion) {
    const TrackFinder finder(conversion.rules, conversion.classification.objects());
    std::map<const MapObject*, MapTrack> tracks;
    for (const ClassifiedObject& classified : conversion.classification.objects()) {
        if (!isMovingRole(classified.group->role)) continue;
        const MapTrack& track = tracks[classified.object] = finder.drawnTrackOf(classified);
        for (const MapObject* part : track.drawnAs)
            if (part != classified.object) conversion.outcomes[part] = MapRole::track;
    }
    return tracks;
}

MapRole outcomeOf(const Conversion& conversion, const ClassifiedObject& classified) {
    const auto found = conversion.outcomes.find(classified.object);
    return found == conversion.outcomes.end() ? classified.group->role : found->second;
}

/// All the marks but the best become markers.
void chooseSpawn(Conversion& conversion) {
    std::vector<const MapObject*> marks;
    for (const ClassifiedObject& classified : conversion.classification.objects()) {
        if (outcomeOf(conversion, classified) != MapRole::spawn) continue;
        const Rect& box = classified.object->box;
        const double height = classified.object->picture != 0 ? box.height : 0;
        offerSpawn(conversion, {{box.centre().x, box.bottom()}, height, classified.group, classified.object});
        marks.push_back(classified.object);
    }
    for (const MapObject* mark : marks)
        if (mark != conversion.spawn->object) conversion.outcomes[mark] = MapRole::marker;
}

void addObjects(Conversion& conversion, const std::function<void(double)>& onProgress) {
    std::map<const MapObject*, MapTrack> tracks = findTracks(conversion);
    chooseSpawn(conversion);
    double done = 0;
    for (const ClassifiedObject& classified : conversion.classification.objects()) {
        onProgress(done++ / static_cast<double>(conversion.classification.objects().size()));
        const MapRole role = outcomeOf(conversion, classified);
        if (isMovingRole(role)) {
            addPlatform(conversion, classified, std::move(tracks[classified.object]));
        } else if (role != MapRole::spawn && role != MapRole::track && role != MapRole::ignore) {
            addStillObject(conversion, classified, role);
        }
    }
}

/// Returns the layers that are left to be drawn as art.
std::vector<DrawnLayer> addTileLayers(Conversion& conversion, int levelVersion) {
    std::vector<DrawnLayer> drawn = drawnLayersOf(conversion);
    if (levelVersion >= Terrain::info.since) return addTerrains(conversion, drawn);
    for (const ClassifiedTiles& classified : conversion.classification.tileLayers())
        addTileShapes(conversion, classified, {});
    return drawn;
}

/// Only the tiles of a terrain can be animated.
std::vector<std::string> lostAnimations(const Conversion& conversion, const std::vector<DrawnLayer>& art) {
    const Map& map = conversion.map;
    if (std::ranges::none_of(map.tiles, &MapTile::isAnimated)) return {};
    std::vector<bool> isStill(map.tiles.size() + 1);
    for (const DrawnLayer& each : art)
        if (const auto* grid = std::get_if<TileGrid>(&each.layer->content))
            forEachRun(*grid, [&](const CellRun& run) { isStill[run.cell & cellTileMask] = true; });
    for (const ClassifiedObject& classified : conversion.classification.objects())
        isStill[classified.object->picture & cellTileMask] = true;

    const bool hasTerrain = conversion.level.settings.version >= Terrain::info.since;
    std::vector<std::string> lost;
    for (std::size_t n = 0; n < map.tiles.size(); ++n)
        if (const MapTile& tile = map.tiles[n];
            tile.isAnimated && (!hasTerrain || isStill[n + 1] || tile.frames.empty()))
            lost.push_back("the animation of tiles in tileset \"" + tile.tileset + '"');
    return lost;
}

void raiseToNewest(Level& level) {
    raiseVersion(level.settings);
    level.settings.version = newestLevelVersion;
    for (Object& object : level.objects) raiseVersion(object);
}

void reportGuesses(Conversion& conversion) {
    std::vector<Guess>& guesses = conversion.report.guesses;
    std::map<std::pair<std::string, MapRole>, std::size_t> rows;
    const auto rowFor = [&](const ClassifiedGroup& group, MapRole role) -> Guess& {
        const auto [row, isNew] = rows.try_emplace({group.subject, role}, guesses.size());
        const char* instead = role == MapRole::track ? "a platform follows it" : "another spawn is likelier";
        if (isNew)
            guesses.push_back({group.subject, role, role == group.role ? group.reason : instead, group.traits.isTile});
        return guesses[row->second];
    };
    for (const ClassifiedGroup& group : conversion.classification.groups()) {
        if (!group.traits.isTile) continue;
        Guess& guess = rowFor(group, group.role);
        guess.count += group.count;
        guess.places.insert(guess.places.end(), group.places.begin(), group.places.end());
    }
    for (const ClassifiedObject& classified : conversion.classification.objects()) {
        Guess& guess = rowFor(*classified.group, outcomeOf(conversion, classified));
        ++guess.count;
        guess.places.push_back(classified.object->box);
    }
}

void reportTheRest(Conversion& conversion) {
    ImportReport& report = conversion.report;
    for (const auto& [sentence, times] : conversion.assumptions)
        report.assumed.push_back(times > 1 ? sentence + " (" + std::to_string(times) + " times)" : sentence);
    report.leftOut.insert(report.leftOut.end(), conversion.map.leftOut.begin(), conversion.map.leftOut.end());
    for (const MapLayer& layer : conversion.map.layers) {
        if (!std::holds_alternative<MapObjects>(layer.content)) continue;
        if (layer.parallax != Vec2{1, 1})
            report.leftOut.push_back("the parallax of object layer \"" + layer.name + '"');
        if (!layer.tint.empty()) report.leftOut.push_back("the tint of object layer \"" + layer.name + '"');
    }
    if (!conversion.map.properties.empty()) report.leftOut.emplace_back("the properties of the map itself");
    if (conversion.map.levelNames.size() > 1)
        report.leftOut.push_back("the project's other levels: this is \"" + conversion.map.name + '"');
    for (const std::string& image : conversion.map.missingImages)
        report.warnings.push_back("the image " + image + " is missing, or is not a picture");
}

/// Cells are valid as they are made, and are most of what there would be to check.
LevelSettings withOneCellAChunk(LevelSettings settings) {
    Art art = *settings.art;
    for (ArtLayer& layer : art.layers)
        if (auto* grid = std::get_if<TileGrid>(&layer.content))
            for (TileChunk& chunk : grid->chunks) chunk = {chunk.column, chunk.row, 1, {0}};
    settings.art = std::make_shared<const Art>(std::move(art));
    return settings;
}

void checkLimits(const Level& level) {
    if (level.objects.size() > limits::objects) throw InputError({}, "makes more than the limit of 1,000,000 objects");
    const std::vector<InputError> faults = validate(Level{withOneCellAChunk(level.settings)});
    if (!faults.empty()) throw InputError({.field = faults.front().place().field}, faults.front().cause());
}

}  // namespace

Import convertMap(Map map, const Rules& rules, int levelVersion, const std::function<void(double)>& onProgress) {
    std::optional<Level> exported = takeExportedLevel(map);
    if (exported && exported->settings.version < levelVersion) raiseToNewest(*exported);
    const Rect bounds = exported ? exported->settings.bounds : boundsOfMap(map);
    checkLimits({{.bounds = bounds, .spawn = bounds.centre()}});
    const Classification classification(map, rules, exported ? 0 : enoughGroundShare * bounds.width, levelVersion);

    Conversion conversion{map, rules, classification};
    conversion.level.settings =
        exported ? exported->settings : LevelSettings{.name = map.name, .bounds = bounds, .version = levelVersion};
    if (exported)
        for (Object& object : exported->objects) conversion.add(std::move(object));
    onProgress(0.2);
    const std::vector<DrawnLayer> art = addTileLayers(conversion, levelVersion);
    addObjects(conversion, [&](double done) { onProgress(0.5 + 0.3 * done); });
    onProgress(0.8);
    conversion.level.settings.art = std::make_shared<const Art>(artOf(conversion, art));
    if (exported) {
        for (std::string& lost : clearLostLinks(conversion.level))
            conversion.report.warnings.push_back(std::move(lost));
    } else {
        scaleHero(conversion);
        placeSpawn(conversion);
    }
    checkLimits(conversion.level);

    reportGuesses(conversion);
    for (std::string& lost : lostAnimations(conversion, art)) map.leftOut.insert(std::move(lost));
    reportTheRest(conversion);
    return {std::move(conversion.level), std::move(conversion.report), map.sources, map.levelNames,
            map.unmeasuredImage};
}

}  // namespace ledge
